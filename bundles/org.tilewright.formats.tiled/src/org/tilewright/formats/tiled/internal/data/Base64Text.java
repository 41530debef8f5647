package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Writes a block's gids in base64. */
public final class Base64Text {
    private Base64Text() {}

    /** {@code slash} is written for each "/". */
    public static void write(Block block, String slash, Writer out) throws IOException {
        OutputStream ascii = new OutputStream() {
            @Override
            public void write(int character) throws IOException {
                write(new byte[] {(byte) character}, 0, 1);
            }

            @Override
            public void write(byte[] characters, int offset, int length) throws IOException {
                out.write(new String(characters, offset, length, StandardCharsets.ISO_8859_1).replace("/", slash));
            }
        };
        try (OutputStream bytes = Base64.getEncoder().wrap(ascii)) {
            Packing packing = block.packing();
            switch (packing.encoding()) {
                case ZLIB, GZIP -> packing.bands().write(block, bytes);
                case ZSTD -> ZstdFrame.write(block, bytes);
                default -> writePlain(block, bytes);
            }
        }
    }

    private static void writePlain(Block block, OutputStream out) throws IOException {
        for (Block band : block.bands()) {
            out.write(band.bytes());
        }
    }
}
