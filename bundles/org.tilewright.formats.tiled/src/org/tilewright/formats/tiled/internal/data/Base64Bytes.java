package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Base64;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** The bytes that base64 text stands for. The library's own stream asks for one character at a time. */
public final class Base64Bytes extends InputStream {
    /** Each is a multiple of four. Pieces grow, since most chunks of infinite maps are tiny. */
    private static final int FIRST_PIECE = 1 << 8;

    private static final int LARGEST_PIECE = 1 << 16;

    private final Problem place;
    private final boolean blank;
    private final Deque<byte[]> taken = new ArrayDeque<>(1);
    private @Nullable DataText text;
    private int pieceSize = FIRST_PIECE;
    private ByteBuffer decoded = ByteBuffer.allocate(0);

    Base64Bytes(DataText text) throws IOException {
        this.text = text;
        blank = text.skipSpace() < 0;
        place = text.problem("");
    }

    /** Takes all of the text now, so that any thread may decode it later. */
    public static Base64Bytes detached(DataText text) throws IOException {
        Base64Bytes bytes = new Base64Bytes(text);
        while (bytes.text != null) {
            bytes.takePiece(text);
        }
        return bytes;
    }

    boolean isBlank() {
        return blank;
    }

    /** An error at the start of the text. */
    ProblemException error(String cause) {
        return new ProblemException(place.file(), place.line(), cause);
    }

    /** The next byte, or -1 at the end. */
    int peek() throws IOException {
        return fill() ? decoded.get(decoded.position()) & 0xFF : -1;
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

    private void takePiece(DataText from) throws IOException {
        byte[] piece = new byte[pieceSize];
        pieceSize = Math.min(4 * pieceSize, LARGEST_PIECE);
        int length = from.readAscii(piece);
        taken.add(length == piece.length ? piece : Arrays.copyOf(piece, length));
        text = length == piece.length ? from : null;
    }

    private boolean fill() throws IOException {
        while (!decoded.hasRemaining() && (text != null || !taken.isEmpty())) {
            if (text != null) {
                takePiece(text);
            }
            try {
                byte[] piece = taken.remove();
                decoded = decoded.capacity() < piece.length ? ByteBuffer.allocate(piece.length) : decoded.clear();
                decoded.limit(Base64.getDecoder().decode(piece, decoded.array()));
            } catch (IllegalArgumentException damage) {
                throw error("The base64 layer data is damaged (" + damage.getMessage() + ")");
            }
        }
        return decoded.hasRemaining();
    }
}
