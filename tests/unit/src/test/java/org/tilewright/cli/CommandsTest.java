package org.tilewright.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class CommandsTest {
    private static final String MAP = Tmx.map(
            3,
            2,
            "",
            Tmx.TILESET + Tmx.csvLayer(1, "", "1,2,3,\n4,0,1")
                    + "<group name='\"G\"' locked='1'><layer name='inner' visible='0'/></group>"
                    + "<objectgroup name='things'/><layer name='twin'/><layer name='twin'/>");

    private final Product product = new Product();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeMap() throws IOException {
        file = Tmx.write(folder, MAP);
    }

    @Test
    void infoDescribesTheMap() {
        assertEquals(
                """
                map.tmx: orthogonal, 3x2 cells of 8x8 px
                Tilesets:
                  tiles: 4 tiles of 8x8 px, first gid 1, embedded
                Layers, bottom to top:
                  L1: tile layer, 5 cells filled
                  "G": group layer, locked
                    inner: tile layer, 0 cells filled, hidden
                  things: object layer
                  twin: tile layer, 0 cells filled
                  twin: tile layer, 0 cells filled
                """.lines().toList(), product.run("info", file).out().lines().toList());
        assertTrue(product.run("info", file, "--json")
                .out()
                .replaceAll("\\s", "")
                .contains("{\"name\":\"\\\"G\\\"\",\"kind\":\"group\",\"visible\":true,\"locked\":true,\"layers\":[{"));
    }

    @Test
    void infoOnATilesetNamesTheCommandThatReadsIt() throws IOException {
        Path tileset = Files.writeString(folder.resolve("a.tsx"), "<tileset/>");

        Product.Result result = product.run("info", tileset);

        assertTrue(result.exit() == 2 && result.err().contains("'tilewright check'"), result.err());
        assertFalse(product.run("info", Files.writeString(file, "<map")).err().contains("'tilewright convert'"));
    }

    @Test
    void paintWritesToTheOutputOrElseInPlace() throws IOException {
        Path copy = folder.resolve("copy.tmx");
        product.run("paint", file, "--layer=L1", "--rect=1,0,2,2", "--tile=3221225474", "-o", copy);
        assertEquals(MAP, Files.readString(file));
        assertEquals(MAP.replace("1,2,3,\n4,0,1", "1,X,X,\n4,X,X".replace("X", "3221225474")), Files.readString(copy));

        product.run("paint", file, "--layer", "L1", "--rect", "0,1,1,1", "--tile", "0");
        assertEquals(MAP.replace("4,0,1", "0,0,1"), Files.readString(file));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "nope|0,0,1,1|1|No layer is called \"nope\"; the map has \"L1\",",
                "things|0,0,1,1|1|Layer \"things\" is not a tile layer",
                "inner|0,0,1,1|1|Layer \"inner\" is locked",
                "twin|0,0,1,1|1|2 tile layers are called \"twin\"",
                "L1|2,0,2,1|1|Rectangle 2,0,2,1 reaches outside layer \"L1\"",
                "L1|0,0,0,1|1|'0,0,0,1' is not X,Y,W,H",
                "L1|0,0,1,1|5|Tileset \"tiles\" has no tile 4",
                "L1|0,0,1,1|-1|A tile number runs from 0 to 4294967295"
            })
    void aRefusedPaintExitsTwoAndChangesNothing(String layer, String rect, String tile, String cause)
            throws IOException {
        Product.Result result = product.run("paint", file, "--layer=" + layer, "--rect=" + rect, "--tile=" + tile);

        assertEquals(2, result.exit());
        assertTrue(result.err().contains(cause), result.err());
        assertEquals(MAP, Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "crlf-in-csv",
                "decimal-comma-locale",
                "doctype-line",
                "flipped-gid-overflow",
                "image-collection-id-gaps",
                "margin-spacing-columns",
                "missing-tileset-resave",
                "multiline-string-property",
                "negative-chunk-coordinates"
            })
    void convertKeepsEveryByte(String name) throws IOException {
        Path map = Files.copy(Tmx.caseMap(name), folder.resolve("case.tmx"));

        assertEquals(0, product.run("convert", map, folder.resolve("out.tmx")).exit());

        assertArrayEquals(Files.readAllBytes(map), Files.readAllBytes(folder.resolve("out.tmx")));
    }

    @Test
    void renderDoesNotOverwriteTheMapsOwnArt() throws IOException {
        Path art = folder.resolve("tiles.png");
        byte[] before = Files.readAllBytes(art);

        Product.Result result = product.run("render", file, art);

        assertTrue(result.exit() == 2 && result.err().contains("This is the art of tileset"), result.err());
        assertArrayEquals(before, Files.readAllBytes(art));
    }

    @Test
    void helpVersionAndSlips() {
        assertEquals("tilewright 1.2.3", product.run("--version").out().strip());
        assertTrue(product.run("help").out().contains("Usage: tilewright [FILE...]"));
        assertTrue(product.run("paint", "--help").out().contains("--rect=X,Y,W,H"));
        Product.Result slip = product.run("rendr", file);
        assertEquals(2, slip.exit());
        assertTrue(slip.err().contains("tilewright render"), slip.err());
    }
}
