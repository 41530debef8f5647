package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.product.Desktop.CANVAS_END;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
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

/** Takes a tileset from a bare image through its editor and a change of its image, with real keys and a real pointer. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class TilesetsTest {
    private static final String MAP = "map.tmx - Tilewright";
    private static final String TILESET = "tiles.tsx - Tilewright";

    private static final Point CANVAS = new Point(450, 450);

    @TempDir
    Path folder;

    private Desktop desktop;
    private Path map;
    private Path tileset;
    private Process editor;

    @BeforeEach
    void openBareMap() throws Exception {
        desktop = new Desktop(folder);
        tileset = folder.resolve("tiles.tsx");
        map = Files.writeString(folder.resolve("map.tmx"), """
                <map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
                 <layer id="1" name="Ground" width="1" height="1"><data encoding="csv">0</data></layer>
                </map>
                """);
        writeSheet(2, Fixture.RED, Fixture.GREEN, Fixture.BLUE, Fixture.YELLOW);
        editor = desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
        desktop.awaitTitle(MAP);
    }

    @AfterEach
    void nothingWasLogged() throws IOException {
        desktop.close();
        Workspace.in(folder).assertNothingLogged();
    }

    @Test
    void makeEditRemapAndRemoveATileset() throws Exception {
        makeTilesetAndPaintAtOnce();
        pickByKeyAndPaint();
        editAndSave();
        closingWithoutSavingTakesChangesBack();
        remapForAWiderImage();
        removeAndUndo();
        remapReachesARestoredTabThatWasNeverShown();
    }

    private void makeTilesetAndPaintAtOnce() throws Exception {
        desktop.awaitBox("the map's canvas", Desktop.BARE_GROUND, 0, CANVAS_END);
        desktop.xdotool("key alt+s n");
        desktop.awaitForm("New Tileset");
        desktop.xdotool("type tiles.png");
        desktop.xdotool("key Return");
        desktop.awaitTitle("*" + MAP);
        assertTrue(
                Files.readString(tileset).contains("tilewidth=\"16\" tileheight=\"16\" tilecount=\"4\" columns=\"2\""));
        paint(Fixture.RED);
    }

    private void pickByKeyAndPaint() throws Exception {
        Rectangle yellow = desktop.awaitBox("the palette", Fixture.YELLOW, CANVAS_END, Integer.MAX_VALUE);
        desktop.xdotool(
                "mousemove " + (int) yellow.getCenterX() + " " + (int) yellow.getCenterY() + " click 1 key Left");
        paint(Fixture.BLUE);
        saveMap("3");
    }

    private void editAndSave() throws Exception {
        String before = Files.readString(tileset);
        openEditor();
        desktop.xdotool("key Right alt+c");
        desktop.xdotool("type grass");
        desktop.xdotool("key alt+b 2 ctrl+z ctrl+s");
        Await.equal(
                "the tileset",
                before.replace("</tileset>", " <tile id=\"1\" type=\"grass\"/>\n</tileset>"),
                () -> Files.readString(tileset));
        desktop.awaitTitle(TILESET);
        // The workbench ignores keys until it has wound up the save, which nothing on the screen shows.
        desktop.pressUntil("ctrl+w", MAP);
        awaitCell(Fixture.BLUE);
    }

    private void closingWithoutSavingTakesChangesBack() throws Exception {
        openEditor();
        desktop.xdotool("key Down shift+Right alt+a");
        desktop.awaitTitle("*" + TILESET);
        desktop.xdotool("key alt+Left");
        desktop.awaitTitle(MAP);
        awaitCell(Fixture.YELLOW);
        awaitCell(Fixture.BLUE);

        desktop.xdotool("key alt+s e");
        desktop.awaitTitle("*" + TILESET);
        desktop.xdotool("key ctrl+w");
        desktop.awaitTitle("Unsaved Changes");
        desktop.xdotool("key alt+n");
        desktop.awaitTitle(MAP);
        assertFalse(Files.readString(tileset).contains("animation"));
    }

    private void remapForAWiderImage() throws Exception {
        writeSheet(3, Fixture.RED, Fixture.GREEN, Fixture.RED, Fixture.BLUE, Fixture.YELLOW, Fixture.RED);
        desktop.awaitTitle("Tileset Columns Changed");
        desktop.xdotool("key alt+r");
        desktop.awaitTitle("*" + MAP);
        saveMap("4");
        awaitCell(Fixture.BLUE);
        Await.until("the saved tileset", () -> Files.readString(tileset).contains("columns=\"3\""));
        assertFalse(Files.readString(tileset).contains("animation"));
    }

    private void removeAndUndo() throws Exception {
        desktop.xdotool("key alt+s r");
        desktop.awaitTitle("Remove Tileset");
        desktop.xdotool("key alt+r");
        desktop.awaitTitle("*" + MAP);
        saveMap("0");
        assertFalse(Files.readString(map).contains("tiles.tsx"));
        desktop.xdotool("key ctrl+z");
        awaitCell(Fixture.BLUE);
    }

    private void remapReachesARestoredTabThatWasNeverShown() throws Exception {
        saveMap("4");
        Files.copy(map, folder.resolve("other.tmx"));
        desktop.start(Launcher.in(folder, "other.tmx"), folder.resolve("second.log"));
        desktop.awaitTitle("other.tmx - Tilewright");
        desktop.xdotool("key ctrl+q");
        assertEquals(0, editor.waitFor());

        writeSheet(
                4,
                Fixture.RED,
                Fixture.GREEN,
                Fixture.RED,
                Fixture.RED,
                Fixture.BLUE,
                Fixture.YELLOW,
                Fixture.RED,
                Fixture.RED);
        desktop.start(Launcher.in(folder), folder.resolve("editor.log"));
        desktop.awaitTitle("Tileset Columns Changed");
        desktop.xdotool("key alt+r");
        desktop.awaitTitle("*other.tmx - Tilewright");
        desktop.xdotool("key ctrl+Tab");
        desktop.awaitTitle("*" + MAP);
        saveMap("5");
        awaitCell(Fixture.BLUE);
    }

    private void openEditor() throws Exception {
        desktop.xdotool("key alt+s e");
        desktop.awaitTitle(TILESET);
        desktop.awaitBox("the editor's palette", Fixture.YELLOW, 0, CANVAS_END);
    }

    private void paint(int rgb) throws Exception {
        desktop.xdotool("mousemove " + CANVAS.x + " " + CANVAS.y + " click 1 mousemove 1390 890");
        awaitCell(rgb);
    }

    private void awaitCell(int rgb) throws Exception {
        Await.equal("the cell", rgb, () -> desktop.screen().rgb(CANVAS));
    }

    private void saveMap(String gid) throws Exception {
        desktop.xdotool("key ctrl+s");
        Await.equal(
                "the saved cell", gid, () -> Files.readString(map).replaceFirst("(?s).*\"csv\">\\s*(\\d+).*", "$1"));
        desktop.awaitTitle(MAP);
    }

    private void writeSheet(int columns, int... colours) throws IOException {
        BufferedImage sheet =
                new BufferedImage(16 * columns, 16 * colours.length / columns, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < sheet.getHeight(); y++) {
            for (int x = 0; x < sheet.getWidth(); x++) {
                sheet.setRGB(x, y, colours[y / 16 * columns + x / 16]);
            }
        }
        ImageIO.write(sheet, "png", folder.resolve("tiles.png").toFile());
    }
}
