package org.tilewright.formats.tiled.internal.data;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.Adler32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Unpacks a zlib stream. It checks the sum itself, since Java does that several times as fast as zlib. */
final class ZlibStream extends InflaterInputStream {
    private static final int DEFLATE = 8;
    private static final int HEADER_DIVISOR = 31;

    private final Adler32 checksum = new Adler32();
    private boolean checked;

    ZlibStream(InputStream in, int bufferSize) throws IOException {
        super(afterHeader(in), new Inflater(true), bufferSize);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = super.read(target, offset, length);
        if (count >= 0) {
            checksum.update(target, offset, count);
        } else if (!checked) {
            InputStream unused = new ByteArrayInputStream(buf, len - inf.getRemaining(), inf.getRemaining());
            if (new DataInputStream(new SequenceInputStream(unused, in)).readInt() != (int) checksum.getValue()) {
                throw new ZipException("incorrect data check");
            }
            checked = true;
        }
        return count;
    }

    @Override
    public void close() {
        inf.end();
    }

    private static InputStream afterHeader(InputStream in) throws IOException {
        int header = new DataInputStream(in).readUnsignedShort();
        if ((header >> Byte.SIZE & 0xF) != DEFLATE || header % HEADER_DIVISOR != 0) {
            throw new ZipException("incorrect header check");
        }
        return in;
    }
}
