package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Grid;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.registry.Argb;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Scene;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

/** Seams, bleeding and crispness at scales that are not 1. */
class ScalingTest {
    private static final int GREEN = 0xFF_00FF00;

    @TempDir
    Path folder;

    /** The tile is cut to its cell's shape, and lies between red neighbours on its sheet. */
    @ParameterizedTest
    @CsvSource({
        "orthogonal,16,16,''",
        "orthogonal,15,7,''",
        "isometric,32,16,''",
        "isometric,60,30,''",
        "staggered,32,16,''",
        "hexagonal,28,32,hexsidelength='16'"
    })
    void groundShowsNoSeamAndNoNeighbourAtAnyScale(String orientation, int width, int height, String attributes)
            throws IOException {
        String tileset = "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='cut.png'/></tileset>"
                .formatted(width, height);
        Path file = Tmx.write(
                folder,
                Tmx.map(200, 200, " " + attributes, tileset + Tmx.csvLayer(1, "", "2,".repeat(200 * 200)))
                        .replace("orthogonal", orientation)
                        .replace(
                                "tilewidth=\"8\" tileheight=\"8\"",
                                "tilewidth='" + width + "' tileheight='" + height + "'"));
        Tmx.writeSheet(folder.resolve("cut.png"), width, height, Tmx.COLOURS[0], GREEN, Tmx.COLOURS[0]);
        cutToCell(folder.resolve("cut.png"), Samples.read(file).grid());
        Scene scene = Scenes.of(Samples.read(file));

        for (double scale :
                new double[] {7.3, 3, 1.5, 1.25, 1, 0.9, 0.75, 0.5, 0.375, 0.3, 0.25, 0.137, 0.0625, 0.04, 0.02, 0.011
                }) {
            int side = (int) Math.min(80, 40 * height * scale);
            PixelPoint middle = scene.bounds().centre().times(scale);
            for (int pixel : Compositor.compose(
                    scene, scale, (long) middle.x() - side / 2, (long) middle.y() - side / 2, side, side)) {
                // Where four corners meet in one reduced pixel, a sixteenth may show through.
                assertTrue(
                        pixel >>> 24 >= (scale < 1 && !orientation.equals("orthogonal") ? 0xEE : 0xFF)
                                && (pixel & 0xFF_00FF) == 0,
                        () -> "%08X at %s".formatted(pixel, scale));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 1.5, 2, 7.3})
    void enlargedArtKeepsItsOwnColours(double scale) throws IOException {
        Scene scene = Scenes.of(chequered(4));
        int side = (int) (32 * scale);
        assertArrayEquals(
                new int[] {0xFF_000000, Argb.WHITE},
                Arrays.stream(Compositor.compose(scene, scale, 0, 0, side, side))
                        .distinct()
                        .sorted()
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.25, 0.2, 0.07, 0.01})
    void reducedArtIsItsAverageSoItCannotShimmer(double scale) throws IOException {
        for (int pixel : Compositor.compose(Scenes.of(chequered(200)), scale, 3, 5, 10, 10)) {
            assertEquals(0x80, pixel & 0xFF, 1);
        }
    }

    @Test
    void aTileFarLargerThanItsCellShowsWhenCellsAreSmallerThanAPixel() throws IOException {
        Tmx.writeSheet(folder.resolve("big.png"), 512, 512, GREEN);
        String tileset = "<tileset firstgid='1' tilewidth='512' tileheight='512'><image source='big.png'/></tileset>";
        Scene scene = Scenes.of(Samples.read(Tmx.write(folder, Tmx.map(1, 1, "", tileset + Tmx.csvLayer(1, "", "1")))));
        assertEquals(GREEN, Compositor.compose(scene, 1 / 64.0, 4, -4, 1, 1)[0]);
    }

    private TileMap chequered(int cells) throws IOException {
        Path file = Tmx.write(
                folder, Tmx.map(cells, cells, "", Tmx.TILESET + Tmx.csvLayer(1, "", "1,".repeat(cells * cells))));
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(i -> image.setRGB(i % 8, i / 8, (i + i / 8) % 2 == 0 ? 0 : Argb.WHITE));
        ImageIO.write(image, "png", folder.resolve("tiles.png").toFile());
        return Samples.read(file);
    }

    private static void cutToCell(Path sheet, Grid grid) throws IOException {
        BufferedImage image = ImageIO.read(sheet.toFile());
        Projection projection = new Projection(grid, 0, 0);
        PixelPoint corner = projection.cornerOf(4, 4);
        for (int y = 0; y < grid.tileHeight(); y++) {
            for (int x = 0; x < grid.tileWidth(); x++) {
                if (!projection
                        .cellAt(corner.x() + x + 0.501, corner.y() + y + 0.5)
                        .equals(new TilePoint(4, 4))) {
                    image.setRGB(grid.tileWidth() + x, y, 0);
                }
            }
        }
        ImageIO.write(image, "png", sheet.toFile());
    }
}
