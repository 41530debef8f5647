package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tilewright.product.Desktop.CANVAS_END;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds a level from an empty window and a PNG with every tool, and has Tiled draw what was saved. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class WholeLevelTest {
    private static final int[] COLOURS = {Fixture.RED, Fixture.GREEN, Fixture.BLUE, Fixture.YELLOW};
    private static final int TILE = 32;
    private static final int COLUMNS = 30;
    private static final int ROWS = 20;
    private static final int EXAMPLE_ICON = 0x55A350;

    /** The top layer's corner, with a capital for a tile that is flipped or turned. */
    private static final String WALLS = """
            ........................
            .bbbbb..yyyyy...bbb.....
            ........y...y..bbbbb....
            .bbbbb..y...y..bbbbb....
            ........yyyyy..bbbbb....
            ................bbb.....
            ........................
            ..b.....................
            .b.b.....yy.....yy......
            ..b......yy.....yy......
            ........................
            .B.B.b..................
            """;

    @TempDir
    Path folder;

    private final Map<Integer, String> palette = new HashMap<>();
    private Desktop desktop;
    private Rectangle map = new Rectangle();

    @Test
    void fromAnEmptyWindowToALevelThatTiledDrawsAsWeDo() throws Exception {
        try (Desktop own = new Desktop(folder)) {
            desktop = own;
            startWithMapAndTileset();
            paintGround();
            addLayer("Walls");
            paintShapes();
            selectAndMove();
            turnStamps();
            desktop.xdotool("key ctrl+s");
            desktop.awaitTitle("level.tmx - Tilewright");
        }

        String saved = Files.readString(folder.resolve("level.tmx"));
        assertEquals(WALLS, cornerOf(saved, "Walls"));
        assertEquals(Set.of(2L), Set.copyOf(gidsOf(saved, "Tile Layer 1").subList(0, 14 * COLUMNS)));
        assertEquals(Set.of(1L, 2L), Set.copyOf(gidsOf(saved, "Tile Layer 1").subList(14 * COLUMNS, 16 * COLUMNS)));
        Workspace.in(folder).assertNothingLogged();

        ProcessBuilder tiled =
                new ProcessBuilder("tmxrasterizer", "level.tmx", "theirs.png").directory(folder.toFile());
        tiled.environment().put("QT_QPA_PLATFORM", "offscreen");
        assertArrayEquals(
                pixelsOf(tiled, "theirs.png"),
                pixelsOf(Launcher.in(folder, "render", "level.tmx", "ours.png"), "ours.png"));
    }

    private void startWithMapAndTileset() throws Exception {
        BufferedImage sheet = new BufferedImage(COLOURS.length * TILE, TILE, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < sheet.getWidth() * TILE; i++) {
            int x = i % sheet.getWidth();
            int y = i / sheet.getWidth();
            // A mark off both axes and diagonals shows every flip.
            sheet.setRGB(x, y, x % TILE / 5 == 1 && y / 5 == 2 ? 0xFFFFFF : COLOURS[x / TILE]);
        }
        ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());

        desktop.start(Launcher.in(folder), folder.resolve("editor.log"));
        desktop.awaitTitle("Tilewright");
        // A window that has just opened drops keys.
        desktop.awaitBox("the start page", EXAMPLE_ICON, Desktop.CANVAS_START, CANVAS_END);
        desktop.xdotool("key ctrl+n");
        desktop.awaitForm("New Map");
        enter("level");
        desktop.awaitTitle("level.tmx - Tilewright");
        Await.until("the empty map", () -> {
            // The minimap lies further right.
            map = desktop.screen().boxOf(Desktop.BARE_GROUND, Desktop.CANVAS_START, CANVAS_END / 2);
            map.width = map.height * COLUMNS / ROWS;
            return map.width > CANVAS_END - Desktop.CANVAS_START - 50;
        });
        desktop.xdotool("key alt+s n");
        desktop.awaitForm("New Tileset");
        desktop.xdotool("type " + folder.resolve("sheet.png"));
        desktop.awaitBox("the preview", Fixture.YELLOW, 0, Integer.MAX_VALUE);
        desktop.xdotool("key Return");
        desktop.awaitTitle("*level.tmx - Tilewright");
    }

    private void paintGround() throws Exception {
        findPalette();
        pick(Fixture.GREEN, Fixture.GREEN);
        step("mousemove 400 400 key f click 1", Fixture.GREEN, 1, 1);
        pick(Fixture.GREEN, Fixture.RED);
        desktop.xdotool("key p d " + drag(0, 14, 20, 15));
        desktop.awaitBox("random tiles", Fixture.RED, 0, CANVAS_END);
        desktop.xdotool("key d");
    }

    private void addLayer(String name) throws Exception {
        desktop.xdotool("key alt+l n t");
        enter(name);
        // The menu holds the pointer until it has closed.
        desktop.xdotool("key ctrl+s");
        Await.until(
                "the saved layer",
                () -> Files.readString(folder.resolve("level.tmx")).contains(name));
    }

    private void enter(String text) throws Exception {
        desktop.xdotool("type " + text);
        desktop.xdotool("key Return");
    }

    private void paintShapes() throws Exception {
        pick(Fixture.BLUE, Fixture.BLUE);
        step("key b " + drag(1, 1, 5, 1), Fixture.BLUE, 3, 1);
        step("key ctrl+1 l " + drag(1, 3, 5, 3), Fixture.BLUE, 3, 3);
        step("key c " + drag(15, 1, 19, 5), Fixture.BLUE, 17, 3);
        step("key b period period shift+b " + at(2, 8) + " click 1", Fixture.BLUE, 2, 7);
        step("key e comma comma " + at(2, 8) + " click 1", Fixture.GREEN, 2, 8);
        pick(Fixture.YELLOW, Fixture.YELLOW);
        step("key p o " + drag(8, 1, 12, 4), Fixture.YELLOW, 10, 4);
        step("key o " + drag(5, 8, 6, 9), Fixture.YELLOW, 6, 9);
    }

    private void selectAndMove() throws Exception {
        desktop.xdotool("key w " + at(5, 8) + " click 1 mousemove 1 1");
        Await.until("the selection", () -> (desktop.screen().rgb(centreOf(5, 8)) >> 16) < 0xC0);
        step("key v " + drag(5, 8, 9, 8) + " key ctrl+c", Fixture.GREEN, 5, 8);
        desktop.xdotool("key ctrl+v");
        // The selection's wash goes when the paste has become the stamp.
        step(at(24, 12), Fixture.YELLOW, 9, 8);
        step(at(17, 9) + " click 1", Fixture.YELLOW, 16, 8);

        pick(Fixture.RED, Fixture.RED);
        step("key b " + drag(20, 8, 22, 8) + " " + drag(22, 1, 22, 2), Fixture.RED, 22, 2);
        step("key r " + drag(20, 7, 21, 9) + " key Delete", Fixture.GREEN, 21, 8);
        step("key s " + at(22, 1) + " click 1 key Delete key r", Fixture.GREEN, 22, 8);
    }

    private void turnStamps() throws Exception {
        desktop.xdotool(at(1, 1) + " click 3");

        step("key x " + at(1, 11) + " click 1", Fixture.BLUE, 1, 11);
        step("key z " + at(3, 11) + " click 1", Fixture.BLUE, 3, 11);
        pick(Fixture.RED, Fixture.RED);
        desktop.xdotool(at(5, 11) + " key 1");
        Await.until("the stored stamp", () -> (desktop.screen().rgb(centreOf(5, 11)) & 0xFF) > 0x80);
        step("click 1", Fixture.BLUE, 5, 11);
    }

    /** Drags over the palette, from one tile to another. */
    private void pick(int first, int last) throws Exception {
        desktop.xdotool(palette.get(first) + " mousedown 1 " + palette.get(last) + " mouseup 1");
    }

    /** The wizard's preview has the same colours, but further up and left. */
    private void findPalette() throws Exception {
        Await.until("the palette", () -> {
            Rectangle green = desktop.screen().boxOf(Fixture.GREEN, CANVAS_END, Integer.MAX_VALUE);
            for (int i = 0; i < COLOURS.length; i++) {
                palette.put(
                        COLOURS[i],
                        "mousemove " + (green.x + green.width / 2 + (i - 1) * green.width) + " "
                                + (green.y + green.height / 2));
            }
            return green.width > 0 && Math.abs(green.width - green.height) < 3;
        });
    }

    /** Acts, takes the pointer out of the way, and waits for a cell's colour. */
    private void step(String actions, int colour, int column, int row) throws Exception {

        desktop.xdotool(actions);
        Await.equal("after " + actions, colour, () -> {
            // GTK drops a move that overtakes a click, so there is a new one each time.
            desktop.xdotool(at(26, 10) + " " + at(27, 10));
            return desktop.screen().rgb(centreOf(column, row));
        });
    }

    private String drag(int x1, int y1, int x2, int y2) {
        return at(x1, y1) + " mousedown 1 " + at(x2, y2) + " mouseup 1";
    }

    private String at(int column, int row) {
        return "mousemove " + centreOf(column, row).x + " " + centreOf(column, row).y;
    }

    private Point centreOf(int column, int row) {
        return new Point(
                map.x + (2 * column + 1) * map.width / (2 * COLUMNS), map.y + (2 * row + 1) * map.height / (2 * ROWS));
    }

    private int[] pixelsOf(ProcessBuilder drawing, String name) throws Exception {
        assertEquals(
                0,
                drawing.redirectErrorStream(true)
                        .redirectOutput(folder.resolve("draw.log").toFile())
                        .start()
                        .waitFor());
        return ImageIO.read(folder.resolve(name).toFile())
                .getRGB(0, 0, COLUMNS * TILE, ROWS * TILE, null, 0, COLUMNS * TILE);
    }

    private static List<Long> gidsOf(String map, String layer) {
        String csv = map.split("name=\"" + layer + "\"", -1)[1].split("</?data[^>]*>", -1)[1];
        return Arrays.stream(csv.split(","))
                .map(gid -> Long.valueOf(gid.strip()))
                .toList();
    }

    private static String cornerOf(String map, String layer) {
        List<Long> gids = gidsOf(map, layer);
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < WALLS.lines().count(); row++) {
            for (long gid : gids.subList(row * COLUMNS, row * COLUMNS + WALLS.indexOf('\n'))) {
                text.append((gid > COLOURS.length ? ".RGBY" : ".rgby").charAt((int) (gid & 0xFF)));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
