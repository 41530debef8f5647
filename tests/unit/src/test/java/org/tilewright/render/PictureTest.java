package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** The pixels that {@code render} writes. */
class PictureTest {
    private static final int RED = Tmx.COLOURS[0];
    private static final int GREEN = Tmx.COLOURS[1];

    @TempDir
    Path folder;

    @Test
    void flipsApplyTheDiagonalFirst() throws IOException {
        BufferedImage image = render(Tmx.caseMap("flipped-gid-overflow"));
        int[][] whiteAndBlack = {
            {0, 0, 1, 0},
            {7, 0, 6, 0},
            {0, 7, 1, 7},
            {7, 7, 6, 7},
            {0, 0, 0, 1},
            {7, 0, 7, 1},
            {0, 7, 0, 6},
            {7, 7, 7, 6}
        };
        for (int cell = 0; cell < 8; cell++) {
            int[] at = whiteAndBlack[cell];
            assertEquals(0xFF_FFFFFF, image.getRGB(cell % 4 * 8 + at[0], cell / 4 * 8 + at[1]), "cell " + cell);
            assertEquals(0xFF_000000, image.getRGB(cell % 4 * 8 + at[2], cell / 4 * 8 + at[3]), "cell " + cell);
        }
    }

    @Test
    void theMarginCountsOnceAndNoGutterShows() throws IOException {
        Path map = Tmx.caseMap("margin-spacing-columns");
        BufferedImage sheet = ImageIO.read(map.resolveSibling("tiles.png").toFile());
        BufferedImage image = render(map);
        for (int tile = 0; tile < 6; tile++) {
            assertArrayEquals(
                    sheet.getRGB(2 + tile % 3 * 9, 2 + tile / 3 * 9, 8, 8, null, 0, 8),
                    image.getRGB(tile % 3 * 8, tile / 3 * 8, 8, 8, null, 0, 8));
        }
    }

    @Test
    void aCollectionMayHaveGapsInItsIds() throws IOException {
        Path map = Tmx.caseMap("image-collection-id-gaps");
        BufferedImage image = render(map);
        List<String> files = List.of("prop2.png", "prop3.png", "prop9.png", "tiles.png");
        for (int cell = 0; cell < 4; cell++) {
            assertEquals(
                    ImageIO.read(map.resolveSibling(files.get(cell)).toFile()).getRGB(4, 4),
                    image.getRGB(cell * 8 + 4, 4));
        }
    }

    @Test
    void anInfiniteMapIsDrawnFromItsFirstChunk() throws IOException {
        Path map = Tmx.caseMap("negative-chunk-coordinates");
        BufferedImage image = render(map);

        assertEquals(List.of(256, 256), List.of(image.getWidth(), image.getHeight()));
        assertEquals(ImageIO.read(map.resolveSibling("tiles.png").toFile()).getRGB(4, 4), image.getRGB(124, 124));
        assertEquals(0, image.getRGB(116, 124));
    }

    @Test
    void groupsPassDownOpacityTintOffsetAndVisibility() throws IOException {
        String layers = Tmx.csvLayer(1, "", "1") + "<group opacity='0.5' offsetx='2' tintcolor='#00ff00'>"
                + Tmx.csvLayer(2, " offsetx='2'", "4") + "</group><group visible='0'>" + Tmx.csvLayer(3, "", "3")
                + "</group>";

        BufferedImage image = render(Tmx.write(folder, Tmx.map(1, 1, "", Tmx.TILESET + layers)));

        assertEquals(12, image.getWidth());
        assertEquals(
                List.of(RED, 0xFF_7F8000, 0x80_00FF00),
                List.of(image.getRGB(3, 0), image.getRGB(4, 0), image.getRGB(8, 0)));
    }

    @ParameterizedTest
    @CsvSource({"right-down,false", "right-up,true"})
    void tallTilesOverhangUpwardsInRenderOrder(String order, boolean upperOnTop) throws IOException {
        Tmx.writeSheet(folder.resolve("tall.png"), 8, 12, RED, GREEN);
        String tileset = "<tileset firstgid='1' tilewidth='8' tileheight='12'><image source='tall.png'/></tileset>";

        BufferedImage image = render(
                Tmx.write(folder, Tmx.map(1, 2, " renderorder='" + order + "'", tileset + Tmx.csvLayer(1, "", "1,2"))));

        assertEquals(
                List.of(RED, upperOnTop ? RED : GREEN, GREEN),
                List.of(image.getRGB(0, 3), image.getRGB(0, 4), image.getRGB(0, 8)));
    }

    @Test
    void greyImagesKeepTheirShadesAndTheTransparentColourGoes() throws IOException {
        Path map = Tmx.write(
                folder,
                Tmx.map(1, 1, "", Tmx.TILESET.replace("<image", "<image trans='000000'") + Tmx.csvLayer(1, "", "1")));
        BufferedImage grey = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(grey, "png", folder.resolve("tiles.png").toFile());

        BufferedImage image = render(map);

        assertEquals(List.of(0xFF_404040, 0), List.of(image.getRGB(0, 0), image.getRGB(1, 0)));
    }

    @ParameterizedTest
    @CsvSource({"--scale=0.3,38", "--tilesize=13,208", "--size=5,5", "--size=999,128"})
    void noScaleLeavesASeam(String option, int side) throws IOException {
        Path map = Tmx.write(folder, Tmx.map(16, 16, "", Tmx.TILESET + Tmx.csvLayer(1, "", "2,".repeat(256))));

        BufferedImage image = render(map, option);

        assertEquals(side, image.getWidth());
        assertArrayEquals(
                new int[] {GREEN},
                Arrays.stream(image.getRGB(0, 0, side, side, null, 0, side))
                        .distinct()
                        .toArray());
    }

    @Test
    void tilesSmallerThanAPixelAreAveraged() throws IOException {
        Path map = Tmx.write(folder, Tmx.map(2, 2, "", Tmx.TILESET + Tmx.csvLayer(1, "", "1,1,1,3")));

        assertEquals(0xFF_BF0040, render(map, "--size=1").getRGB(0, 0));
    }

    private BufferedImage render(Path map, String... options) throws IOException {
        Path image = folder.resolve("out.png");
        Product.Result result = new Product().run("render", map, image, options);
        assertEquals(0, result.exit(), result.err());
        return ImageIO.read(image.toFile());
    }
}
