package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Bad JSON, files past the limits, and what a format cannot hold. */
class RefusalsTest {
    private static final String GOOD = """
            {"type":"map","width":2,"height":2,"tilewidth":8,"tileheight":8,
            "tilesets":[{"firstgid":1,"image":"tiles.png","tilewidth":8,"tileheight":8}],
            "layers":[{"name":"L","type":"tilelayer",
            "data":[1,2,
            3,4]}]}
            """;

    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "3,4]|3]|5|Layer \"L\" has 3 cells, but its size of 2x2 needs 4",
                "3,4]|3,-4]|5|Expected a tile number",
                "3,4]|3,4.5]|5|Expected a comma",
                "3,4]|3,4,]|5|Not valid JSON",
                "3,4]|<<<<<<< HEAD|5|unresolved git conflict marker",
                "4]}]}|4]}|6|cut short",
                "tilelayer|cloud|3|Unknown layer type \"cloud\"",
                "\"name\"|\"encoding\":\"base64\",\"name\"|4|\"data\" must be a list of tile numbers, or text if",
                "\"data\":[|\"encoding\":\"base64\",\"data\":\"A!\",\"x-y\":[|4|base64 layer data is damaged",
                "\"width\":2|\"width\":[2]|1|The width of this map must be a number",
                "\"width\":2,||1|This map has no width",
                "\"map\"|\"tileset\"|1|Expected a Tiled map, but found a tileset",
                "\"name\":\"L\"|\"width\":262144,\"height\":262144|3|Past a limit: the layers have more than 4294967296 cells"
            })
    void badJsonNamesFileLineAndCause(String good, String bad, int line, String cause) throws IOException {
        assertRefused(write("a.tmj", GOOD.replace(good, Objects.requireNonNullElse(bad, ""))), line, cause);
    }

    @Test
    void deepNestingIsPastALimit() throws IOException {
        assertRefused(write("a.tmx", Tmx.map(1, 1, "", "<group>".repeat(100_000))), 3, "Past a limit");
        assertRefused(write("a.tmj", "{\"layers\":[".repeat(100_000)), 1, "Past a limit");
    }

    @Test
    void aLayerWithoutDataCountsTowardsTheLimit() throws IOException {
        assertRefused(write("a.tmx", Tmx.map(262_144, 262_144, "", "<layer/>")), 3, "Past a limit");
    }

    @Test
    void dataThatUnpacksToMoreThanItsLayerIsRefused() throws IOException {
        String layer = "<layer name='L'>" + Tmx.data("gzip", new int[1 << 22]) + "</layer>";

        assertRefused(write("a.tmx", Tmx.map(600, 600, "", layer)), 4, "has more than 360000 cells");
    }

    @Test
    void aConflictBetweenWholeElementsIsNamedAsOne() throws IOException {
        String body = "<<<<<<< HEAD\n<layer name='a'/>\n=======\n<layer name='b'/>\n>>>>>>> theirs\n";

        assertRefused(write("a.tmx", Tmx.map(1, 1, "", body)), 3, "unresolved git conflict marker");
    }

    @Test
    void noEntityIsExpanded() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden");
        String doctype = "<!DOCTYPE map [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>\n<map ";
        String text = Tmx.map(1, 1, "", "<properties><property name='a'>&e;</property></properties>");

        assertRefused(write("a.tmx", text.replace("<map ", doctype)), 4, "entity \"e\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.tmj|b.tmx|{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"class\":\"a\\u0001\"}|XML cannot hold the character U+0001",
                "a.tsx|b.tsj|<tileset><tile id='0'><image><data encoding='base64'>AAAA</data></image></tile></tileset>|JSON cannot hold an embedded image",
                "a.tsx|b.tmx|<tileset/>|This name is for a map; tilesets are"
            })
    void whatAFormatCannotHoldLeavesTheOldFileWhole(String from, String to, String text, String cause)
            throws IOException {
        Path old = write(to, "old");

        Product.Result result = product.run("convert", write(from, text), old);

        assertEquals(2, result.exit());
        assertTrue(result.err().contains(old + ": " + cause), result.err());
        assertEquals("old", Files.readString(old));
    }

    @Test
    void aMissingFolderIsNamedAsOne() throws IOException {
        String error = product.run("convert", write("a.tmj", GOOD), folder.resolve("no/b.tmx"))
                .err();

        assertTrue(error.contains("b.tmx: Its folder does not exist"), error);
    }

    private void assertRefused(Path file, int line, String cause) {
        Product.Result result = product.run("info", file);

        assertEquals(2, result.exit());
        assertTrue(
                result.err().startsWith("tilewright: " + file + ":" + line + ": ")
                        && result.err().contains(cause),
                result.err());
    }

    private Path write(String name, String text) throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        return Files.writeString(folder.resolve(name), text);
    }
}
