package org.tilewright.formats.tiled.internal.json;

import java.io.IOException;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.DataText;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CellEncoding;

/** Goes through a JSON file's text a second time, for its cells. */
final class JsonCells implements CellInput {
    private static final int PIECE = 1 << 13;
    private static final int HEX_DIGITS = 4;

    private final TextCursor text;
    private final char[] piece = new char[PIECE];

    JsonCells(TextCursor text) {
        this.text = text;
    }

    @Override
    public GidSource open(Element block, CellEncoding encoding) throws IOException {
        boolean absent = block.spans().closesItself();
        if (!absent) {
            text.moveTo(block.spans().content());
        }
        return GidSource.of(
                new DataText(block.file()) {
                    private int line = block.problem("").line();

                    @Override
                    protected boolean advance() throws IOException {
                        int length = absent ? 0 : encoding.isBase64() ? readString() : text.read(piece);
                        setPiece(piece, 0, length, line);
                        for (int i = 0; i < length; i++) {
                            line += piece[i] == '\n' ? 1 : 0;
                        }
                        return length > 0;
                    }
                },
                encoding);
    }

    /** The parser has seen to it that an escape stands for a base64 digit or for white space. */
    private int readString() throws IOException {
        int length = 0;
        while (length < piece.length && text.peek() >= 0) {
            char next = text.take();
            piece[length++] = next == '\\' && text.peek() >= 0 ? unescape(text.take()) : next;
        }
        return length;
    }

    private char unescape(char kind) throws IOException {
        if (kind != 'u') {
            return kind == '/' ? kind : ' ';
        }
        int code = 0;
        for (int i = 0; i < HEX_DIGITS && text.peek() >= 0; i++) {
            code = code << 4 | Character.digit(text.take(), 16);
        }
        return (char) Math.max(code, ' ');
    }
}
