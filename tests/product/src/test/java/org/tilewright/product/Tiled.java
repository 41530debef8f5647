package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The installed Tiled, with no display. */
final class Tiled {
    private Tiled() {}

    /** Returns what it writes for a map, in the format of that extension. */
    static String export(Path map, String extension, String... options) throws Exception {
        Path out = map.resolveSibling("exported." + extension);
        ProcessBuilder tiled =
                new ProcessBuilder("tiled").directory(map.getParent().toFile());
        tiled.command().addAll(List.of(options));
        tiled.command().addAll(List.of("--export-map", extension, map.toString(), out.toString()));
        tiled.environment()
                .putAll(Map.of(
                        "QT_QPA_PLATFORM", "offscreen", "HOME", map.getParent().toString()));
        assertEquals(
                0,
                tiled.redirectErrorStream(true)
                        .redirectOutput(map.resolveSibling("tiled.log").toFile())
                        .start()
                        .waitFor());
        return Files.readString(out);
    }
}
