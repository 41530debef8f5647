package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.FIRST_TILESET;
import static org.tilewright.compare.Versions.TILESET;
import static org.tilewright.compare.Versions.conflictsIn;
import static org.tilewright.compare.Versions.edit;
import static org.tilewright.compare.Versions.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.compare.internal.ConflictFile;

class MergeTilesetsTest {

    @TempDir
    Path folder;

    private Versions files;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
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
    void aTilesetThatIsStillUsedStaysAndIsListed() throws IOException {
        String base = map(FIRST_TILESET, FIRST_TILESET + " <tileset firstgid='5' source='b.tsx'/>\n");
        String ours = edit(base, "1,1,1,1", "6,1,1,1");
        assertEquals(
                List.of("Tileset 'b.tsx': ours still used, theirs removed"),
                conflictsIn(files.merge(base, ours, BASE)));
        assertEquals(ours, Files.readString(folder.resolve("ours.tmx")));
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
    void aConflictKnowsItsTile() throws IOException {
        UnaryOperator<String> with =
                chance -> edit(TILESET, "</tileset>", "<tile id='2' probability='" + chance + "'/></tileset>");
        conflictsIn(files.merge(TILESET, with.apply("0.1"), with.apply("0.9")));
        assertEquals(
                Set.of(2),
                ConflictFile.read(folder.resolve("ours.tsx")).conflicts().get(0).tiles());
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

        String two = with.apply("sand", "1");
        String shifted = edit(two, "'sand'", "'lava'", "'grass'", "'sand'", "0,2,0,2,0,2,0,2", "0,1,0,1,0,1,0,1");
        assertEquals(
                List.of("Terrain set 'land': ours changed, theirs changed"),
                conflictsIn(files.merge(
                        two,
                        shifted,
                        edit(two, "</wangset>", "<wangtile tileid='3' wangid='0,2,0,2,0,2,0,2'/></wangset>"))));
    }
}
