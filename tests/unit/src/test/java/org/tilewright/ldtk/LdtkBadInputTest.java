package org.tilewright.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Product;

@Timeout(120)
class LdtkBadInputTest {
    private static final Pattern NAMES_ITS_PLACE = Pattern.compile("tilewright: .*\\.ldtkl?:\\d+: \\S.*\\R");
    private static final Pattern VALUE = Pattern.compile("(?<=: )(\"[^\"]*\"|\\[[^\\[\\]{}]*]|\\w+)|-?\\d+(\\.\\d+)?");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "0",
            "-1",
            "1",
            "0.5",
            "300",
            "2147483647",
            "-2147483648",
            "1e300",
            "1e999",
            "true",
            "[]",
            "{}",
            "[null]",
            "[[], {}]",
            "\"\"",
            "\"/\"",
            "\"\\u0000\"",
            "\"\\ud800\"");

    private Castle castle;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        castle = new Castle(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    'defs'|'other'|1: This is not an LDtk project
                    'pxWid': 24|'pxWid': 2000000000|29: "pxWid" must be from 1 to 16777216
                    'pxWid': 24, 'pxHei': 16|'pxWid': 900000, 'pxHei': 900000|29: Level "Hall" would have 112500x112500 cells
                    'art/stone.png', 'pxWid': 28|null, 'pxWid': 90000|7: "pxWid" must be from 0 to 16384
                    'tileGridSize': 8|'tileGridSize': 0|8: "tileGridSize" must be from 1
                    'uid': 11|'uid': 10|14: Two layers have the uid 10
                    '#804020'|'brown'|17: A colour must be written as #rrggbb
                    [1, 0, 7, 0, 9, 0]|[1, 0]|56: "intGridCsv" has 2 values, but its layer has 6 cells
                    '__tilesetDefUid': 1, '__opacity'|'__tilesetDefUid': 2, '__opacity'|59: Layer "Floor" has tiles, but
                    'px': [17, 3]|'px': [17]|64: "px" must have 2 numbers
                    """)
    void aFaultIsNamedAndNothingIsWritten(String old, String replacement, String message) throws IOException {
        Product.Result result = castle.edit(old, replacement).run();
        assertNotEquals(0, result.exit());
        assertTrue(result.err().contains("castle.ldtk:" + message), result.err());
        try (Stream<Path> files = Files.list(castle.folder)) {
            assertEquals(3, files.count());
        }
    }

    @Test
    void manyHugeEmptyLayersAreRefused() throws IOException {
        String layer = "{'__type': 'Tiles', '__cWid': 1, '__cHei': 1, '__gridSize': 8},";
        castle.edit("'pxWid': 24, 'pxHei': 16", "'pxWid': 32000, 'pxHei': 32000")
                .edit("'layerInstances': [", "'layerInstances': [" + layer.repeat(100));
        assertTrue(castle.run().err().contains("castle.ldtk:29: With this level, the maps' layers would have more"));
    }

    @Test
    void aConflictInALevelsFileIsNamed() throws IOException {
        String error = castle.edit(castle.cellar, "  'layerInstances'", "<<<<<<< HEAD\n'layerInstances'")
                .run()
                .err();
        assertTrue(error.contains("Cellar.ldtkl:3: This is an unresolved git conflict marker"), error);
    }

    @Test
    void aFileThatIsCutShortNamesItsPlace() throws IOException {
        Random random = new Random(1);
        for (Path file : List.of(castle.project, castle.cellar)) {
            String text = Files.readString(file).strip();
            for (int i = 0; i < 40; i++) {
                Files.writeString(file, text.substring(0, random.nextInt(text.length())));
                String error = castle.run().err();
                assertTrue(NAMES_ITS_PLACE.matcher(error).matches(), error);
                assertTrue(error.contains(file.toString()), error);
            }
            Files.writeString(file, text);
        }
    }

    @Test
    void aChangedValueGivesAnErrorOrMapsThatOpen() throws IOException {
        castle.edit("'bgRelPath': null", "'bgRelPath': 'art/stone.png'");
        String text = Files.readString(castle.project);
        List<MatchResult> values = VALUE.matcher(text).results().toList();
        Random random = new Random(2);
        for (int i = 0; i < 400; i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String odd = ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
            String changed = text.substring(0, value.start()) + odd + text.substring(value.end());
            Files.writeString(castle.project, changed);
            Product.Result result = castle.run();
            if (result.exit() == 0) {
                for (String place : castle.places("out")) {
                    assertTrue(
                            castle.map(place.substring(0, place.indexOf(".tmx")))
                                            .grid()
                                            .width()
                                    > 0,
                            changed);
                }
            } else {
                assertTrue(NAMES_ITS_PLACE.matcher(result.err()).matches(), result.err() + changed);
            }
        }
    }
}
