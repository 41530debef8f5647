package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Loaders that unpack a layer in one call take its size from the frame's header. */
class ZstdFramesTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 700})
    void aFrameStatesTheSizeOfItsContent(int side, @TempDir Path folder) throws IOException {
        int[] gids = new Random(side).ints(side * side, 1, 1 << 28).toArray();
        Path file = Tmx.write(
                folder, Tmx.map(side, side, "", Tmx.TILESET + "<layer>" + Tmx.data("base64", gids) + "</layer>"));
        Path out = folder.resolve("b.tmx");
        assertEquals(
                0, new Product().run("convert", file, out, "--encoding=zstd").exit());
        byte[] frame = payloadOf(out);
        assertEquals(4L * gids.length, Zstd.getFrameContentSize(frame));
        assertArrayEquals(payloadOf(file), Zstd.decompress(frame, 4 * gids.length));
    }

    private static byte[] payloadOf(Path file) throws IOException {
        return Base64.getMimeDecoder().decode(Files.readString(file).split("</?data[^>]*>")[1]);
    }
}
