package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.TILESET;
import static org.tilewright.compare.Versions.conflictsIn;
import static org.tilewright.compare.Versions.edit;
import static org.tilewright.compare.Versions.map;
import static org.tilewright.compare.Versions.without;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.versions.Resolution;
import org.tilewright.documents.internal.versions.Resolutions;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.tilesets.MapTilesets;

class MergeTest {
    private static final String LAST_OBJECT = "<object id='2' name='key' x='16' y='8'/>\n";
    private static final String FIRST_TILESET = "<tileset firstgid='1' source='a.tsx'/>\n";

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

    static Stream<Arguments> embeddedTilesets() {
        String sheet = map(
                FIRST_TILESET,
                "<tileset firstgid='1' name='a' tilewidth='8' tileheight='8'><image source='a.png'/></tileset>\n");
        String spare = "<tile id='2'><image source='c.png'/></tile>";
        String collection = edit(
                sheet,
                "<image source='a.png'/>",
                "<tile id='0'><image source='a.png'/></tile><tile id='1'><image source='b.png'/></tile>" + spare);
        return Stream.of(
                Arguments.of(
                        sheet,
                        edit(sheet, "</tileset>", "<tile id='1' type='wall'/></tileset>"),
                        BASE,
                        "Tileset 'a': ours changed, theirs changed"),
                Arguments.of(
                        sheet,
                        edit(sheet, "name='a' tilewidth='8'", "name='a' tilewidth='4'"),
                        edit(sheet, "1,1,1,1", "4,1,1,1"),
                        "The whole map: ours resized or cut anew, theirs edited"),
                Arguments.of(
                        collection,
                        edit(collection, "1,1,1,1", "3,1,1,1"),
                        edit(collection, spare, ""),
                        "Tileset 'a', tile 2: ours still used, theirs removed"));
    }

    @ParameterizedTest
    @MethodSource("embeddedTilesets")
    void aChangeToWhatTilesMeanConflictsWithTheirUse(String base, String ours, String theirs, String line)
            throws IOException {
        assertEquals(List.of(line), conflictsIn(files.merge(base, ours, theirs)));
        assertEquals(ours, Files.readString(folder.resolve("ours.tmx")));
    }

    @Test
    void aTemplatesTileAndTilesetAreOneValue() throws IOException {
        String base = "<template><tileset firstgid=\"1\" source=\"a.tsx\"/><object gid=\"1\"/></template>";
        assertEquals(
                1,
                conflictsIn(files.product.run(
                                "merge",
                                files.write("base.tx", base),
                                files.write("ours.tx", edit(base, "<object gid='1'", "<object gid='3'")),
                                files.write("theirs.tx", edit(base, "a.tsx", "b.tsx"))))
                        .size());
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
    void tilesetsThatShiftFirstGidsKeepTheirTiles() throws IOException {
        String ours =
                map(FIRST_TILESET, FIRST_TILESET + " <tileset firstgid='5' source='b.tsx'/>\n", "1,1,1,1", "6,1,1,1");
        String theirs = map(
                FIRST_TILESET,
                "<tileset firstgid='1' source='c.tsx'/>\n <tileset firstgid='5' source='a.tsx'/>\n",
                "1,1,1,1",
                "5,3,8,5",
                "2,2,2,2",
                "6,6,6,6");
        assertEquals(
                edit(ours, "b.tsx'/>\n", "b.tsx'/>\n <tileset firstgid='9' source='c.tsx'/>\n", "6,1,1,1", "6,11,4,1"),
                files.merged(BASE, ours, theirs));
    }

    @Test
    void tilesetsThatGitHasYetToWriteKeepTheirRoom() throws IOException {
        String theirs = map(
                FIRST_TILESET,
                FIRST_TILESET
                        + " <tileset firstgid='5' source='new.tsx'/>\n <tileset firstgid='105' source='newer.tsx'/>\n",
                "1,1,1,1",
                "1,6,106,1");
        assertEquals(edit(theirs, "1,6,", "3,6,"), files.merged(BASE, map("1,1,1,1", "3,1,1,1"), theirs));
    }

    @Test
    void aTilesetWhoseFileWasRenamedIsStillTheSame() throws IOException {
        assertEquals(
                map("a.tsx", "moved.tsx", "1,1,1,1", "3,1,1,1"),
                files.merged(BASE, map("1,1,1,1", "3,1,1,1"), map("a.tsx", "moved.tsx")));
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

    static Stream<Arguments> conflicts() {
        String resized = BASE.replace("height=\"2\"", "height=\"1\"").replace(",\n2,2,2,2", "");
        String added = map(LAST_OBJECT, LAST_OBJECT + "  <object id='3' x='1' y='1'/>\n");
        return Stream.of(
                Arguments.of(
                        map("1,1,1,1", "3,1,1,1"),
                        map("1,1,1,1", "0,1,1,1"),
                        "Layer 'Ground', cell 0,0: ours tile 2 of 'a.tsx', theirs no tile"),
                Arguments.of(
                        map("1,1,1,1", "3,3,1,1"),
                        map("1,1,1,1", "4,4,1,1"),
                        "Layer 'Ground', 2 cells at 0,0: ours painted, theirs painted"),
                Arguments.of(
                        map("x='8'", "x='9'"),
                        map("y='8'", "y='9'"),
                        "Object 1 'door', position: ours 9,8, theirs 8,9"),
                Arguments.of(
                        map("value='3'", "value='4'"),
                        map("value='3'", "value='5'"),
                        "Object 1 'door', property 'hp': ours 4, theirs 5"),
                Arguments.of(map("'Ground'", "'A'"), map("'Ground'", "'B'"), "Layer 'A', name: ours 'A', theirs 'B'"),
                Arguments.of(
                        without(BASE, "<object id='2'"),
                        map("x='16'", "x='17'"),
                        "Object 2 'key': ours removed, theirs changed"),
                Arguments.of(
                        map("x='16'", "x='17'"),
                        without(BASE, "<object id='2'"),
                        "Object 2 'key': ours changed, theirs removed"),
                Arguments.of(
                        without(BASE, "<layer id='1'"),
                        map("1,1,1,1", "3,1,1,1"),
                        "Layer 'Ground': ours removed, theirs changed"),
                Arguments.of(
                        without(BASE, "<objectgroup id='2'"), added, "Layer 'Things': ours removed, theirs changed"),
                Arguments.of(
                        added, without(BASE, "<objectgroup id='2'"), "Layer 'Things': ours changed, theirs removed"),
                Arguments.of(
                        map("name='Ground' width='4'", "name='Ground' width='2'", "1,1,1,1", "1,1", "2,2,2,2", "2,2"),
                        map("1,1,1,1", "1,1,1,3"),
                        "The whole map: ours resized or cut anew, theirs edited"),
                Arguments.of(
                        resized, map("1,1,1,1", "3,1,1,1"), "The whole map: ours resized or cut anew, theirs edited"),
                Arguments.of(map("x='8'", "x='9'"), resized, "The whole map: ours edited, theirs resized or cut anew"),
                Arguments.of(
                        map("name='Left'/>", "name='Left'>", "name='Right'/>", "name='Right'/></group>"),
                        edit(
                                without(BASE, "<group id='3'"),
                                "name='Right'/>",
                                "name='Right'><group id='3' name='Left'/></group>"),
                        "Groups that would hold each other: ours moved, theirs moved"));
    }

    @ParameterizedTest
    @MethodSource("conflicts")
    void aConflictKeepsOursAndTheirSideCanBeTaken(String ours, String theirs, String line) throws Exception {
        assertEquals(List.of(line), conflictsIn(files.merge(BASE, ours, theirs)));
        Path merged = folder.resolve("ours.tmx");
        assertEquals(
                ours.replaceAll(" nextobjectid=\"\\d\"", ""),
                Files.readString(merged).replaceAll(" nextobjectid=\"\\d\"", ""));
        ConflictFile file = ConflictFile.read(merged);
        Asset taken = file.withTheirs(file.conflicts(), Samples.read(merged));
        assertEquals(
                List.of(),
                Diff.between(taken, Samples.read(folder.resolve("theirs.tmx"))).differences());
    }

    @Test
    void theirCellBringsItsTilesetWhateverTheSlotsAreByThen() throws IOException {
        String base = map(FIRST_TILESET, FIRST_TILESET + " <tileset firstgid='5' source='b.tsx'/>\n");
        assertEquals(
                1,
                conflictsIn(files.merge(base, map("1,1,1,1", "3,1,1,1"), edit(base, "1,1,1,1", "6,1,1,1")))
                        .size());
        String later = map(
                FIRST_TILESET,
                "<tileset firstgid='1' source='c.tsx'/><tileset firstgid='5' source='a.tsx'/>",
                "1,1,1,1",
                "7,5,5,1",
                "2,2,2,2",
                "0,0,0,0");
        ConflictFile file = ConflictFile.read(files.write("ours.tmx", later));
        TileMap taken = (TileMap) file.withTheirs(file.conflicts(), Samples.read(folder.resolve("ours.tmx")));
        assertEquals(
                List.of("b.tsx 1", "a.tsx 0", "a.tsx 0", "c.tsx 0"),
                Arrays.stream(Maps.cells(taken, 1, new TileRect(0, 0, 4, 1)))
                        .mapToObj(cell -> MapTilesets.find(taken, Cell.slot(cell))
                                        .orElseThrow()
                                        .link()
                                        .text() + " " + Cell.tileId(cell))
                        .toList());
    }

    @Test
    void aTilesetThatIsStillUsedStaysAndIsListed() throws IOException {
        String base = map(FIRST_TILESET, FIRST_TILESET + " <tileset firstgid='5' source='b.tsx'/>\n");
        String ours = edit(base, "1,1,1,1", "6,1,1,1");
        assertEquals(
                List.of("Tileset 'b.tsx': ours still used, theirs removed"),
                conflictsIn(files.merge(base, ours, BASE)));
        assertEquals(ours, Files.readString(folder.resolve("ours.tmx")));
    }

    @Test
    void textThatTheModelLacksIsNotDroppedSilently() throws IOException {
        assertEquals(
                List.of(
                        "Text that is no part of the format: ours lacks it, theirs engine='7' in <layer>",
                        "Text that is no part of the format: ours lacks it, theirs <!-- note -->"),
                conflictsIn(
                        files.merge(BASE, map("1,1,1,1", "3,1,1,1"), map("<layer", "<!-- note --><layer engine='7'"))));
    }

    @Test
    void tilesetsMergeByTileAndProperty() throws IOException {
        BinaryOperator<String> tile =
                (id, body) -> edit(TILESET, "</tileset>", " <tile id='" + id + "'" + body + "/>\n</tileset>");
        assertEquals(
                tile.apply("1", " type='wall' probability='0.5'/>\n <tile id='3' type='pit'"),
                files.merged(
                        TILESET,
                        tile.apply("1", " type='wall'/>\n <tile id='3' type='pit'"),
                        tile.apply("1", " probability='0.5'")));
        assertEquals(
                List.of("Tile 1, class: ours 'wall', theirs 'door'"),
                conflictsIn(files.merge(TILESET, tile.apply("1", " type='wall'"), tile.apply("1", " type='door'"))));
    }

    @Test
    void terrainsThatWouldChangeTheOthersLabelsConflictAsASet() throws IOException {
        String colour = "<wangcolor name='%s' color='#ff0000' tile='-1' probability='1'/>";
        String base = edit(
                TILESET,
                "</tileset>",
                "<wangsets><wangset name='land' type='corner' tile='-1'>" + colour.formatted("grass")
                        + "</wangset></wangsets></tileset>");
        BinaryOperator<String> with = (name, id) -> edit(
                base,
                "</wangset>",
                colour.formatted(name) + "<wangtile tileid='" + id + "' wangid='0,2,0,2,0,2,0,2'/></wangset>");
        assertEquals(
                List.of("Terrain set 'land': ours changed, theirs changed"),
                conflictsIn(files.merge(base, with.apply("sand", "1"), with.apply("lava", "2"))));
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
    void aCleanMergeRemovesTheConflictsOfAnEarlierOne() throws IOException {
        conflictsIn(files.merge(BASE, map("'Ground'", "'A'"), map("'Ground'", "'B'")));
        files.merged(BASE, map("'Ground'", "'A'"), BASE);
        assertFalse(Files.exists(folder.resolve("ours.tmx.conflicts")));
    }

    @Test
    void aFileThatBothAddedConflictsAsAWhole() throws IOException {
        assertEquals(
                List.of("The whole file: ours added, theirs added"),
                conflictsIn(files.product.run(
                        "merge",
                        files.write("base.tmx", ""),
                        files.write("ours.tmx", BASE),
                        files.write("theirs.tmx", map("x='8'", "x='9'")))));
    }

    @Test
    void aDamagedSideIsNamedAndNothingChanges() throws IOException {
        Product.Result result = files.merge(BASE, map("x='8'", "x='9'"), BASE.substring(0, 300));
        assertEquals(2, result.exit());
        assertTrue(result.err().contains("theirs.tmx:"), result.err());
        assertEquals(map("x='8'", "x='9'"), Files.readString(folder.resolve("ours.tmx")));
    }

    @Test
    void decidingAndSavingRemovesTheFileAndUndoReopensAConflict() throws Exception {
        conflictsIn(files.merge(
                BASE, map("1,1,1,1", "3,1,1,1", "x='8'", "x='9'"), map("1,1,1,1", "4,1,1,1", "x='8'", "x='7'")));
        Resolutions resolutions = new Resolutions(files.product.documents);
        try (MapDocument document = files.product.open(folder.resolve("ours.tmx"))) {
            resolutions.look();
            Resolution resolution = resolutions.of(document.file()).orElseThrow();
            resolution
                    .prepare(resolution.undecided().subList(0, 1), Resolution.Side.THEIRS)
                    .run();
            document.accelerator().history().undo();
            assertEquals(List.of(2, false), List.of(resolution.undecided().size(), document.isDirty()));
            document.accelerator().history().redo();
            document.save().await();
            resolutions.look();
            assertEquals(
                    resolution.undecided(), ConflictFile.read(document.file()).conflicts());
            document.accelerator().begin("Hide").setVisible(1, false).commit();
            resolution.prepare(resolution.undecided(), Resolution.Side.OURS).run();
            resolutions.look();
            assertTrue(Files.exists(ConflictFile.beside(document.file())), "their side is kept until the save");
            document.save().await();
            resolutions.look();
            assertFalse(Files.exists(ConflictFile.beside(document.file())));
            assertEquals(
                    map("1,1,1,1", "4,1,1,1", "x='8'", "x='9'", "height='2'>", "height='2' visible='0'>"),
                    Files.readString(document.file()));
        } finally {
            resolutions.close();
        }
    }
}
