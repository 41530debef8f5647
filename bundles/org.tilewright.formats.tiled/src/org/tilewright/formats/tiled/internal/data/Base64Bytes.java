package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.tilewright.formats.ProblemException;

/** The bytes that base64 text stands for. The library's own stream asks for one character at a time. */
final class Base64Bytes extends InputStream {
    /** Each is a multiple of four. Pieces grow, since most chunks of infinite maps are tiny. */
    private static final int FIRST_PIECE = 1 << 8;

    private static final int LARGEST_PIECE = 1 << 16;

    private final DataText text;
    private int pieceSize = FIRST_PIECE;
    private ByteBuffer decoded = ByteBuffer.allocate(0);

    Base64Bytes(DataText text) {
        this.text = text;
    }

    @Override
    public int read() throws IOException {
        return fill() ? decoded.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, decoded.remaining());
        decoded.get(target, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        while (!decoded.hasRemaining() && text.skipSpace() >= 0) {
            int line = text.problem("").line();
            byte[] piece = new byte[pieceSize];
            pieceSize = Math.min(4 * pieceSize, LARGEST_PIECE);
            try {
                decoded = Base64.getDecoder().decode(ByteBuffer.wrap(piece, 0, text.readAscii(piece)));
            } catch (IllegalArgumentException damage) {
                throw new ProblemException(
                        text.problem("").file(),
                        line,
                        "The base64 layer data is damaged (" + damage.getMessage() + ")");
            }
        }
        return decoded.hasRemaining();
    }
}
