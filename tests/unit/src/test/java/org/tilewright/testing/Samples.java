package org.tilewright.testing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Seeded maps of 40x30 cells that use all that a tile layer can, with art in which every pixel counts. */
public final class Samples {
    public static final int GROUND = 1;
    public static final int PROPS = 2;
    public static final int COLUMNS = 40;
    public static final int ROWS = 30;
    /** Tile 1 of the sheet is animated, and tile 9 has no image. */
    private static final String TILESETS = """
            <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>
             <tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='3' duration='50'/></animation></tile>
            </tileset>
            <tileset firstgid='5' tilewidth='24' tileheight='37'><tileoffset x='-3' y='5'/><image source='tall.png'/></tileset>
            <tileset firstgid='7' tilewidth='8' tileheight='8' tilerendersize='grid' fillmode='preserve-aspect-fit'>
             <tile id='0'><image source='tall.png'/></tile><tile id='1'><image source='small.png'/></tile>
            </tileset>
            <tileset firstgid='9' tilewidth='16' tileheight='16'><image source='none.png' width='16' height='16'/></tileset>
            """;

    private static final int TILES = 9;

    private Samples() {}

    /** {@code shape} is an orientation, perhaps with the axis or the render order after a space. */
    public static TileMap map(Path folder, String shape, String propsAttributes, String between) throws IOException {
        Random random = new Random(1);
        writeNoise(folder.resolve("sheet.png"), 64, 16, random, false);
        writeNoise(folder.resolve("tall.png"), 48, 37, random, true);
        writeNoise(folder.resolve("small.png"), 5, 3, random, true);
        String[] words = shape.split(" ");
        String attributes = " backgroundcolor='#506070' skewx='4' skewy='-2' hexsidelength='8'"
                + (words.length == 1
                        ? ""
                        : (words[1].length() == 1 ? " staggeraxis='" : " renderorder='") + words[1] + "'");
        String layers = layer(GROUND, "", random, 4, 1)
                + between
                + layer(PROPS, propsAttributes, random, TILES, 0.15)
                + layer(3, " opacity='0.6' tintcolor='#80ffc0' offsetx='-5.5' offsety='3'", random, TILES, 0.05);
        String text = Tmx.map(COLUMNS, ROWS, attributes, TILESETS + layers)
                .replace("orthogonal", words[0])
                .replace("tilewidth=\"8\" tileheight=\"8\"", "tilewidth=\"16\" tileheight=\"16\"");
        return read(Files.writeString(folder.resolve("map.tmx"), text));
    }

    public static TileMap read(Path file) throws IOException {
        try (MapDocument document = new Product().open(file)) {
            return document.map();
        }
    }

    /** With a few rectangles filled or erased. */
    public static TileMap edited(TileMap map, Random random) {
        TileMap edited = map;
        for (int edit = 0; edit < 6; edit++) {
            long cell = random.nextInt(4) == 0
                    ? Cell.EMPTY
                    : Cell.of(1 + random.nextInt(3), random.nextInt(2)) | (long) random.nextInt(8) << 29;
            TileRect area = new TileRect(
                    random.nextInt(COLUMNS), random.nextInt(ROWS), 1 + random.nextInt(14), 1 + random.nextInt(3));
            edited = filled(
                    edited, 1 + random.nextInt(3), area.intersection(map.grid().area()), cell);
        }
        return edited;
    }

    public static TileMap filled(TileMap map, int layerId, TileRect area, long cell) {
        long[] cells = new long[(int) area.cellCount()];
        Arrays.fill(cells, cell);
        TileLayer layer = map.tileLayer(layerId);
        return map.with(
                layer.withCells(layer.cells().toBuilder().write(area, cells).build()));
    }

    /** Random colours, and if {@code clear}, random opacities too. */
    public static void writeNoise(Path file, int width, int height, Random random, boolean clear) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, random.nextInt(1 << 24) | (clear ? random.nextInt(4) * 85 : 0xFF) << 24);
        }
        ImageIO.write(image, "png", file.toFile());
    }

    private static String layer(int id, String attributes, Random random, int tiles, double share) {
        return Tmx.csvLayer(
                id,
                attributes,
                IntStream.range(0, COLUMNS * ROWS)
                        .mapToObj(i -> random.nextDouble() < share
                                ? Integer.toUnsignedString(1 + random.nextInt(tiles) | random.nextInt(16) << 28)
                                : "0")
                        .collect(Collectors.joining(",")));
    }
}
