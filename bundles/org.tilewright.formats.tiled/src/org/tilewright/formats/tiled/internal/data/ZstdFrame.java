package org.tilewright.formats.tiled.internal.data;

import com.github.luben.zstd.EndDirective;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Packs a block as one zstd frame that states its size, which loaders that unpack it in one call need. */
final class ZstdFrame {
    private static final int BUFFER_SIZE = 1 << 12;

    private ZstdFrame() {}

    static void write(Block block, OutputStream out) throws IOException {
        try (ZstdCompressCtx packer = new ZstdCompressCtx()) {
            packer.setLevel(Math.max(block.packing().level(), 0));
            packer.setPledgedSrcSize(block.area().cellCount() * Integer.BYTES);
            ByteBuffer packed = ByteBuffer.allocate(BUFFER_SIZE);
            for (Block band : block.bands()) {
                for (ByteBuffer plain = ByteBuffer.wrap(band.bytes()); plain.hasRemaining(); ) {
                    packer.compressByteBufferStream(packed.clear(), plain, EndDirective.CONTINUE);
                    out.write(packed.array(), 0, packed.position());
                }
            }
            for (boolean ended = false; !ended; ) {
                ended = packer.compressByteBufferStream(packed.clear(), ByteBuffer.allocate(0), EndDirective.END);
                out.write(packed.array(), 0, packed.position());
            }
        }
    }
}
