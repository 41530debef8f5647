package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Paints the example in the real window with live rules and a terrain, and has Tiled save it in between. */
@EnabledOnOs(OS.LINUX)
@Timeout(200)
class ExampleTest {
    private static final String CLEAN = "island.tmx - Tilewright";
    private static final int DEEP_WATER = 0x3781B4;
    private static final int COLUMNS = 30;

    @TempDir
    Path folder;

    @Test
    void aFirstStrokeDrawsACoastlineThatSurvivesTiled() throws Exception {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("project.root"), "examples/island"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        List<String> ground = cellsOf("Ground");
        List<String> paths = cellsOf("Paths");
        try (Desktop desktop = new Desktop(folder)) {
            desktop.start(Launcher.in(folder, "island.tmx"), folder.resolve("editor.log"));
            desktop.awaitTitle(CLEAN);
            Rectangle sea = new Rectangle();
            Await.until("all of the sea", () -> {
                Screen screen = desktop.screen();
                sea.setBounds(screen.boxOf(DEEP_WATER, Desktop.CANVAS_START, Desktop.CANVAS_END / 2));
                return sea.height > 300
                        && screen.boxOf(Desktop.BARE_GROUND, Desktop.CANVAS_START, Desktop.CANVAS_END / 2)
                                .isEmpty();
            });
            String corner = "mousemove " + (sea.x + 5) + " " + (sea.y + 5);
            save(desktop, corner + " click 1");
            // Land, its rim, a beach and shallows, and nothing further out.
            assertEquals(
                    List.of(true, true, true, true, false),
                    IntStream.range(0, 5)
                            .mapToObj(
                                    x -> !ground.get(x).equals(cellsOf("Ground").get(x)))
                            .toList());

            save(
                    desktop,
                    "key ctrl+Next ctrl+Next t mousemove " + (sea.x + sea.height * 15 / 22) + " "
                            + (sea.y + sea.height / 2) + " click 3 " + corner + " click 1");
            assertNotEquals(paths.get(0), cellsOf("Paths").get(0));
            assertEquals(paths.get(COLUMNS + 1), cellsOf("Paths").get(COLUMNS + 1));
        }
        Workspace.in(folder).assertNothingLogged();

        List<String> painted = cellsOf("Ground");
        Path file = folder.resolve("island.tmx");
        String fromTiled = Tiled.export(file, "tmx");
        assertTrue(fromTiled.contains("tiledversion"));
        Files.writeString(file, fromTiled.replaceFirst("(<data[^>]*>\\s*)\\d+", "$10"));
        assertEquals(0, Launcher.in(folder, "automap", "island.tmx").start().waitFor());
        assertEquals(painted, cellsOf("Ground"));
    }

    private static void save(Desktop desktop, String actions) throws Exception {
        desktop.xdotool(actions);
        desktop.awaitTitle("*" + CLEAN);
        desktop.xdotool("key ctrl+s");
        desktop.awaitTitle(CLEAN);
    }

    private List<String> cellsOf(String layer) {
        String text = assertDoesNotThrow(() -> Files.readString(folder.resolve("island.tmx")));
        return List.of(text.replaceFirst("(?s).*?name=\"" + layer + "\".*?<data[^>]*>(.*?)</data>.*", "$1")
                .strip()
                .split(",\\s*", -1));
    }
}
