package org.tilewright.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** The options of {@code render}, and worlds. */
class RenderOptionsTest {
    private static final int RED = Tmx.COLOURS[0];
    private static final int GREEN = Tmx.COLOURS[1];
    private static final int BLUE = Tmx.COLOURS[2];

    @TempDir
    Path folder;

    /** Each of five cells has one thing: a layer, a layer in a group, two objects, and an image. */
    @ParameterizedTest
    @CsvSource({
        "--scale=1,11111",
        "--hide-layer=l1,01111",
        "--hide-layer=Group,10111",
        "--show-layer=Group,01000",
        "--show-layer=L2 --show-layer=L1,11000",
        "--hide-tile-layers,00111",
        "--hide-object-layers,11001",
        "--hide-image-layers,11110",
        "--hide-object=A,11011",
        "--show-object=a,11101"
    })
    void layersAndObjectsAreChosenByNameOrKind(String options, String shown) throws IOException {
        Tmx.writeSheet(folder.resolve("one.png"), 8, 8, RED);
        Path map = Tmx.write(
                folder,
                Tmx.map(
                        5,
                        1,
                        "",
                        Tmx.TILESET + Tmx.csvLayer(1, "", "1,0,0,0,0")
                                + "<group name='Group'>" + Tmx.csvLayer(2, "", "0,1,0,0,0") + "</group>"
                                + "<objectgroup><object name='A' gid='1' x='16' y='8'/><object name='B' gid='1' x='24' y='8'/></objectgroup>"
                                + "<imagelayer offsetx='32'><image source='one.png'/></imagelayer>"));
        BufferedImage image = render(map, options);
        assertEquals(
                shown,
                IntStream.range(0, 5)
                        .mapToObj(cell -> image.getRGB(cell * 8 + 4, 4) == RED ? "1" : "0")
                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @CsvSource({
        "--show-layer=X,No layer is called",
        "--hide-object=X,No object is called",
        "--frames=-1,cannot be negative"
    })
    void aNameThatNothingHasIsRefused(String option, String cause) throws IOException {
        Product.Result result = run(animatedMap(), option);
        assertEquals(2, result.exit());
        assertTrue(result.err().contains(cause), result.err());
    }

    /** The times are tmxrasterizer's. */
    @ParameterizedTest
    @CsvSource({"0,0", "100,0", "101,1", "200,1", "201,0"})
    void animationsAdvance(int millis, int tile) throws IOException {
        assertEquals(
                Tmx.COLOURS[tile],
                render(animatedMap(), "--advance-animations=" + millis).getRGB(0, 0));
    }

    @Test
    void framesAreNumberedFiles() throws IOException {
        assertEquals(new Product.Result(0, "", ""), run(animatedMap(), "--frames=3 --frame-duration=60"));
        List<Integer> colours = new ArrayList<>();
        for (int frame = 0; frame < 3; frame++) {
            colours.add(ImageIO.read(folder.resolve("out" + frame + ".png").toFile())
                    .getRGB(0, 0));
        }
        assertEquals(List.of(RED, RED, GREEN), colours);
        assertFalse(Files.exists(folder.resolve("out.png")));
    }

    @ParameterizedTest
    @CsvSource({"--tilesize=4,8,4", "--tilesize=16,32,16", "--scale=0.31,4,1"})
    void theSizeIsTmxrasterizers(String option, int width, int height) throws IOException {
        Path map = Tmx.write(
                folder,
                Tmx.map(2, 1, "", Tmx.TILESET + Tmx.csvLayer(1, "", "1,2"))
                        .replaceFirst("tileheight=\"8\"", "tileheight='4'"));
        BufferedImage image = render(map, option);
        assertEquals(
                List.of(width, height, RED, GREEN),
                List.of(image.getWidth(), image.getHeight(), image.getRGB(0, 0), image.getRGB(width - 1, height - 1)));
    }

    @Test
    void antiAliasingSoftensATurnedTileOnly() throws IOException {
        Path map = Tmx.write(
                folder,
                Tmx.map(
                        4,
                        4,
                        "",
                        Tmx.TILESET + "<objectgroup><object gid='1' x='8' y='16' rotation='30'/></objectgroup>"));
        assertEquals(2, alphasIn(render(map, "--scale=1")));
        assertEquals(5, alphasIn(render(map, "-a")));
    }

    @Test
    void aWorldPlacesItsListedAndMatchedMapsAndWarnsOfAMissingOne() throws IOException {
        Files.move(
                Tmx.write(folder, Tmx.map(1, 1, "", Tmx.TILESET + Tmx.csvLayer(1, "", "1"))),
                folder.resolve("home.tmx"));
        Files.writeString(folder.resolve("m_2_1.tmx"), Tmx.map(1, 1, "", Tmx.TILESET + Tmx.csvLayer(1, "", "3")));
        Files.writeString(folder.resolve("m_9_9.tmx.bak"), "");
        Path world = Files.writeString(folder.resolve("all.world"), """
                {"maps": [{"fileName": "home.tmx", "x": -8, "y": 0}, {"fileName": "gone.tmx", "x": 99, "y": 0}],
                 "patterns": [{"regexp": "m_(\\\\d+)_(\\\\d+)", "multiplierX": 8, "multiplierY": 8, "offsetX": 4}], "type": "world"}
                """);
        Product.Result result = run(world, "--scale=1");
        assertEquals(0, result.exit());
        assertEquals(
                List.of("gone.tmx: No such file"),
                result.err()
                        .lines()
                        .map(line -> line.substring(line.indexOf("gone")))
                        .toList());
        BufferedImage image = ImageIO.read(folder.resolve("out.png").toFile());
        assertEquals(
                List.of(36, 16, RED, 0, BLUE),
                List.of(
                        image.getWidth(),
                        image.getHeight(),
                        image.getRGB(7, 7),
                        image.getRGB(27, 8),
                        image.getRGB(28, 8)));
    }

    @ParameterizedTest
    @CsvSource({"'',0", "halign='right',1", "valign='bottom',2", "halign='right' valign='bottom',3"})
    void textIsSetInItsColourAndCorner(String attributes, int quarter) throws IOException {
        String text = "<objectgroup><object width='80' height='80'><text color='#0000ff' bold='1' " + attributes
                + ">HH</text></object></objectgroup>";
        BufferedImage image = render(Tmx.write(folder, Tmx.map(10, 10, "", text)), "--scale=2");
        for (int each = 0; each < 4; each++) {
            int[] pixels = image.getRGB(each % 2 * 80, each / 2 * 80, 80, 80, null, 0, 80);
            assertEquals(each == quarter, Arrays.stream(pixels).anyMatch(pixel -> pixel != 0));
            assertEquals(each == quarter, Arrays.stream(pixels).anyMatch(pixel -> pixel == BLUE));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,false", "1,true"})
    void textWrapsOrElseIsCutOffAtItsBox(int wrap, boolean secondLine) throws IOException {
        String text = "<objectgroup><object width='40' height='60'><text wrap='" + wrap
                + "'>HH HH HH</text></object></objectgroup>";
        BufferedImage image = render(Tmx.write(folder, Tmx.map(10, 10, "", text)), "--scale=1");
        assertEquals(secondLine, alphasIn(image.getSubimage(0, 24, 40, 36)) > 1);
        assertEquals(1, alphasIn(image.getSubimage(40, 0, 40, 80)));
    }

    private static long alphasIn(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(pixel -> pixel >>> 24)
                .distinct()
                .count();
    }

    private Path animatedMap() throws IOException {
        String animation =
                "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' duration='100'/></animation></tile></tileset>";
        return Tmx.write(
                folder, Tmx.map(1, 1, "", Tmx.TILESET.replace("</tileset>", animation) + Tmx.csvLayer(1, "", "1")));
    }

    private BufferedImage render(Path map, String options) throws IOException {
        assertEquals(new Product.Result(0, "", ""), run(map, options));
        return ImageIO.read(folder.resolve("out.png").toFile());
    }

    private Product.Result run(Path map, String options) {
        return new Product().run("render", map, folder.resolve("out.png"), options.split(" "));
    }
}
