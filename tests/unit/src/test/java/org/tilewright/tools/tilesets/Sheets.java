package org.tilewright.tools.tilesets;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.tilewright.testing.Tmx;

/** Images, tilesets and maps in a folder. */
record Sheets(Path folder) {
    static final int TILE = 8;

    /** Each tile is of one colour that depends only on its column and row. */
    Path image(String name, int columns, int rows) throws IOException {
        BufferedImage image = new BufferedImage(columns * TILE, rows * TILE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colourAt(x / TILE, y / TILE));
            }
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    static int colourAt(int column, int row) {
        return 0xFF00_0000 | column << 16 | row << 8 | (column * 97 + row * 57) & 0xFF;
    }

    /** Three columns and two rows of tiles.png. Tile 4 has a class, an animation and a terrain. */
    static String tileset() {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="6" columns="3">
                 <!-- A comment. -->
                 <image source="tiles.png" width="24" height="16"/>
                 <tile id="4" type="water">
                  <animation>
                   <frame tileid="4" duration="100"/>
                   <frame tileid="5" duration="100"/>
                  </animation>
                 </tile>
                 <wangsets>
                  <wangset name="shore" type="corner" tile="3">
                   <wangcolor name="sand" color="#ff0000" tile="5" probability="1"/>
                   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
                  </wangset>
                 </wangsets>
                </tileset>
                """;
    }

    Path writeTileset() throws IOException {
        image("tiles.png", 3, 2);
        return Files.writeString(folder.resolve("tiles.tsx"), tileset());
    }

    /** Tiles 0, 4 (flipped) and 5 in a locked layer within a group, and tile 3 as an object, beside a plain object. */
    Path writeMap(String name) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                Tmx.map(
                        3,
                        1,
                        "",
                        "<tileset firstgid='1' source='tiles.tsx'/><group id='5'>"
                                + Tmx.csvLayer(1, " locked='1'", "1,2147483653,6")
                                + "</group><objectgroup id='2' name='things'><object id='1' gid='4' x='0' y='8' width='8' height='8'/><object id='2' x='1' y='1'/></objectgroup>"));
    }
}
