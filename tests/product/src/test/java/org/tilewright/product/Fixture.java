package org.tilewright.product;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A map of 20x10 green cells under an empty layer, but for one blue tile at 2,1. Its sheet is red, green, blue, yellow. */
final class Fixture {
    static final int RED = 0xE01010;
    static final int GREEN = 0x10C010;
    static final int BLUE = 0x1010E0;
    static final int YELLOW = 0xE0E010;
    static final int COLUMNS = 20;
    static final int ROWS = 10;

    private Fixture() {}

    static Path write(Path file) throws IOException {
        BufferedImage sheet = new BufferedImage(64, 16, BufferedImage.TYPE_INT_RGB);
        int[] colours = {RED, GREEN, BLUE, YELLOW};
        for (int i = 0; i < 64 * 16; i++) {
            sheet.setRGB(i % 64, i / 64, colours[i % 64 / 16]);
        }
        ImageIO.write(sheet, "png", file.resolveSibling("tiles.png").toFile());
        return Files.writeString(file, text());
    }

    /** The file's text after painting: each triple is a column, a row and a gid of the top layer. */
    static String text(int... painted) {
        int[] top = new int[COLUMNS * ROWS];
        top[COLUMNS + 2] = 3;
        for (int i = 0; i < painted.length; i += 3) {
            top[painted[i + 1] * COLUMNS + painted[i]] = painted[i + 2];
        }
        int[] ground = IntStream.generate(() -> 2).limit(top.length).toArray();
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
                 <!-- A comment that Tiled would drop. -->
                 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
                  <image source="tiles.png"/>
                 </tileset>
                %s%s</map>
                """.formatted(layer(1, "Ground", ground), layer(2, "Top", top));
    }

    /** Where the map is, once a new window shows it at 200%. Only its left is looked at, since the minimap lies right. */
    static Rectangle awaitOn(Desktop desktop) throws Exception {
        Rectangle map = new Rectangle();
        Await.until("the map", () -> {
            Rectangle left = desktop.screen().boxOf(GREEN, Desktop.CANVAS_START, Desktop.CANVAS_END / 2);
            // The grid darkens its first row and column.
            map.setBounds(left.x - 1, left.y - 1, 2 * (left.height + 2), left.height + 2);
            return map.height == 2 * 16 * ROWS;
        });
        return map;
    }

    /** Of a cell, when the whole map fills {@code map} on the screen. */
    static Point centreOf(Rectangle map, int column, int row) {
        return new Point(
                map.x + (2 * column + 1) * map.width / (2 * COLUMNS), map.y + (2 * row + 1) * map.height / (2 * ROWS));
    }

    /** One level of one cell, which holds this tile of the same sheet. */
    static String ldtkProject(int tile) {
        return """
                {"defs": {
                  "layers": [{"uid": 1, "identifier": "Floor"}],
                  "tilesets": [{"uid": 2, "identifier": "Sheet", "relPath": "tiles.png",
                    "pxWid": 64, "pxHei": 16, "tileGridSize": 16}]},
                 "levels": [{"identifier": "Hall", "pxWid": 16, "pxHei": 16, "layerInstances": [
                  {"__identifier": "Floor", "__type": "Tiles", "__cWid": 1, "__cHei": 1, "__gridSize": 16,
                   "__tilesetDefUid": 2, "layerDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [%d, 0]}]}]}]}
                """.formatted(16 * tile);
    }

    private static String layer(int id, String name, int[] gids) {
        String csv = IntStream.range(0, gids.length)
                .mapToObj(i -> (i % COLUMNS == 0 ? "\n" : "") + gids[i])
                .collect(Collectors.joining(","));
        return " <layer id=\"" + id + "\" name=\"" + name + "\" width=\"20\" height=\"10\">\n  <data encoding=\"csv\">"
                + csv + "\n</data>\n </layer>\n";
    }
}
