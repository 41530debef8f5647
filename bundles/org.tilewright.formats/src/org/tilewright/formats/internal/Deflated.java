package org.tilewright.formats.internal;

import java.util.Arrays;
import java.util.zip.Checksum;
import java.util.zip.Deflater;

/** A run of bytes that is deflated on its own, so that such runs can be joined into one stream. */
public final class Deflated {
    public final byte[] bytes;
    public final int checksum;
    public final int plainLength;

    private Deflated(byte[] bytes, int checksum, int plainLength) {
        this.bytes = bytes;
        this.checksum = checksum;
        this.plainLength = plainLength;
    }

    /** {@code ends} is whether it is the stream's last. */
    public static Deflated of(byte[] plain, int level, boolean ends, Checksum checksum) {
        checksum.update(plain);
        Deflater deflater = new Deflater(level, true);
        try {
            deflater.setInput(plain);
            if (ends) {
                deflater.finish();
            }
            // Room for the worst case, so that one call does it all. A flush ends the run on a whole byte.
            byte[] room = new byte[plain.length + plain.length / 8 + 64];
            int length = deflater.deflate(room, 0, room.length, ends ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
            return new Deflated(Arrays.copyOf(room, length), (int) checksum.getValue(), plain.length);
        } finally {
            deflater.end();
        }
    }
}
