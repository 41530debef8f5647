package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.FIRST_TILESET;
import static org.tilewright.compare.Versions.LAST_OBJECT;
import static org.tilewright.compare.Versions.conflictsIn;
import static org.tilewright.compare.Versions.edit;
import static org.tilewright.compare.Versions.map;
import static org.tilewright.compare.Versions.without;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class MergeTest {

    @TempDir
    Path folder;

    private Versions files;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
    }

    @Test
    void cellsOfOneRowAndPartsOfOneObjectMergeIntoOurText() throws IOException {
        String ours = map("1,1,1,1", "3,1,1,1", "x='8'", "x='9.50'", " <layer", " <!-- ours -->\n <layer");
        assertEquals(
                edit(ours, "3,1,1,1", "3,4,1,1", "value='3'", "value='5'", "'Ground'", "'Floor'"),
                files.merged(BASE, ours, map("1,1,1,1", "1,4,1,1", "value='3'", "value='5'", "'Ground'", "'Floor'")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "csv", "base64", "zlib", "gzip", "zstd"})
    void everyEncodingMerges(String encoding) throws IOException {
        String data = BASE.replaceFirst("(?s).*(<data.*</data>).*", "$1");
        files.merged(
                BASE.replace(data, Tmx.data(encoding, 1, 1, 1, 1, 2, 2, 2, 2)),
                BASE.replace(data, Tmx.data(encoding, 3, 1, 1, 1, 2, 2, 2, 2)),
                BASE.replace(data, Tmx.data(encoding, 1, 0, 1, 1, 2, 2, 2, 0x8000_0002)));
        assertEquals(
                new Product.Result(0, "", ""),
                files.product.run(
                        "diff",
                        folder.resolve("ours.tmx"),
                        files.write("wanted.tmx", map("1,1,1,1", "3,0,1,1", "2,2,2,2", "2,2,2,2147483650"))));
    }

    @Test
    void theirNewObjectsAndLayersGetFreeIdsAndReferencesFollow() throws IOException {
        String ours = map(
                "nextlayerid='5' nextobjectid='3'",
                "nextlayerid='6' nextobjectid='4'",
                LAST_OBJECT,
                LAST_OBJECT + "  <object id='3' name='ours' x='1' y='1'/>\n",
                "</map>",
                " <objectgroup id='5' name='Ours'/>\n</map>");
        String theirs = map(
                "nextlayerid='5' nextobjectid='3'",
                "nextlayerid='6' nextobjectid='4'",
                "name='hp' type='int'",
                "name='hp' type='object'",
                "</map>",
                " <objectgroup id='5' name='Theirs'>\n  <object id='3' name='theirs' x='2' y='2'/>\n </objectgroup>\n</map>");
        assertEquals(
                edit(
                        ours,
                        "nextlayerid='6' nextobjectid='4'",
                        "nextlayerid='7' nextobjectid='5'",
                        "type='int' value='3'",
                        "type='object' value='4'",
                        "</map>",
                        " <objectgroup id='6' name='Theirs'>\n  <object id='4' name='theirs' x='2' y='2'/>\n </objectgroup>\n</map>"),
                files.merged(BASE, ours, theirs));
    }

    @Test
    void aLaterMergeFindsWhatAnEarlierOneHasRenumbered() throws IOException {
        BinaryOperator<String> adding = (name, cells) -> map(
                "nextlayerid='5' nextobjectid='3'",
                "nextlayerid='6' nextobjectid='4'",
                LAST_OBJECT,
                LAST_OBJECT + "  <object id='3' x='" + name + "' y='1'/>\n",
                "</map>",
                " <layer id='5' name='New' width='4' height='2'>\n  <data encoding='csv'>\n" + cells
                        + ",\n0,0,0,0\n</data>\n </layer>\n</map>");
        String theirs = adding.apply("22", "0,0,4,4");
        String first = files.merged(BASE, adding.apply("11", "3,3,0,0"), theirs);
        String[] more = {"x='22'", "x='23'", "0,0,4,4", "0,2,4,4"};
        assertEquals(edit(first, more), files.merged(theirs, first, edit(theirs, more)));
    }

    @Test
    void objectsGetTheIdsThatTheirPropertiesName() throws IOException {
        String base = BASE.replaceAll("<object id=\"\\d\"", "<object");
        String theirs = map("type='int' value='3'", "type='object' value='2'");
        assertEquals(edit(theirs, "1,1,1,1", "3,1,1,1"), files.merged(base, edit(base, "1,1,1,1", "3,1,1,1"), theirs));
    }

    @Test
    void aRepeatedIdDoesNotPassOurEditToAnotherObject() throws IOException {
        String base = map("<object id='2'", "<object id='1'");
        assertEquals(
                List.of("Object 1 'door': ours changed, theirs removed"),
                conflictsIn(files.merge(base, edit(base, "value='3'", "value='4'"), without(base, "<object id='1'"))));
    }

    @Test
    void whatTheyMovedIntoALayerThatWeRemovedKeepsOurLayer() throws IOException {
        String inLeft = "<group id='3' name='Left'><group id='9' name='Kept'/></group>";
        String base = map("<group id='3' name='Left'/>", inLeft);
        String ours = without(base, "<group id='4'");
        String theirs = edit(
                without(BASE, "<group id='3'"), "name='Right'/>", "name='Right'><group id='9' name='Kept'/></group>");
        assertEquals(2, conflictsIn(files.merge(base, ours, theirs)).size());
        assertEquals(ours, Files.readString(folder.resolve("ours.tmx")));
    }

    @Test
    void whatBothSidesAddedAlikeIsThereOnce() throws IOException {
        String both = map(
                "nextobjectid='3'",
                "nextobjectid='4'",
                LAST_OBJECT,
                LAST_OBJECT + "  <object id='3' x='1' y='1'/>\n",
                FIRST_TILESET,
                FIRST_TILESET + " <tileset firstgid='5' source='b.tsx'/>\n");
        assertEquals(
                edit(both, "1,1,1,1", "5,6,1,1"),
                files.merged(BASE, edit(both, "1,1,1,1", "5,1,1,1"), edit(both, "1,1,1,1", "1,6,1,1")));
    }

    @Test
    void layersMoveAndAreEditedAtOnce() throws IOException {
        String layer = BASE.replaceFirst("(?s).*( <layer.*</layer>\n).*", "$1");
        String theirs = edit(without(BASE, "<layer id='1'"), "</map>", layer + "</map>");
        String[] ours = {"1,1,1,1", "3,1,1,1", "'Ground'", "'Floor'"};
        assertEquals(edit(theirs, ours), files.merged(BASE, map(ours), theirs));
    }

    @Test
    void filesWithoutIdsMergeByNameAndLikeness() throws IOException {
        String base = BASE.replaceAll(" (next\\w+)?id=\"\\d\"", "");
        String theirs = edit(
                base,
                "  <object name='door'",
                "  <object name='new' x='0' y='0'/>\n  <object name='door'",
                " <layer",
                " <group name='Under'/>\n <layer");
        String[] ours = {"1,1,1,1", "3,1,1,1", "x='16'", "x='17'"};
        assertEquals(edit(theirs, ours), files.merged(base, edit(base, ours), theirs));
    }

    @Test
    void aResizeMergesWithARename() throws IOException {
        String resized = BASE.replace("height=\"2\"", "height=\"1\"").replace(",\n2,2,2,2", "");
        String[] ours = {"'Ground'", "'Floor'", "'hp'", "'pose'"};
        assertEquals(edit(resized, ours), files.merged(BASE, map(ours), resized));
    }

    @Test
    void copiesTakeTheirFormatAndFolderFromThePath() throws IOException {
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Path ours = Files.writeString(elsewhere.resolve("A"), map("1,1,1,1", "3,3,1,1"));
        Product.Result result = files.product.run(
                "merge",
                Files.writeString(elsewhere.resolve("O"), BASE),
                ours,
                Files.writeString(elsewhere.resolve("B"), map("1,1,1,1", "4,1,1,4")),
                "--path=" + folder.resolve("level.tmx"));
        assertEquals(1, conflictsIn(result).size());
        assertEquals(map("1,1,1,1", "3,3,1,4"), Files.readString(ours));
        assertTrue(Files.exists(folder.resolve("level.tmx.conflicts")));
    }

    @Test
    void aDamagedSideIsNamedAndNothingChanges() throws IOException {
        Product.Result result = files.merge(BASE, map("x='8'", "x='9'"), BASE.substring(0, 300));
        assertEquals(2, result.exit());
        assertTrue(result.err().contains("theirs.tmx:"), result.err());
        assertEquals(map("x='8'", "x='9'"), Files.readString(folder.resolve("ours.tmx")));
    }
}
