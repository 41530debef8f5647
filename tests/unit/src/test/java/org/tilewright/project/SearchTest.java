package org.tilewright.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.project.internal.search.Replacing;
import org.tilewright.project.internal.search.Search;
import org.tilewright.project.internal.search.Sought;

class SearchTest {
    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void start() throws IOException {
        game = new Game(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Land", "land", "land.tsx"})
    void aTileIsFoundWhateverItsNumberInEachFile(String tileset) {
        assertEquals(
                List.of(
                        "1",
                        "art/crate.tx: Object 'crate': land.tsx:1",
                        "maps/a.tmx: Layer 'Ground', cell 1,0: land.tsx:1",
                        "maps/a.tmx: Object 2 'crate': land.tsx:1",
                        "maps/b.tmx: Layer 'Ground', cell 1,0: land.tsx:1, flipped"),
                game.run("find", "--tile=" + tileset + ":1", "."));
    }

    @Test
    void objectsAreFoundByWhatTheyHaveAndInherit() {
        assertEquals(
                List.of("1", "maps/a.tmx: Object 1 'Front door': Door in layer 'Things'"),
                game.run("find", "--name=*DOOR", "."));
        assertEquals(
                List.of("1", "maps/a.tmx: Object 2 'crate': Loot in layer 'Things'"),
                game.run("find", "--class=Loot", "."));
        assertEquals(
                List.of("1", "maps/a.tmx: Object 1 'Front door': Door in layer 'Things', hp=3"),
                game.run("find", "--property=hp=3", "."));
        assertEquals(List.of("0"), game.run("find", "--property=hp=4", "."));
        assertEquals(List.of("0"), game.run("find", "--class=Door", "all.world"));
    }

    @Test
    void unusedTilesLeaveOutTheFramesOfUsedOnes() throws IOException {
        assertEquals(
                List.of(
                        "1",
                        "art/land.tsx: Tileset 'Land': 1 of 4 unused: 3",
                        "art/snow.tsx: Tileset 'Snow': 4 of 4 unused: 0-3"),
                game.run("find", "--unused", "."));
        assertTrue(game.run("find", "--unused", "--json", ".").contains("  'tiles' : [ 0, 1, 2, 3 ],"));
        game.edit(
                "art/land.tsx",
                "<wangsets>",
                "<tile id='0'><animation><frame tileid='3' duration='9'/></animation></tile><wangsets>");
        assertEquals(List.of("0"), game.run("find", "--unused", "maps"));
    }

    @Test
    void aNameThatNothingHasIsAnError() {
        assertEquals(
                List.of("2", "tilewright: None of these maps has a tileset called 'lnad'"),
                game.run("find", "--tile=lnad:1", "."));
    }

    @Test
    void replacingKeepsFlipsAndADryRunChangesNothing() throws IOException {
        List<String> before = texts();
        List<String> lines = List.of("0", "art/crate.tx: 1 tile", "maps/a.tmx: 1 tile", "maps/b.tmx: 1 tile");
        assertEquals(lines, game.run("replace", "--tile=land:1", "--with=land:3", "--dry-run", "."));
        assertTrue(String.join(
                        "", game.run("replace", "--tile=land:1", "--with=land:3", "--dry-run", "--json", "maps/b.tmx"))
                .matches("0\\[ *\\{.*'file' : 'maps/b.tmx'.*'count' : 1,.*'text' : '1 tile'.*"));
        assertEquals(before, texts());
        assertEquals(lines, game.run("replace", "--tile=land:1", "--with=land:3", "."));
        assertEquals(
                before.stream()
                        .map(text -> text.replace("1,2,3", "1,4,3")
                                .replace("2147483660", "2147483662")
                                .replace("gid=\"2", "gid=\"4"))
                        .toList(),
                texts());
    }

    @Test
    void aNameThatTwoFilesHaveIsRefused() throws IOException {
        game.write("maps/land.tsx", game.read("art/snow.tsx"));
        game.edit("maps/b.tmx", "../art/land.tsx", "land.tsx");
        assertEquals(
                List.of(
                        "2",
                        "tilewright: maps/b.tmx: Several tilesets are called 'land'; name one by the path of its file, such as ./land.tsx"),
                game.run("replace", "--tileset=land", "--ids=0=1", "maps"));
    }

    @Test
    void namesakesAreRefusedWhenEmbeddedAndAsTheTarget() throws IOException {
        String embedded =
                "<tileset firstgid='90' name='deco' tilewidth='8' tileheight='8'><image source='%s' width='32' height='8'/></tileset><layer ";
        game.edit("maps/a.tmx", "<layer ", embedded.formatted("../art/land.png"));
        game.edit("maps/b.tmx", "<layer ", embedded.formatted("../art/../art/land.png"));
        assertEquals(
                "0",
                game.run("replace", "--tile=land:0", "--with=deco:1", "--dry-run", "maps")
                        .get(0));
        game.edit("maps/b.tmx", "../art/../art/land.png", "other.png");
        List<String> refusal = List.of(
                "2",
                "tilewright: maps/b.tmx: Tilesets with different images are called 'deco'; replace in the maps of one of them at a time");
        assertEquals(refusal, game.run("replace", "--tile=land:0", "--with=deco:1", "maps"));
        assertEquals(refusal, game.run("replace", "--tile=deco:0", "--with=land:1", "maps"));
    }

    @Test
    void aTemplateThatIsNotAmongTheFilesIsNamed() throws IOException {
        assertEquals(
                List.of(new Problem(
                        game.file("art/crate.tx"),
                        0,
                        "This template keeps its tile; replace in the whole project to reach it")),
                replacing().dryRun(Progress.IGNORED).warnings());
        assertFalse(game.product
                .run("replace", "--tile=land:1", "--with=land:3", folder)
                .err()
                .contains("template"));
    }

    @Test
    void aMapGainsTheTilesetOfTheNewTile() throws IOException {
        game.run("replace", "--tile=land:0", "--with=" + game.file("art/snow.tsx") + ":2", "maps/a.tmx");
        assertTrue(
                game.read("maps/a.tmx").matches("(?s).*firstgid=\"5\" source=\"../art/snow.tsx\".*>7,2,3<.*"),
                game.read("maps/a.tmx"));
    }

    @Test
    void aTilesetIsRemappedToAnotherWithSomeNewIds() throws IOException {
        String before = game.read("maps/b.tmx");
        game.run("replace", "--tileset=land", "--with=snow", "--ids=0=2,2=0", ".");
        assertEquals(
                before.replace("land.tsx", "snow.tsx").replace("13,2147483660,11", "11,2147483660,13"),
                game.read("maps/b.tmx"));
    }

    @Test
    void oneFileThatCannotTakeItKeepsAllAsTheyAre() throws IOException {
        game.edit("maps/b.tmx", "13,", "");
        List<String> before = texts();
        assertEquals(
                "2", game.run("replace", "--tile=land:1", "--with=land:3", ".").get(0));
        assertEquals(
                List.of("2", "tilewright: maps/a.tmx: Tileset 'Land' has no tile 9"),
                game.run("replace", "--tile=land:1", "--with=land:9", "maps"));
        assertEquals(before, texts());
    }

    @Test
    void aFailureHalfwayThroughTheWritingIsRolledBack() throws IOException {
        List<String> before = texts();
        assertThrows(
                ProblemException.class,
                () -> replacing()
                        .run(
                                file -> write -> {
                                    if (file.endsWith("b.tmx")) {
                                        throw new ProblemException(file, 0, "Refused");
                                    }
                                    write.run();
                                },
                                Progress.IGNORED));
        assertEquals(before, texts());
    }

    @Test
    void anOpenMapGetsAnUndoStepAndItsFileStays() throws IOException {
        String before = game.read("maps/a.tmx");
        try (MapDocument open = game.product.open(game.file("maps/a.tmx"))) {
            replacing().run(file -> WriteGate.OPEN, Progress.IGNORED).edits().forEach(Runnable::run);
            assertEquals(List.of("Replace Tiles"), open.accelerator().history().names());
            assertEquals(Cell.of(1, 3), open.map().tileLayer(1).cells().get(1, 0));
        }
        assertEquals(before, game.read("maps/a.tmx"));
        assertTrue(game.read("maps/b.tmx").contains("2147483662"));
    }

    private Replacing replacing() throws ProblemException {
        return new Replacing(
                new Search(game.product.documents, game.product.formats),
                Sought.TILE.replacementFor("land:1", "land:3", "", folder),
                game.product.scopes.filesIn(List.of(game.file("maps"))));
    }

    /** Of all files, hidden ones too. */
    private List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                texts.add(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return texts;
    }
}
