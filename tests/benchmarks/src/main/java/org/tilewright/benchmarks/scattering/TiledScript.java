package org.tilewright.benchmarks.scattering;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.tilewright.benchmarks.editing.RandomEdits;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.model.Cell;

/**
 * Runs {@code set-tiles.js} in Tiled, whose home is a temporary folder. Without its window Tiled runs scripts only to
 * export, so the script poses as a map format. Tiled then records no undo step and draws nothing, which favours it.
 */
final class TiledScript implements AutoCloseable {
    private static final String SCRIPT = "set-tiles.js";
    private static final int BYTES_PER_EDIT = 3 * Integer.BYTES;
    private static final int WARM_UPS = 1;
    private static final int PATIENCE_MINUTES = 10;
    private static final List<String> FOLDER_VARIABLES =
            List.of("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR");

    private final Path home;

    TiledScript() throws IOException {
        home = Files.createTempDirectory("tilewright-tiled-");
    }

    Timings run(Path world, RandomEdits edits, int runs) throws IOException, InterruptedException {
        try (InputStream script = Objects.requireNonNull(TiledScript.class.getResourceAsStream(SCRIPT))) {
            Files.copy(
                    script,
                    Files.createDirectories(home.resolve("tiled/extensions")).resolve(SCRIPT));
        }
        ByteBuffer numbers = ByteBuffer.allocate(edits.count() * BYTES_PER_EDIT).order(ByteOrder.nativeOrder());
        edits.forEach((layerId, x, y, cell) -> numbers.putInt(x).putInt(y).putInt(Cell.tileId(cell)));
        Files.write(home.resolve("edits.bin"), numbers.array());
        Files.writeString(home.resolve("runs.txt"), String.valueOf(WARM_UPS + runs));
        Files.writeString(home.resolve("world.txt"), world.toString());
        Path millis = home.resolve("millis.txt");
        export(world, millis);
        return new Timings(Files.readAllLines(millis).stream()
                .skip(WARM_UPS)
                .map(line -> TimeUnit.MILLISECONDS.toNanos(Long.parseLong(line)))
                .toList());
    }

    /** The map as Tiled saved it after its last run. */
    Path editedWorld() {
        return home.resolve("edited.tmx");
    }

    @Override
    public void close() throws IOException {
        new Scratch(home).close();
    }

    private void export(Path world, Path target) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        "tiled", "--export-map", "set-tiles", world.toString(), target.toString())
                .directory(home.toFile())
                .inheritIO();
        FOLDER_VARIABLES.forEach(name -> command.environment().put(name, home.toString()));
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        Process tiled = command.start();
        try {
            if (!tiled.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
                throw new BenchmarkException("Tiled did not finish within " + PATIENCE_MINUTES + " minutes.");
            }
            if (tiled.exitValue() != 0 || !Files.exists(target)) {
                throw new BenchmarkException(
                        "Tiled failed to run " + SCRIPT + ", with status " + tiled.exitValue() + ".");
            }
        } finally {
            tiled.destroyForcibly();
        }
    }
}
