package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.xml.XmlText;

/** Streams gids out of base64 text, holding no more than a row. */
final class Base64Gids implements GidSource {
    private final XmlText text;
    private final Compression compression;
    private @Nullable InputStream bytes;
    private byte[] buffer = new byte[0];

    Base64Gids(XmlText text, Compression compression) {
        this.text = text;
        this.compression = compression;
    }

    @Override
    public int read(int[] row) throws ProblemException {
        if (bytes == null && text.skipSpace() < 0) {
            return 0;
        }
        int wanted = row.length * Integer.BYTES;
        if (buffer.length < wanted) {
            buffer = new byte[wanted];
        }
        int count = readBytes(wanted);
        if (count % Integer.BYTES != 0) {
            throw error("The layer data ends in the middle of a cell");
        }
        ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(row, 0, count / Integer.BYTES);
        return count / Integer.BYTES;
    }

    @Override
    public boolean hadPayload() {
        return bytes != null;
    }

    @Override
    public ProblemException error(String cause) {
        return text.error(cause);
    }

    @Override
    public void close() throws IOException {
        if (bytes != null) {
            bytes.close();
        }
    }

    private int readBytes(int wanted) throws ProblemException {
        try {
            if (bytes == null) {
                bytes = compression.decompress(Base64.getDecoder().wrap(new Characters()));
            }
            return bytes.readNBytes(buffer, 0, wanted);
        } catch (ProblemException notXml) {
            throw notXml;
        } catch (IOException damage) {
            String kind = compression == Compression.NONE
                    ? "base64"
                    : compression.name().toLowerCase(Locale.ROOT);
            throw error("The " + kind + " layer data is damaged ("
                    + Objects.requireNonNullElse(damage.getMessage(), "it ends early") + ")");
        }
    }

    /** The text without its white space. */
    private final class Characters extends InputStream {
        @Override
        public int read() throws ProblemException {
            return text.skipSpace() < 0 ? -1 : Math.min(text.take(), 0xFF);
        }

        @Override
        public int read(byte[] target, int offset, int length) throws ProblemException {
            int count = 0;
            while (count < length && text.skipSpace() >= 0) {
                target[offset + count++] = (byte) read();
            }
            return count == 0 && length > 0 ? -1 : count;
        }
    }
}
