package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class CsvExportTest {
    @TempDir
    Path folder;

    @Test
    void loneLayerGoesToTheTargetWithLocalIdsAndSignedFlips() throws IOException {
        String tileset = Tmx.TILESET.replace("\"1\"", "\"11\"");
        Product.Result result = export(2, 2, "", tileset + Tmx.csvLayer(1, "", "11,0,2147483660,1073741837"));
        assertEquals(Map.of("level.csv", "0,-1\n-2147483647,1073741826\n"), written());
        assertEquals("", result.err());
    }

    @Test
    void tallLayerKeepsEveryRow() throws IOException {
        String gids = IntStream.range(0, 37).mapToObj(y -> "0," + (y % 3 + 1)).collect(Collectors.joining(","));
        export(2, 37, "", Tmx.TILESET + Tmx.csvLayer(1, "", gids));
        String rows = IntStream.range(0, 37).mapToObj(y -> "-1," + y % 3 + "\n").collect(Collectors.joining());
        assertEquals(Map.of("level.csv", rows), written());
    }

    @Test
    void severalLayersAreNamedAfterTheirGroupsAndThemselves() throws IOException {
        export(1, 1, "", Tmx.TILESET + layer("Ground", 1) + "<group name=\"Up\">" + layer("Roof top", 2) + "</group>");
        assertEquals(Map.of("level_Ground.csv", "0\n", "level_Up_Roof top.csv", "1\n"), written());
    }

    @Test
    void namesAreMadeSafeAndUnique() throws IOException {
        String layers = layer("a", 1) + layer("A", 2) + layer("a_2", 3) + layer("/../..\\b:", 4);
        Product.Result result = export(1, 1, "", Tmx.TILESET + layers + layer("x".repeat(300), 0));
        assertEquals(
                Map.of(
                        "level_a.csv",
                        "0\n",
                        "level_A_3.csv",
                        "1\n",
                        "level_a_2.csv",
                        "2\n",
                        "level__.._.._b_.csv",
                        "3\n",
                        "level_" + "x".repeat(234) + ".csv",
                        "-1\n"),
                written());
        assertSays("Layer \"A\" goes to level_A_3.csv", result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wall | wall
            + | +
            -5 | -5
            a,b | "a,b"
            a&quot;b | "a""b"
            a&#10;b | "a~b"
            """)
    void tileNameStandsForTheIdAsOneField(String name, String field) throws IOException {
        Product.Result result = export(2, 1, "", named(name) + Tmx.csvLayer(1, "", "1,2"));
        assertEquals(Map.of("level.csv", field.replace('~', '\n') + ",1\n"), written());
        assertEquals("", result.err());
    }

    @Test
    void nameThatLooksLikeAFormulaIsKeptWithAWarning() throws IOException {
        Product.Result result = export(1, 1, "", named("=1+1") + Tmx.csvLayer(1, "", "2147483649"));
        assertEquals(Map.of("level.csv", "=1+1\n"), written());
        assertSays("for a formula", result);
        assertSays("without their flips", result);
    }

    @Test
    void infiniteLayersAreCutToTheirTiles() throws IOException {
        Product.Result result = export(1, 1, " infinite=\"1\"", Tmx.TILESET + """
                <layer name="a"><data encoding="csv"><chunk x="-3" y="4" width="4" height="2">0,1,0,0,0,0,0,2</chunk>
                </data></layer>
                <layer name="b"><data encoding="csv"/></layer>
                """);
        assertEquals(Map.of("level_a.csv", "0,-1,-1\n-1,-1,1\n", "level_b.csv", ""), written());
        assertSays("level_a.csv starts at cell -2,4", result);
    }

    @Test
    void tilesTooFarApartAreRefusedBeforeAnythingIsWritten() throws IOException {
        Product.Result result = export(1, 1, " infinite=\"1\"", Tmx.TILESET + """
                <layer name="near"><data encoding="csv"/></layer>
                <layer name="far"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
                <chunk x="99999" y="99999" width="1" height="1">1</chunk></data></layer>
                """);
        assertEquals(2, result.exit());
        assertSays("span 100000x100000 cells", result);
        assertEquals(Map.of(), written());
    }

    @Test
    void mapWithoutTileLayersIsAnError() throws IOException {
        Product.Result result = export(1, 1, "", "<objectgroup/>");
        assertEquals(2, result.exit());
        assertSays("The map has no tile layer", result);
        assertEquals(Map.of(), written());
    }

    @Test
    void whatIsLeftOutIsAWarning() throws IOException {
        Product.Result result =
                export(3, 1, " class=\"Cave\"", Tmx.TILESET + """
                <tileset firstgid="20" source="gone.tsx"/><objectgroup name="Spawns"/><imagelayer name="Sky"/>
                """ + Tmx.csvLayer(5, " opacity=\"0.5\"", "1,9,27"));
        assertEquals(Map.of("level.csv", "0,-1,7\n"), written());
        assertSays("object layer \"Spawns\"; image layer \"Sky\"; classes and custom properties; the vis", result);
        assertSays("several tilesets", result);
        assertSays("not in its tileset", result);
    }

    private static String layer(String name, int gid) {
        return "<layer name=\"" + name + "\"><data encoding=\"csv\">" + gid + "</data></layer>";
    }

    private static String named(String name) {
        return Tmx.TILESET.replace(
                "</tileset>",
                "<tile id=\"0\"><properties><property name=\"name\" value=\"" + name
                        + "\"/></properties></tile></tileset>");
    }

    private Product.Result export(int width, int height, String attributes, String body) throws IOException {
        Path map = Tmx.write(folder, Tmx.map(width, height, attributes, body));
        return new Product()
                .run(
                        "convert",
                        map,
                        Files.createDirectory(folder.resolve("out")).resolve("level.csv"));
    }

    private Map<String, String> written() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (Stream<Path> files = Files.list(folder.resolve("out"))) {
            for (Path file : files.toList()) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts;
    }

    private static void assertSays(String expected, Product.Result result) {
        assertTrue(result.err().contains(expected), result.err());
    }
}
