package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** A file that cannot be read gives its name, the line and the cause. */
class BadInputTest {
    private static final String GOOD = Tmx.map(2, 2, "", Tmx.TILESET + Tmx.csvLayer(1, " opacity=\"1\"", "1,2,\n3,4"));

    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "3,4|3,x|9|Expected a tile number in the CSV data, but found \"x\"",
                "3,4|3;4|9|Expected a comma in the CSV data, but found \";\"",
                "3,4|3|10|Layer \"L1\" has 3 cells, but its size of 2x2 needs 4",
                "3,4|3,4,1|10|Layer \"L1\" has more than 4 cells",
                "3,4|3,4294967296|9|larger than 4294967295",
                "3,4|<<<<<<< HEAD|9|git conflict marker",
                "firstgid=\"1\"|firstgid=\"2\"|8|No tileset holds tile 1",
                "\"csv\"|\"yaml\"|7|Unknown layer encoding \"yaml\"",
                "\"csv\"|\"base64\"|8|The base64 layer data is damaged",
                "\"csv\"|\"base64\" compression=\"lzma\"|7|must be one of none, zlib, gzip, zstd, not \"lzma\"",
                "opacity=\"1\"|offsetx=\"0,5\"|6|The offsetx of <layer> must be a number, not \"0,5\"",
                "</map>|<tileset/></map>|12|<tileset> has no firstgid",
                "\"csv\">|\"base64\" compression=\"zlib\">eJwDAAAAAAE=<x/>|7|has 0 cells",
                "width=\"2\"|width=\"-2\"|2|The width of <map> must be a whole number from 0 to",
                "height=\"2\"||2|<map> has no height",
                "orthogonal|spherical|2|not \"spherical\"",
                "<map|<html|2|Expected a Tiled <map>, but found <html>",
                "</layer>|</leyer>|11|Not well-formed XML",
                "name=\"L1\"|name=\"&secret;\"|6|secret"
            })
    void namesFileLineAndCause(String good, String bad, int line, String cause) throws IOException {
        Path file = Tmx.write(folder, GOOD.replace(good, Objects.requireNonNullElse(bad, "")));

        Product.Result result = product.run("info", file);

        assertEquals(2, result.exit());
        assertEquals("", result.out());
        assertTrue(result.err().startsWith("tilewright: " + file + ":" + line + ": "), result.err());
        assertTrue(result.err().contains(cause), result.err());
        assertEquals(1, result.err().lines().count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "csv", "base64", "zlib", "gzip", "zstd"})
    void everyTruncationIsAnErrorAndNoMutationCrashes(String encoding) throws Exception {
        String text = Tmx.map(2, 2, "", Tmx.TILESET + "<layer>" + Tmx.data(encoding, 1, 2, 0, 4) + "</layer>")
                .strip();
        Path file = Tmx.write(folder, text);
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(encoding.hashCode());
        for (int length = 0; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            Problem cut = assertThrows(ProblemException.class, () -> product.open(file))
                    .problem();
            assertTrue(cut.file().equals(file) && cut.line() > 0, cut.toString());

            byte[] mutated = whole.clone();
            mutated[length] = (byte) random.nextInt(length % 2 == 0 ? 256 : 128);
            Files.write(file, mutated);
            try (MapDocument survivor = product.open(file)) {
                survivor.save().await();
                assertArrayEquals(mutated, Files.readAllBytes(file));
            } catch (ProblemException refused) {
                assertTrue(refused.getMessage().matches("(?s)\\Q" + file + "\\E:\\d+: .+"), refused.getMessage());
            }
        }
    }

    @Test
    void aMissingFileAFolderAndAnUnknownFormatAreToldApart() throws IOException {
        Path yaml = Files.writeString(folder.resolve("map.yaml"), "{}");

        assertEquals(
                "tilewright: " + folder.resolve("no.tmx") + ": No such file",
                product.run("info", folder.resolve("no.tmx")).err().strip());
        assertTrue(product.run("info", folder).err().contains("This is a folder"));
        assertTrue(product.run("info", yaml).err().contains("not supported; maps are .json, .tmj, .tmx"));
    }

    @Test
    void aBrokenTilesetIsNamedInPlaceOfTheMap() throws IOException {
        Path file = Tmx.write(folder, Tmx.map(1, 1, "", "<tileset firstgid='1' source='cut.tsx'/>"));
        Path tileset = Files.writeString(folder.resolve("cut.tsx"), "<tileset tilewidth='8'>\n<image sou");

        Problem problem =
                assertThrows(ProblemException.class, () -> product.open(file)).problem();

        assertEquals(tileset, problem.file());
        assertEquals(2, problem.line());
        assertTrue(problem.cause().contains("cut short"), problem.cause());
    }

    @Test
    void missingOrDamagedArtIsOnlyAWarning() throws IOException {
        Path file = Tmx.write(folder, GOOD);
        Path sheet = folder.resolve("tiles.png");
        Files.write(sheet, Arrays.copyOf(Files.readAllBytes(sheet), 50));
        Product.Result damaged = product.run("render", file, folder.resolve("out.png"));
        Files.delete(sheet);
        Product.Result missing = product.run("render", file, folder.resolve("out.png"));

        assertEquals(List.of(0, 0), List.of(damaged.exit(), missing.exit()));
        assertTrue(damaged.err().contains(sheet + ": The image is damaged"), damaged.err());
        assertEquals(
                "tilewright: warning: " + file + ":4: Cannot read image \"tiles.png\": No such file or folder",
                missing.err().strip());
    }

    @Test
    void badLooksAreOnlyWarnings() throws IOException {
        String odd = GOOD.replace("opacity=\"1\"", "opacity='0,5' visible='2' tintcolor='red'")
                .replace("<map", "<map backgroundcolor='#fff' renderorder='up'")
                .replace("<image", "<image trans='pink'");

        Product.Result result = product.run("info", Tmx.write(folder, odd));

        assertEquals(0, result.exit());
        assertEquals(
                6,
                result.err()
                        .lines()
                        .filter(line -> line.startsWith("tilewright: warning: "))
                        .count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1&#48;,2,3,4", "1<!-- -->1,2,3,4", "1,2,3,1<![CDATA[0]]>", "1&#44;2,3,4"})
    void numbersThatMarkupSplitsAreNotEdited(String csv) throws IOException {
        String text = GOOD.replace("1,2,\n3,4", csv);
        Path file = Tmx.write(folder, text);

        Product.Result result = product.run("paint", file, "--layer=L1", "--rect=0,0,2,2", "--tile=1");

        assertTrue(result.err().contains("markup inside a number"), result.err());
        assertEquals(text, Files.readString(file));
    }
}
