package org.tilewright.benchmarks.worlds;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.tilewright.formats.SafeFile;

/** "World N", a map of N×N cells, generated the first time that it is needed and then kept on disk. */
public final class Worlds {
    /** A world has one tileset, whose tiles its file numbers from 1 to this. */
    public static final int TILE_COUNT = TilesetImage.FAMILIES * TilesetImage.VARIANTS;

    /** The name of the tileset's image. */
    public static final String IMAGE = TilesetImage.FILE_NAME;

    private static final int SAMPLE_SIZE = 256;

    private final Path cache;

    public Worlds(Path cache) {
        this.cache = cache.toAbsolutePath();
    }

    /** The TMX file; its tileset's image lies beside it. */
    public Path get(int size) throws IOException {
        Path folder = cache.resolve(size + "-" + generatorFingerprint());
        Path world = folder.resolve("world.tmx");
        if (!Files.exists(world)) {
            Files.createDirectories(folder);
            SafeFile.write(folder.resolve(TilesetImage.FILE_NAME), TilesetImage::write);
            SafeFile.write(world, out -> WorldWriter.write(size, out));
        }
        return world;
    }

    /** Changes with what the generator writes, so that a stale world is never measured. */
    private static String generatorFingerprint() throws IOException {
        try (CheckedOutputStream out = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32())) {
            TilesetImage.write(out);
            WorldWriter.write(SAMPLE_SIZE, out);
            return Long.toHexString(out.getChecksum().getValue());
        }
    }
}
