package org.tilewright.benchmarks.worlds;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;

class WorldsTest {
    private static final int SIZE = 512;

    @TempDir
    static Path cache;

    @ParameterizedTest
    @CsvSource({"1,terrain,1.00,0", "2,cover,0.30,0.01", "3,props,0.10,0.005", "4,details,0.02,0.002"})
    void layerIsFilledToItsShare(int id, String name, double fill, double tolerance)
            throws IOException, ProblemException {
        try (MapDocument document = new OurServices().open(new Worlds(cache).get(SIZE))) {
            TileLayer layer = document.map().tileLayer(id);
            assertEquals(List.of(), document.warnings());
            assertEquals(name, layer.name());
            assertEquals(fill, (double) layer.cells().filledCount() / (SIZE * SIZE), tolerance);
        }
    }

    @Test
    void aboutOneTileIn128IsFlipped() {
        LayerRows terrain = new LayerRows(SIZE, LayerKind.ALL.get(0), 1);
        long flipped = IntStream.range(0, SIZE)
                .flatMap(y -> Arrays.stream(terrain.next()))
                .filter(gid -> (gid & Cell.FLAGS) != 0)
                .count();
        assertEquals(SIZE * SIZE / 128.0, flipped, 200);
    }

    @Test
    void sameSizeGivesSameFiles(@TempDir Path otherCache) throws IOException {
        Path first = new Worlds(cache).get(SIZE);
        Path second = new Worlds(otherCache).get(SIZE);
        assertEquals(-1, Files.mismatch(first, second));
        assertEquals(-1, Files.mismatch(first.resolveSibling("tiles.png"), second.resolveSibling("tiles.png")));
    }

    @Test
    void cachedWorldIsNotWrittenAgain(@TempDir Path ownCache) throws IOException {
        Files.writeString(new Worlds(ownCache).get(16), "kept");
        assertEquals("kept", Files.readString(new Worlds(ownCache).get(16)));
    }
}
