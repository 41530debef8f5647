package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Computed pixels of orientations, objects, image layers and blend modes. */
class FiguresTest {
    private static final int RED = Tmx.COLOURS[0];
    private static final int GREEN = Tmx.COLOURS[1];
    private static final int BLUE = Tmx.COLOURS[2];
    private static final int YELLOW = Tmx.COLOURS[3];

    /** Tile 5 is red on the left and green on the right. */
    private static final String HALVES =
            "<tileset firstgid='5' tilewidth='16' tileheight='8'><image source='tiles.png'/></tileset>";

    @TempDir
    Path folder;

    /** The layer is 0.2, 0.8 and 0.4, over 0.6, 0.6 and 0.2. */
    @ParameterizedTest
    @CsvSource({
        "normal,33CC66",
        "add,CCFF99",
        "multiply,1F7A14",
        "screen,ADEB85",
        "darken,339933",
        "lighten,99CC66",
        "difference,663333",
        "exclusion,8F7070",
        "color-dodge,BFFF55",
        "color-burn,008000",
        "hard-light,3DD629",
        "overlay,5CD629",
        "soft-light,74B42B"
    })
    void blendModes(String mode, String rgb) throws IOException {
        Tmx.writeSheet(folder.resolve("two.png"), 8, 8, 0xFF_999933, 0xFF_33CC66);
        String body = Tmx.TILESET.replace("tiles.png", "two.png")
                + Tmx.csvLayer(1, "", "1,0")
                + Tmx.csvLayer(2, " mode='" + mode + "'", "2,2");

        BufferedImage image = render(Tmx.map(2, 1, "", body));

        int expected = 0xFF00_0000 | HexFormat.fromHexDigits(rgb);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            assertEquals((expected >>> shift) & 0xFF, (image.getRGB(4, 4) >>> shift) & 0xFF, 1);
        }
        assertEquals(0xFF_33CC66, image.getRGB(12, 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "isometric||16x16|5,1|13,5|1,5|8,9",
                "staggered|staggeraxis='y'|20x12|1,1|9,3|5,5|13,5",
                "staggered|staggeraxis='x' staggerindex='even'|12x20|5,5|5,1|5,13|9,9",
                "hexagonal|staggeraxis='x' hexsidelength='4'|14x20|1,1|7,5|1,9|7,13",
                "oblique|skewx='4' skewy='2'|24x20|5,1|13,3|9,9|17,11"
            })
    void cellsLieAndOverlapAsTheOrientationSays(
            String orientation, String attributes, String size, String red, String green, String blue, String yellow)
            throws IOException {
        String map = Tmx.map(
                2, 2, " " + Objects.requireNonNullElse(attributes, ""), Tmx.TILESET + Tmx.csvLayer(1, "", "1,2,3,4"));

        BufferedImage image = render(map.replace("orthogonal", orientation));

        assertEquals(size, image.getWidth() + "x" + image.getHeight());
        assertEquals(List.of(RED, GREEN, BLUE, YELLOW), pixelsAt(image, red, green, blue, yellow));
    }

    @Test
    void aHexagonTurnsAboutItsMiddle() throws IOException {
        long turnedBy120 = 5 + Cell.TURN_120;
        String map = Tmx.map(
                1,
                1,
                " hexsidelength='8'",
                HALVES + Tmx.csvLayer(1, " offsety='8'", String.valueOf(turnedBy120))
                        + "<layer offsetx='16' offsety='20'/>");

        BufferedImage image = render(map.replace("orthogonal", "hexagonal"));

        assertEquals(List.of(RED, GREEN, 0), pixelsAt(image, "10,7", "5,16", "1,9"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gid='5'|16,8|31,15|15,8",
                "gid='2147483653'|31,8|16,15|16,16",
                "gid='5' width='8' height='16'|16,0|23,15|24,15",
                "gid='5' rotation='90'|16,16|23,31|24,16",
                "template='t.tx' rotation='180'|15,16|8,19|7,16"
            })
    void tileObjects(String attributes, String red, String green, String nothing) throws IOException {
        Files.writeString(folder.resolve("t.tsx"), HALVES.replace("firstgid='5'", ""));
        Files.writeString(
                folder.resolve("t.tx"),
                "<template><tileset firstgid='1' source='t.tsx'/><object gid='1' width='8' height='4'/></template>");

        BufferedImage image = render(
                Tmx.map(4, 4, "", HALVES + "<objectgroup><object x='16' y='16' " + attributes + "/></objectgroup>"));

        assertEquals(List.of(RED, GREEN, 0), pixelsAt(image, red, green, nothing));
    }

    @ParameterizedTest
    @CsvSource({"topdown,0", "index,1"})
    void objectsAreDrawnFromTheTopDownOrAsListed(String order, int tileOnTop) throws IOException {
        String objects = "<object gid='1' y='10'/><object gid='2' y='8'/><object gid='3' y='12' visible='0'/>";

        BufferedImage image = render(Tmx.map(
                2, 2, "", Tmx.TILESET + "<objectgroup draworder='" + order + "'>" + objects + "</objectgroup>"));

        assertEquals(Tmx.COLOURS[tileOnTop], image.getRGB(4, 5));
    }

    @Test
    void aShapeIsAShadedOutlineInItsLayersColour() throws IOException {
        String objects =
                "<object x='2' y='2' width='10' height='6'/><object y='12' width='20' height='20'><ellipse/></object>";

        BufferedImage image = render(Tmx.map(4, 4, "", "<objectgroup color='#ff0000'>" + objects + "</objectgroup>"));

        assertEquals(
                List.of(RED, RED, 0x28_FF0000, 0, 0x28_FF0000, 0),
                pixelsAt(image, "5,2", "12,4", "5,5", "14,5", "8,20", "19,31"));
    }

    @Test
    void anImageLayerWidensThePictureUnlessItRepeats() throws IOException {
        String layer = "<imagelayer offsetx='-4' %s><image source='tiles.png'/></imagelayer>";

        assertEquals(32, render(Tmx.map(1, 2, "", layer.formatted(""))).getWidth());
        BufferedImage repeating = render(Tmx.map(8, 2, "", layer.formatted("repeatx='1'")));
        assertEquals(List.of(RED, YELLOW, RED, 0), pixelsAt(repeating, "0,0", "31,7", "32,0", "32,8"));
    }

    private static List<Integer> pixelsAt(BufferedImage image, String... places) {
        return Stream.of(places)
                .map(place -> place.split(","))
                .map(at -> image.getRGB(Integer.parseInt(at[0]), Integer.parseInt(at[1])))
                .toList();
    }

    private BufferedImage render(String map) throws IOException {
        Path image = folder.resolve("out.png");
        assertEquals(new Product.Result(0, "", ""), new Product().run("render", Tmx.write(folder, map), image));
        return ImageIO.read(image.toFile());
    }
}
