package org.tilewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.objects.ObjectEdits;

/** In a row of cells, a dot is empty, a to d are tiles, and ! - + 0 ? are Negate, Ignore, NonEmpty, Empty and Other. */
class AutoMappingTest {
    private static final String CELLS = ".abcd!-+0?";
    private static final String TILESETS =
            "<tileset firstgid='1' source='tiles.tsx'/><tileset firstgid='5' source=':/automap-tiles.tsx'/>";

    private final Product product = new Product();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTileset() throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        Files.writeString(folder.resolve("tiles.tsx"), Tmx.TILESET.replace("firstgid=\"1\"", ""));
        Files.writeString(
                folder.resolve("rules.txt"),
                "\uFEFF# Saved by Notepad\r\n[other*]\r\nmap.tmx\r\n[m?p*]\r\n .\\rules.tmx \r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input_G=ab output_G=.c                    |                      | abab.b | acac.b
            input_G=a0 output_G=0d                    |                      | a.aa.a | .da.da
            input_G=a0 output_G=0d                    | MatchOutsideMap=true | a.aa.a | .da.d.
            input_G=a+ output_G=d.                    |                      | aab.a. | ddb.a.
            input_G=a? output_G=d.                    |                      | aaba.. | adbd..
            input_G=a- inputnot_G=.b output_G=d.      |                      | abac.. | abdc..
            input_G=a input_G=! output_G=d            |                      | ab.a.. | addadd
            input1_G=a input2_G=b output_G=d          |                      | abc... | ddc...
            input_G=a0 output_G=.a                    |                      | a..... | aa....
            input_G=a0 output_G=.a                    | matchInOrder=true    | a..... | aaaaaa
            input_G=aa output_G=bc                    |                      | aaaaa. | bbbbc.
            input_G=aa output_G=bc                    | NoOverlappingOutput=true | aaaaa. | bcbca.
            input_G=a output_G=b                      | ModX=3 OffsetX=1     | aaaaaa | abaaba
            input_G=a output_G=b                      | Probability=0        | aaaaaa | aaaaaa
            input_G=a output_G=b                      | Disabled=true        | aaaaaa | aaaaaa
            input_G=ab output_G=cd                    | WrapBorder=true      | b....a | d....c
            input_G=aa output_G=.d                    | OverflowBorder=true  | a.a... | d.a...
            input_G=a output_G=b                      | DeleteTiles=yes       | ac.... | ......
            regions=aa input_G=a. output_G=d.         |                      | aab.a. | adb.a.
            """)
    void aRuleDoesWhatItsLayersAndOptionsSay(String layers, String options, String before, String after)
            throws IOException {
        write("rules.tmx", layers, options == null ? "" : options, "");
        Path map = write("map.tmx", "G=" + before, "", "");

        assertEquals(new Product.Result(0, "", ""), product.run("automap", map));
        try (MapDocument result = product.open(map)) {
            assertEquals(after, rowOf(result.map(), 0));
        }
    }

    @Test
    void objectsAreClonedIntoANewLayerAndRectanglesSetOptions() throws IOException {
        write("rules.tmx", "input_G=a.b output_New=c.c", "", """
                <objectgroup name='output_Things'><object id='1' name='lamp' x='1' y='2' width='4' height='4'/></objectgroup>
                <objectgroup name='rule_options'><object id='2' x='16' y='0' width='8' height='8'>
                <properties><property name='Disabled' type='bool' value='true'/></properties></object></objectgroup>
                """);
        Path map = write("map.tmx", "G=.ab.a.", "", "");
        product.run("automap", map);
        product.run("automap", map);

        try (MapDocument result = product.open(map)) {
            assertEquals(".c..c.", rowOf(result.map(), 1));
            assertEquals(
                    List.of("1 9.0", "2 33.0"),
                    ObjectEdits.layersOf(result.map()).get(0).objects().stream()
                            .map(lamp -> lamp.id() + " " + lamp.pose().x())
                            .toList());
        }
    }

    @Test
    void whileDrawingItLooksOnlyAroundTheEditAndSharesItsStep() throws IOException {
        write("rules.tmx", "input_G=a output_G=b", "AutomappingRadius=1", "");
        product.rules.setAutoMapWhileDrawing(true);
        try (MapDocument document = product.open(write("map.tmx", "G=.aa..a", "", ""))) {
            document.accelerator()
                    .begin("Paint")
                    .set(document.map().tileLayers().get(0).id(), 0, 0, Maps.tile(0))
                    .commit();

            assertEquals("bba..a", rowOf(document.map(), 0));
            assertEquals(List.of("Paint"), document.accelerator().history().names());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input_G=a outputG=b | bad.tmx   | bad.tmx: Layer "outputG": Its name must be input_NAME
            input_G=a           | bad.tmx   | bad.tmx: A rule map needs a layer called output_NAME
            input_G=a           | gone.tmx  | rules.txt:2: There is no file "gone.tmx"
            input_G=a           | rules.txt | rules.txt:2: "rules.txt" includes itself
            """)
    void aFaultNamesItsPlaceAndChangesNothing(String layers, String listed, String message) throws IOException {
        write("rules.tmx", "input_G=a output_G=b", "", "");
        write("bad.tmx", layers, "", "");
        Files.writeString(folder.resolve("rules.txt"), "rules.tmx\n" + listed);
        Path map = write("map.tmx", "G=aaaaaa", "", "");
        String before = Files.readString(map);
        Product.Result result = product.run("automap", map);

        assertEquals(2, result.exit());
        assertTrue(result.err().contains(message), result.err());
        assertEquals(before, Files.readString(map));
    }

    private Path write(String name, String layers, String options, String more) throws IOException {
        StringBuilder body = new StringBuilder("<properties>");
        Stream.of(options.split(" ", -1))
                .filter(option -> !option.isEmpty())
                .forEach(option -> body.append("<property name='")
                        .append(option.replace("=", "' value='"))
                        .append("'/>"));
        body.append("</properties>").append(TILESETS);
        int width = 0;
        for (String layer : layers.split(" ", -1)) {
            String row = layer.substring(layer.indexOf('=') + 1);
            width = row.length();
            body.append("<layer name='")
                    .append(layer, 0, layer.indexOf('='))
                    .append("'>")
                    .append(Tmx.data("csv", row.chars().map(CELLS::indexOf).toArray()))
                    .append("</layer>");
        }
        return Files.writeString(folder.resolve(name), Tmx.map(width, 1, "", body + more));
    }

    private static String rowOf(TileMap map, int layer) {
        return IntStream.range(0, map.grid().width())
                .mapToLong(x -> map.tileLayers().get(layer).cells().get(x, 0))
                .mapToObj(cell -> cell == Cell.EMPTY ? "." : String.valueOf(CELLS.charAt(1 + Cell.tileId(cell))))
                .collect(Collectors.joining());
    }
}
