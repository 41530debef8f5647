package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.product.Desktop.CANVAS_END;
import static org.tilewright.product.Desktop.CANVAS_START;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window with a real pointer and keys, and looks at the screen and the files. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class EditorWindowTest {
    private static final String CLEAN = "map.tmx - Tilewright";
    private static final String DIRTY = "*" + CLEAN;

    @TempDir
    Path folder;

    private Desktop desktop;
    private Path file;
    private Rectangle map = new Rectangle();

    @BeforeEach
    void startDesktop() throws Exception {
        desktop = new Desktop(folder);
        file = Fixture.write(folder.resolve("map.tmx"));
    }

    @AfterEach
    void nothingWasLogged() throws IOException {
        desktop.close();
        Workspace.in(folder).assertNothingLogged();
        assertFalse(Files.readString(folder.resolve("editor.log")).contains("Exception"));
    }

    @Test
    void capturePaintSaveUndoSave() throws Exception {
        openFixture();

        desktop.xdotool(at(2, 1) + " click 3 " + at(5, 4) + " mousedown 1 " + at(9, 4) + " mouseup 1 " + at(15, 8));
        desktop.awaitTitle(DIRTY);
        awaitColour(Fixture.BLUE, 7, 4);
        save(Fixture.text(5, 4, 3, 6, 4, 3, 7, 4, 3, 8, 4, 3, 9, 4, 3));

        desktop.xdotool("key ctrl+z");
        desktop.awaitTitle(DIRTY);
        awaitColour(Fixture.GREEN, 7, 4);
        save(Fixture.text());

        desktop.xdotool("key ctrl+y");
        awaitColour(Fixture.BLUE, 7, 4);
    }

    @Test
    void aStampFromTheTilesetTheEraserAndHidingALayer() throws Exception {
        openFixture();
        Rectangle blue = desktop.awaitBox("the palette", Fixture.BLUE, CANVAS_END, Integer.MAX_VALUE);
        int y = (int) blue.getCenterY();
        int x = (int) blue.getCenterX();

        desktop.xdotool(
                "mousemove " + x + " " + y + " mousedown 1 mousemove " + (x + blue.width) + " " + y + " mouseup 1");
        desktop.xdotool(at(11, 6));
        Await.equal("the see-through preview", 0xBADA10, () -> desktop.screen().rgb(centreOf(11, 6)));
        desktop.xdotool("click 1");
        desktop.awaitTitle(DIRTY);
        desktop.xdotool("key e " + at(2, 1) + " click 1 " + at(0, 0));
        awaitColour(Fixture.GREEN, 2, 1);
        String painted = Fixture.text(10, 6, 3, 11, 6, 4, 2, 1, 0);
        save(painted);

        desktop.xdotool("key ctrl+h");
        awaitColour(Fixture.GREEN, 11, 6);
        save(painted.replace("\"Top\" width=\"20\" height=\"10\"", "\"Top\" width=\"20\" height=\"10\" visible=\"0\""));
    }

    @Test
    void theBucketShowsItsFillThenCommitsItAsOneStep() throws Exception {
        openFixture();

        desktop.xdotool("key f " + at(9, 5));
        awaitColour(0x8C5710, 0, 9);
        desktop.xdotool("key Escape");
        awaitColour(Fixture.GREEN, 0, 9);
        desktop.awaitTitle(CLEAN);

        desktop.xdotool("click 1");
        awaitColour(Fixture.RED, 0, 9);
        awaitColour(Fixture.BLUE, 2, 1);
        desktop.awaitTitle(DIRTY);
        desktop.xdotool("key Escape key ctrl+z");
        desktop.awaitTitle(CLEAN);
    }

    @Test
    void zoomingKeepsTheCellUnderThePointerAndPanningMovesTheMap() throws Exception {
        openFixture();
        Callable<Rectangle> blue = () -> desktop.screen().boxOf(Fixture.BLUE, 0, CANVAS_END);
        Rectangle fitted = blue.call();

        desktop.xdotool(at(2, 1) + " keydown ctrl click 4 keyup ctrl " + at(15, 8));
        Await.until(
                "a larger tile",
                () -> blue.call().width > fitted.width && blue.call().contains(centreOf(2, 1)));
        Point zoomed = blue.call().getLocation();

        desktop.xdotool("mousedown 2 mousemove_relative 40 30 mouseup 2");
        Await.equal(
                "the middle button",
                new Point(zoomed.x + 40, zoomed.y + 30),
                () -> blue.call().getLocation());
        desktop.xdotool("keydown space mousedown 1 mousemove_relative 10 10 mouseup 1");
        Await.equal(
                "the space bar",
                new Point(zoomed.x + 50, zoomed.y + 40),
                () -> blue.call().getLocation());

        desktop.xdotool("keyup space key ctrl+slash");
        Await.equal("fitting again", fitted, blue);
        desktop.awaitTitle(CLEAN);
    }

    @Test
    void theMinimapIsSwitchedOnAndTheNextStartRemembers() throws Exception {
        Process editor = openFixture();
        Callable<Boolean> greenBelowTheMap =
                () -> desktop.screen().boxOf(Fixture.GREEN, 0, CANVAS_END).getMaxY() > map.getMaxY();

        desktop.find("minimap");
        Await.until("the minimap", greenBelowTheMap);
        desktop.xdotool("key ctrl+q");
        assertEquals(0, editor.waitFor());

        start("map.tmx");
        Await.until("the minimap again", greenBelowTheMap);
    }

    @Test
    void atTwiceTheScaleTextOnTheCanvasIsSetInDevicePixels() throws Exception {
        int warning = 0xFFCC66;
        ProcessBuilder editor = Launcher.in(folder, "map.tmx");
        editor.environment().put("GDK_SCALE", "2");
        desktop.start(editor, folder.resolve("editor.log"));
        desktop.awaitTitle(CLEAN);
        Await.until("the map", () -> desktop.screen().boxOf(Fixture.GREEN, 0, CANVAS_END).width > CANVAS_END / 2);

        // At this scale the panels leave the status no room.
        desktop.xdotool("key Tab ctrl+h");
        Await.until("the status's warning", () -> desktop.screen().boxOf(warning, 0, CANVAS_END).width > 100);
        assertTrue(desktop.screen().hasLonePixel(warning), "Enlarged text has its pixels in pairs");
    }

    @Test
    void withoutOpenGlTheEditorGoesOnAndSaysSoOnce() throws Exception {
        desktop.close();
        desktop = new Desktop(folder, false);
        Files.copy(file, folder.resolve("other.tmx"));
        openFixture();
        desktop.xdotool(at(5, 4) + " click 1 " + at(15, 8));
        awaitColour(Fixture.RED, 5, 4);
        desktop.xdotool("key ctrl+o");
        desktop.awaitTitle("Open Map");
        desktop.xdotool("sleep 1 type " + folder.resolve("other.tmx"));
        desktop.xdotool("sleep 1 key Return");
        desktop.awaitTitle("other.tmx - Tilewright");
        awaitColour(Fixture.GREEN, 5, 4);

        Path log = Workspace.in(folder).log();
        assertEquals(
                List.of("!MESSAGE OpenGL failed"),
                Files.readString(log)
                        .lines()
                        .filter(line -> line.startsWith("!MESSAGE"))
                        .toList());
        Files.delete(log);
    }

    @Test
    void instancingIsChosenByNameAndShowsEditsAndChangedArt() throws Exception {
        openFixture();
        desktop.find("renderer instanc");
        Path settings = Workspace.in(folder).preferences();
        Await.until(
                "the stored choice", () -> Files.readString(settings).contains("renderer=org.tilewright.instancing"));
        desktop.xdotool(at(5, 4) + " click 1 " + at(15, 8));
        awaitColour(Fixture.RED, 5, 4);

        BufferedImage sheet = ImageIO.read(folder.resolve("tiles.png").toFile());
        sheet.setRGB(
                16, 0, 16, 16, IntStream.generate(() -> 0x123456).limit(256).toArray(), 0, 16);
        ImageIO.write(sheet, "png", folder.resolve("tiles.png").toFile());
        awaitColour(0x123456, 6, 4);
        desktop.awaitBox("the palette", 0x123456, CANVAS_END, Integer.MAX_VALUE);
        desktop.xdotool("key ctrl+z");
        desktop.awaitTitle(CLEAN);
        desktop.xdotool("key ctrl+w");
        desktop.awaitTitle("Tilewright");
    }

    @Test
    void quittingAsksAboutUnsavedWork() throws Exception {
        Process editor = openFixture();
        desktop.xdotool(at(0, 0) + " click 1");
        desktop.awaitTitle(DIRTY);

        desktop.xdotool("key ctrl+w");
        desktop.awaitTitle("Unsaved Changes");
        desktop.xdotool("key Escape");
        desktop.awaitTitle(DIRTY);
        assertEquals(Fixture.text(), Files.readString(file));

        desktop.xdotool("key ctrl+q");
        desktop.awaitTitle("Unsaved Changes");
        desktop.xdotool("key Return");
        assertEquals(0, editor.waitFor());
        assertEquals(Fixture.text(0, 0, 1), Files.readString(file));
    }

    @Test
    void aSaveThatFailsKeepsTheWorkOpenUntilTheUserGivesItUp() throws Exception {
        openFixture();
        desktop.xdotool(at(0, 0) + " click 1");
        desktop.awaitTitle(DIRTY);
        Files.delete(file);
        Files.createDirectory(file);

        for (String close : List.of("ctrl+w", "ctrl+q")) {
            askToClose(close);
            desktop.xdotool("key Return");
            desktop.awaitTitle("Cannot Save Map");
            desktop.xdotool("key Return");
            desktop.awaitTitle(DIRTY);
        }

        desktop.xdotool("mousemove 1200 800 click 1");
        askToClose("ctrl+w");
        desktop.xdotool("key alt+n");
        desktop.awaitTitle("Tilewright");
    }

    @Test
    void eachBadFileGivesADialogInTurnAndTheEditorGoesOn() throws Exception {
        Files.writeString(file, Fixture.text().substring(0, 400));
        start("map.tmx", "absent.tmx");

        desktop.awaitTitle("Cannot Open Map");
        String first = desktop.xdotool("getactivewindow");
        desktop.xdotool("key Return");
        Await.until("another window", () -> !desktop.xdotool("getactivewindow").equals(first));
        desktop.awaitTitle("Cannot Open Map");
        desktop.xdotool("key Return");
        desktop.awaitTitle("Tilewright");
    }

    @Test
    void whatAnotherSyntaxLeavesOutIsToldOnce() throws Exception {
        Files.writeString(file, Fixture.text().replace("<map ", "<map unknown='1' "));
        openFixture();
        desktop.xdotool("key ctrl+shift+s");
        desktop.awaitTitle("Save Map As");
        desktop.xdotool("sleep 1 key ctrl+a type map.tmj");
        desktop.xdotool("sleep 1 key Return");
        desktop.awaitTitle("Parts Left Out");
        desktop.xdotool("key Return");
        desktop.awaitTitle("map.tmj - Tilewright");

        desktop.xdotool(at(0, 0) + " click 1");
        desktop.awaitTitle("*map.tmj - Tilewright");
        desktop.xdotool("key ctrl+s sleep 2");
        desktop.awaitTitle("map.tmj - Tilewright");
    }

    @Test
    void importingAgainAsksFirstAndThenReloadsTheOpenMap() throws Exception {
        openFixture();
        Path project = folder.resolve("game.ldtk");
        Files.writeString(project, Fixture.ldtkProject(0));
        importProject(project);
        desktop.awaitTitle("Hall.tmx - Tilewright");
        Await.until("the red level", () -> desktop.screen().boxOf(Fixture.RED, 0, CANVAS_END).width > 100);
        String first = Files.readString(folder.resolve("Hall.tmx"));

        Files.writeString(project, Fixture.ldtkProject(3));
        importProject(project);
        desktop.awaitTitle("Replace Files");
        desktop.xdotool("key Escape");
        desktop.awaitTitle("Hall.tmx - Tilewright");
        assertEquals(first, Files.readString(folder.resolve("Hall.tmx")));

        importProject(project);
        desktop.awaitTitle("Replace Files");
        desktop.xdotool("key alt+r");
        Await.until("the yellow level", () -> desktop.screen().boxOf(Fixture.YELLOW, 0, CANVAS_END).width > 100);
    }

    @Test
    void aFirstStartOffersAWritableCopyOfTheExample() throws Exception {
        start();
        desktop.awaitTitle("Tilewright");
        desktop.find("example");

        desktop.awaitTitle("island.tmx - Tilewright");
        Path copy = Launcher.home(folder).resolve("examples/island/island.tmx");
        assertEquals(
                -1, Files.mismatch(copy, Path.of(System.getProperty("project.root"), "examples/island/island.tmx")));
        assertTrue(Files.getPosixFilePermissions(copy).contains(PosixFilePermission.OWNER_WRITE));
    }

    private Process start(String... files) throws IOException {
        return desktop.start(Launcher.in(folder, files), folder.resolve("editor.log"));
    }

    /** Without the minimap, whose pixels could be taken for the map's. */
    private Process openFixture() throws Exception {
        Workspace.in(folder).prefer("overlays/org.tilewright.minimap=false");
        desktop.xdotool("mousemove 1300 880");
        Process editor = start("map.tmx");
        desktop.awaitTitle(CLEAN);
        Await.until("the whole map and its tileset", () -> {
            Screen screen = desktop.screen();
            Rectangle last = map;
            map = screen.boxOf(Fixture.GREEN, 0, CANVAS_END);
            return map.equals(last)
                    && map.width > (CANVAS_END - CANVAS_START) * 3 / 4
                    && Math.abs(map.width - 2 * map.height) < 4
                    && screen.rgb(centreOf(2, 1)) == Fixture.BLUE
                    && !screen.boxOf(Fixture.YELLOW, CANVAS_END, Integer.MAX_VALUE)
                            .isEmpty();
        });
        return editor;
    }

    /** The workbench ignores keys until it has wound up the last attempt, which nothing on the screen shows. */
    private void askToClose(String keys) throws Exception {
        desktop.pressUntil(keys, "Unsaved Changes");
    }

    /** Takes the world's name as it is offered. */
    private void importProject(Path project) throws Exception {
        desktop.xdotool("key alt+f sleep 1 key i");
        desktop.awaitTitle("Import LDtk Project");
        desktop.xdotool("sleep 1 type " + project);
        desktop.xdotool("sleep 1 key Return");
        desktop.awaitTitle("Save World As (Its Maps Go Beside It)");
        desktop.xdotool("sleep 1 key Return");
    }

    private void save(String expected) throws Exception {
        desktop.xdotool("key ctrl+s");
        Await.equal("the saved file", expected, () -> Files.readString(file));
        desktop.awaitTitle(CLEAN);
    }

    private void awaitColour(int rgb, int column, int row) throws Exception {
        Await.equal("cell " + column + "," + row, rgb, () -> desktop.screen().rgb(centreOf(column, row)));
    }

    private Point centreOf(int column, int row) {
        return Fixture.centreOf(map, column, row);
    }

    private String at(int column, int row) {
        return "mousemove " + centreOf(column, row).x + " " + centreOf(column, row).y;
    }
}
