package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tilewright.product.Desktop.CANVAS_END;
import static org.tilewright.product.Desktop.CANVAS_START;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows files on disk, exports and restores, in the real window. It is one test, since starts are slow. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class WorkbenchTest {
    private static final String CLEAN = "map.tmx - Tilewright";
    private static final String DIRTY = "*" + CLEAN;
    private static final String TARGET =
            "<editorsettings><export target=\"out.tmx\" format=\"tmx\"/></editorsettings>\n <tileset";

    @TempDir
    Path folder;

    private Desktop desktop;
    private Path file;
    private Rectangle map = new Rectangle();

    @BeforeEach
    void startDesktop() throws Exception {
        desktop = new Desktop(folder);
        file = Fixture.write(folder.resolve("map.tmx"));
        Fixture.write(folder.resolve("other.tmx"));
        Fixture.write(folder.resolve("doomed.tmx"));
        Workspace.in(folder)
                .prefer("overlays/org.tilewright.minimap=false", "export.onSave=true", "rightClickErases=true");
    }

    @AfterEach
    void nothingWasLogged() throws IOException {
        desktop.close();
        Workspace.in(folder).assertNothingLogged();
    }

    @Test
    void followExportAndRestore() throws Exception {
        Process editor = start("other.tmx", "doomed.tmx", "map.tmx");
        desktop.awaitTitle(CLEAN);
        Await.until("the map", () -> green().width > (CANVAS_END - CANVAS_START) * 3 / 4);
        int fitted = green().width;
        desktop.xdotool("key ctrl+minus ctrl+Next");
        Await.until("the smaller map", () -> {
            map = green();
            return map.width < fitted && Math.abs(map.width - 2 * map.height) < 4;
        });

        aCleanMapFollowsItsFileEvenThroughDamage();
        aNewerFileIsReplacedOnlyIfTheUserSaysSo();
        aDeletedFileIsWrittenAgainBySaving();
        exportsHoldWhatIsInTheEditor();
        tabsAreSteppedThroughAndReopened();

        desktop.xdotool("key ctrl+q");
        assertEquals(0, editor.waitFor());
        Files.delete(folder.resolve("doomed.tmx"));
        theNextStartRestoresTabsAndTheirViews();
    }

    private void aCleanMapFollowsItsFileEvenThroughDamage() throws Exception {
        Files.writeString(file, Fixture.text().substring(0, 400));
        Await.until("the map to give way to a message", () -> green().isEmpty());
        Files.writeString(file, Fixture.text(8, 2, 4));
        awaitColour(Fixture.YELLOW, 8, 2);
        Await.equal("the same view", map, this::green);
        desktop.awaitTitle(CLEAN);
    }

    private void aNewerFileIsReplacedOnlyIfTheUserSaysSo() throws Exception {
        paint(5, 4);
        Files.writeString(file, Fixture.text(9, 2, 4));
        answer("File Changed", "alt+l", CLEAN);
        awaitColour(Fixture.YELLOW, 9, 2);

        paint(6, 4);
        Files.writeString(file, Fixture.text());
        answer("File Changed", "Return", DIRTY);
        desktop.xdotool("key ctrl+s");
        answer("Newer File", "Return", DIRTY);
        assertEquals(Fixture.text(), Files.readString(file));
        desktop.xdotool("key ctrl+s");
        answer("Newer File", "alt+r", CLEAN);
        assertEquals(withRedGround(Fixture.text(9, 2, 4), 6, 4), Files.readString(file));

        paint(7, 4);
        desktop.xdotool("key ctrl+r");
        answer("Reload", "alt+l", CLEAN);
        awaitColour(Fixture.GREEN, 7, 4);
    }

    private void aDeletedFileIsWrittenAgainBySaving() throws Exception {
        String text = Files.readString(file);
        Files.delete(file);
        desktop.awaitTitle(DIRTY);
        desktop.xdotool("key ctrl+s");
        desktop.awaitTitle(CLEAN);
        assertEquals(text, Files.readString(file));
    }

    private void exportsHoldWhatIsInTheEditor() throws Exception {
        Files.writeString(file, Fixture.text(3, 3, 4).replace("<tileset", TARGET));
        awaitColour(Fixture.YELLOW, 3, 3);
        paint(5, 4);
        desktop.xdotool("key ctrl+e");
        awaitExport(withRedGround(Fixture.text(3, 3, 4), 5, 4));

        desktop.find("export image");
        answer("Export as Image", "Return", DIRTY);
        Path picture = folder.resolve("map-map.png");
        Await.until("the image", () -> Files.exists(picture));
        assertEquals(Fixture.RED, ImageIO.read(picture.toFile()).getRGB(5 * 16, 4 * 16) & 0xFF_FFFF);

        desktop.xdotool("key ctrl+z ctrl+Prior " + at(3, 3) + " click 3 " + at(15, 8));
        awaitColour(Fixture.GREEN, 3, 3);
        desktop.xdotool("key ctrl+Next ctrl+s");
        awaitExport(Fixture.text());
        desktop.awaitTitle(CLEAN);
    }

    private void tabsAreSteppedThroughAndReopened() throws Exception {
        press("ctrl+Tab", "other.tmx - Tilewright");
        press("ctrl+w", CLEAN);
        press("ctrl+shift+t", "other.tmx - Tilewright");
        press("alt+Left", CLEAN);
    }

    private void theNextStartRestoresTabsAndTheirViews() throws Exception {
        start();
        desktop.awaitTitle(CLEAN);
        Await.equal("the same view", map, this::green);
        paint(0, 0);
        desktop.xdotool("key ctrl+s");
        awaitExport(withRedGround(Fixture.text(), 0, 0));
        press("ctrl+w", "other.tmx - Tilewright");
        press("ctrl+w", "Tilewright");
    }

    private Process start(String... files) throws Exception {
        desktop.xdotool("mousemove 1300 880");
        return desktop.start(Launcher.in(folder, files), folder.resolve("editor.log"));
    }

    private void press(String keys, String nextTitle) throws Exception {
        desktop.xdotool("key " + keys);
        desktop.awaitTitle(nextTitle);
    }

    private void answer(String dialog, String keys, String nextTitle) throws Exception {
        desktop.awaitTitle(dialog);
        press(keys, nextTitle);
    }

    private void paint(int column, int row) throws Exception {
        desktop.xdotool(at(column, row) + " click 1 " + at(15, 8));
        desktop.awaitTitle(DIRTY);
        awaitColour(Fixture.RED, column, row);
    }

    /** The cells are compared, since taking the target out may leave white space behind. */
    private void awaitExport(String expected) throws Exception {
        Path out = folder.resolve("out.tmx");
        Await.equal(
                "the export",
                expected.replaceAll("\\s", ""),
                () -> Files.exists(out) ? Files.readString(out).replaceAll("\\s", "") : "");
    }

    private static String withRedGround(String text, int column, int row) {
        int start = text.indexOf("\n2,") + 1 + row * (2 * Fixture.COLUMNS + 1) + 2 * column;
        return text.substring(0, start) + "1" + text.substring(start + 1);
    }

    private Rectangle green() throws IOException {
        return desktop.screen().boxOf(Fixture.GREEN, 0, CANVAS_END);
    }

    private void awaitColour(int rgb, int column, int row) throws Exception {
        Await.equal("cell " + column + "," + row, rgb, () -> desktop.screen().rgb(Fixture.centreOf(map, column, row)));
    }

    private String at(int column, int row) {
        Point centre = Fixture.centreOf(map, column, row);
        return "mousemove " + centre.x + " " + centre.y;
    }
}
