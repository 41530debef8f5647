package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.product.Desktop.CANVAS_END;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the Map and Layer menus and their views in the real window, and reads what is saved. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class MapsAndLayersTest {
    private static final String CLEAN = "map.tmx - Tilewright";
    private static final String DIRTY = "*" + CLEAN;

    @TempDir
    Path folder;

    private Desktop desktop;
    private Path file;

    @Test
    void layersAndTheMapAreEditedByKeysAndUndoneToTheFirstBytes() throws Exception {
        file = Fixture.write(folder.resolve("map.tmx"));
        try (Desktop opened = new Desktop(folder)) {
            desktop = opened;
            desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
            desktop.awaitTitle(CLEAN);
            Await.until("the map", () -> boxOf(Fixture.GREEN).width > CANVAS_END / 2);

            aPreviewThatIsCancelledLeavesNoTrace();
            aNewLayerTakesItsNameAtOnce();
            theCanvasAndTheFileFollowAResize();
            desktop.xdotool("key --repeat 10 ctrl+z");
            desktop.awaitTitle(DIRTY);
            Await.until("the first size", () -> boxOf(Fixture.GREEN).width > CANVAS_END / 2);
            assertEquals(Fixture.text(), saved());
            aNewMapIsCreatedBesideIt();
        }
        Workspace.in(folder).assertNothingLogged();
    }

    private void aPreviewThatIsCancelledLeavesNoTrace() throws Exception {
        desktop.xdotool("key alt+l p");
        desktop.awaitForm("Layer Properties");
        Await.equal("the opacity field", "100", () -> {
            desktop.xdotool("key alt+y");
            return desktop.selection();
        });
        desktop.xdotool("key 0 shift mousemove 400 300");
        Await.until("the top layer to fade", () -> boxOf(Fixture.BLUE).isEmpty());
        desktop.xdotool("key Escape");
        desktop.awaitTitle(CLEAN);
        Await.until("the top layer again", () -> !boxOf(Fixture.BLUE).isEmpty());
    }

    /** The name is all keys of tools, with a space typed while the pointer is on the map. */
    private void aNewLayerTakesItsNameAtOnce() throws Exception {
        desktop.xdotool(
                "mousemove 500 500 key ctrl+shift+n f e w space b Return ctrl+shift+d ctrl+l ctrl+shift+Down mousemove 0 0");
        desktop.awaitTitle(DIRTY);
        List<String> layers = saved().lines()
                .filter(line -> line.startsWith(" <layer"))
                .map(line -> line.replace(" width=\"20\" height=\"10\"", ""))
                .toList();
        assertEquals(
                List.of(
                        " <layer id=\"1\" name=\"Ground\">",
                        " <layer id=\"2\" name=\"Top\">",
                        " <layer id=\"4\" name=\"few b copy\" locked=\"1\">",
                        " <layer id=\"3\" name=\"few b\">"),
                layers);
    }

    private void theCanvasAndTheFileFollowAResize() throws Exception {
        desktop.xdotool("key alt+m z");
        desktop.awaitForm("Resize Map");
        desktop.xdotool("key 6 0 alt+f 4 0 Return");
        desktop.awaitTitle(DIRTY);
        Await.until(
                "the old map in the right third",
                () -> boxOf(Fixture.GREEN).x > (Desktop.CANVAS_START + CANVAS_END) / 2);
        assertTrue(
                saved().contains("\n" + "0,".repeat(42) + "3," + "0,".repeat(17) + "\n"),
                "The blue tile is in column 42 of 60");
    }

    private void aNewMapIsCreatedBesideIt() throws Exception {
        // A second wizard would stay in front of the new map.
        desktop.xdotool("key --delay 5 ctrl+n ctrl+n ctrl+n");
        desktop.awaitForm("New Map");
        desktop.xdotool("key c a v e Tab 7 Tab 5 alt+r Down Return");
        desktop.awaitTitle("cave.tmx - Tilewright");
        assertTrue(Files.readString(folder.resolve("cave.tmx"))
                .contains("orientation=\"isometric\" renderorder=\"right-down\" width=\"7\" height=\"5\""));
    }

    private String saved() throws Exception {
        desktop.xdotool("key ctrl+s");
        desktop.awaitTitle(CLEAN);
        return Files.readString(file);
    }

    private Rectangle boxOf(int rgb) throws IOException {
        return desktop.screen().boxOf(rgb, Desktop.CANVAS_START, CANVAS_END);
    }
}
