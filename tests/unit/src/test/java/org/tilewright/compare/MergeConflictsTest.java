package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.FIRST_TILESET;
import static org.tilewright.compare.Versions.LAST_OBJECT;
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
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.internal.versions.Resolution;
import org.tilewright.documents.internal.versions.Resolutions;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;
import org.tilewright.tools.internal.tilesets.MapTilesets;

class MergeConflictsTest {

    @TempDir
    Path folder;

    private Versions files;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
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
    void textThatTheModelLacksIsNotDroppedSilently() throws IOException {
        assertEquals(
                List.of(
                        "Text that is no part of the format: ours lacks it, theirs engine='7' in layer 1",
                        "Text that is no part of the format: ours lacks it, theirs <!-- note -->"),
                conflictsIn(
                        files.merge(BASE, map("1,1,1,1", "3,1,1,1"), map("<layer", "<!-- note --><layer engine='7'"))));
    }

    @Test
    void unknownTextBelongsToItsOwner() throws IOException {
        String base = map("name='door'", "name='door' team='red'");
        String painted = edit(base, "1,1,1,1", "3,1,1,1");
        String tagged = edit(base, "name='key'", "name='key' team='red'");
        assertEquals(
                List.of("Text that is no part of the format: ours lacks it, theirs team='red' in object 2"),
                conflictsIn(files.merge(base, painted, tagged)));
        assertEquals(
                List.of("Text that is no part of the format: ours team='red' in object 2, theirs removed what held it"),
                conflictsIn(files.merge(base, tagged, without(base, "<object id='2'"))));
        assertEquals(
                List.of("Text that is no part of the format: ours team='red' in object 1, theirs removed"),
                conflictsIn(files.merge(base, painted, BASE)));
        assertEquals(
                List.of("Text that is no part of the format: ours lacks it, theirs unit='m' in property of object 1"),
                conflictsIn(files.merge(base, painted, edit(base, "name='hp'", "name='hp' unit='m'"))));
        assertEquals(without(painted, "<object id='1'"), files.merged(base, painted, without(base, "<object id='1'")));
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '`', textBlock = """
            template='t.tx' name='guard', template='t.tx' name='captain', template='t.tx'
            template='t.tx' name='guard', template='t.tx', template='t.tx' name='captain'
            width='8' height='8', width='8' height='8' rotation='90', template='t.tx'
            """)
    void aValueThatTheOtherSideLeavesToATemplateConflicts(String base, String ours, String theirs) throws IOException {
        files.write("t.tx", "<template><object width='8' height='8'/></template>");
        Product.Result result =
                files.merge(map("name='key'", base), map("name='key'", ours), map("name='key'", theirs));
        assertEquals(1, conflictsIn(result).size());
        Path merged = folder.resolve("ours.tmx");
        assertEquals(map("name='key'", ours), Files.readString(merged));
        ConflictFile file = ConflictFile.read(merged);
        assertEquals(
                Samples.read(folder.resolve("theirs.tmx")).layers(),
                ((TileMap) file.withTheirs(file.conflicts(), Samples.read(merged))).layers());
    }

    @Test
    void aMapThatGitHasYetToMoveGetsItsConflicts() throws IOException {
        Path place = folder.resolve("new/level.tmx");
        conflictsIn(files.product.run(
                "merge",
                files.write("O", BASE),
                files.write("A", map("x='8'", "x='9'")),
                files.write("B", map("x='8'", "x='7'")),
                "--path=" + place));
        assertEquals(1, ConflictFile.read(place).conflicts().size());
    }

    @Test
    void readingAFileAgainReopensWhatWasNotSaved() throws Exception {
        conflictsIn(files.merge(TILESET, edit(TILESET, "'a'", "'ours'"), edit(TILESET, "'a'", "'theirs'")));
        ManualOwner owner = new ManualOwner();
        Resolutions resolutions = new Resolutions(files.product.documents);
        try (TilesetDocument document =
                files.product.documents.assets().openTileset(folder.resolve("ours.tsx"), owner)) {
            resolutions.look();
            Resolution resolution = resolutions.of(document.file()).orElseThrow();
            resolution.prepare(resolution.undecided(), Resolution.Side.THEIRS).run();
            document.reload();
            owner.tasks.runAll();
            resolutions.look();
            assertEquals(
                    List.of("ours", 1),
                    List.of(document.asset().name(), resolution.undecided().size()));
            assertTrue(Files.exists(ConflictFile.beside(document.file())));
        } finally {
            resolutions.close();
        }
    }

    @Test
    void recoveredWorkDecidesTheConflictsThatItHadTaken() throws Exception {
        conflictsIn(files.merge(
                BASE, map("1,1,1,1", "3,1,1,1", "x='8'", "x='9'"), map("1,1,1,1", "4,1,1,1", "x='8'", "x='7'")));
        Asset work = Samples.read(files.write("work.tmx", map("1,1,1,1", "4,1,1,2", "x='8'", "x='9'")));
        Resolutions resolutions = new Resolutions(files.product.documents);
        try (MapDocument document = files.product.open(folder.resolve("ours.tmx"))) {
            resolutions.prepareRecovery(document.asFile(), work).run();
            Resolution resolution = resolutions.of(document.file()).orElseThrow();
            assertEquals(
                    List.of(Optional.of(Resolution.Side.THEIRS), Optional.empty()),
                    resolution.file().conflicts().stream()
                            .map(resolution::decisionOn)
                            .toList());
            document.accelerator().history().undo();
            assertEquals(List.of(2, false), List.of(resolution.undecided().size(), document.isDirty()));
        } finally {
            resolutions.close();
        }
    }

    @Test
    void theConflictsOfALaterReleaseStopAMergeAndDamagedOnesDoNot() throws IOException {
        String later = "[\"tilewright-conflicts\",2]\n";
        Path conflicts = files.write("ours.tmx.conflicts", later);

        Product.Result refused = files.merge(BASE, BASE, map("'Ground'", "'A'"));

        assertEquals(2, refused.exit());
        assertTrue(refused.err().contains("ours.tmx.conflicts:1: It has version 2"), refused.err());
        assertEquals(
                List.of(later, BASE),
                List.of(Files.readString(conflicts), Files.readString(folder.resolve("ours.tmx"))));

        files.write("ours.tmx.conflicts", "[\"tilewr");
        files.merged(BASE, BASE, map("'Ground'", "'A'"));
        assertFalse(Files.exists(conflicts));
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
