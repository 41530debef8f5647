package org.tilewright.project;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.project.internal.checks.CellScan;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Samples;

class CheckTest {
    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void start() throws IOException {
        game = new Game(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/a.tmx", ".", "all.world", "game.tiled-project"})
    void aSoundGamePasses(String path) {
        assertEquals(List.of("0"), game.run("check", path));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            art/land.tsx | land.png | gone.png | art/land.tsx: Missing image 'gone.png' [missing-file]
            game.tiled-project | ['.'] | ['maps', 'levels'] | game.tiled-project: Missing folder 'levels' [missing-file]
            game.tiled-project | ['.'] | ['Maps'] | game.tiled-project: Wrong letter case: 'Maps' is 'maps' on disk [letter-case]
            all.world | b.tmx | c.tmx | all.world: Missing map 'maps/c.tmx' [missing-file]
            maps/b.tmx | art/land | Art/LAND | maps/b.tmx: Tileset 'LAND.tsx': Wrong letter case: '../Art/LAND.tsx' is '../art/land.tsx' on disk [letter-case]
            maps/a.tmx | 1,2,3 | 1,9,9 | maps/a.tmx: Layer 'Ground', cell 1,0: Tileset 'Land' has no tile 8, and 1 more of the layer's cells have no tile either [tile-beyond-tileset]
            art/crate.tx | gid='2' | gid='7' | art/crate.tx: Tileset 'Land' has no tile 6 [tile-beyond-tileset]
            maps/b.tmx | id='2' | id='1' | maps/b.tmx: Layer 'Things': Another layer has the id 1 too [duplicate-id]
            maps/a.tmx | <object id='2' | <object id='2'/><object id='2' name='twin' | maps/a.tmx: Object 'twin': Another object has the id 2 too [duplicate-id]
            maps/a.tmx | value='2' | value='9' | maps/a.tmx: Object 1 'Front door', property 'key': No object has the id 9 [dangling-reference]
            maps/a.tmx | type='object' value='2' | type='int' value='two' | maps/a.tmx: Object 1 'Front door', property 'key': 'two' is not a value of the type int [bad-value]
            maps/a.tmx | type='object' value='2' | propertytype='Side' value='up' | maps/a.tmx: Object 1 'Front door', property 'key': 'up' is not a value of the type Side [bad-value]
            maps/a.tmx | name='key' | name='hp' | maps/a.tmx: Object 1 'Front door', property 'hp': In class Door it has the type int, not object [bad-value]
            maps/a.tmx | 1,2,3 | 1,3,3 | maps/a.tmx: Layer 'Ground', cell 0,0: Broken terrain seam to its right or below [terrain-seam]
            maps/a.tmx | 1,2,3 | 1,2 | maps/a.tmx:3: Layer 'Ground' has 2 cells, but its size of 3x1 needs 3 [unreadable]
            """)
    void eachFaultIsFoundOnce(String file, String old, String text, String line) throws IOException {
        game.edit(file, old, text);
        assertEquals(List.of("1", line), game.run("check", "game.tiled-project"));
    }

    @Test
    void aCheckCanBeSkippedAndJsonHasThePlace() throws IOException {
        game.edit("maps/a.tmx", "1,2,3", "1,3,3");
        game.write("maps/a.tmx.conflicts", "");
        assertEquals(
                List.of("1", "maps/a.tmx: A merge has left conflicts in a.tmx.conflicts [unresolved-merge]"),
                game.run("check", "--skip=terrain-seam", "."));
        assertEquals(
                "1[{'file':'maps/a.tmx','check':'terrain-seam','line':0,'place':'Layer\\'Ground\\',cell0,0','text':'Brokenterrainseamtoitsrightorbelow','layer':1,'x':0,'y':0,'width':1,'height':1}]",
                String.join("", game.run("check", "--skip=unresolved-merge", "--json", "."))
                        .replace(" ", ""));
        assertEquals("2", game.run("check", "--skip=nothing", ".").get(0));
    }

    @Test
    void patternsOfAutoMappingAndImagesThatOnlyWeCannotReadAreNoFaults() throws IOException {
        game.edit("maps/a.tmx", "1,2,3", "1,3,3");
        game.write("maps/rules.txt", "rules.tmx");
        game.write(
                "maps/rules.tmx",
                game.read("maps/a.tmx").replace("Ground", "input_Ground").replace("Things", "output_Things"));
        game.write("art/snow.svg", "<svg/>");
        game.edit("art/snow.tsx", "land.png", "snow.svg");
        assertEquals(List.of("0"), game.run("check", "."));
    }

    @Test
    void aCheckThatThrowsIsAFindingAndTheOthersRun() throws IOException {
        game.product.checks.addCheck(new MapCheck() {
            @Override
            public String id() {
                return "broken";
            }

            @Override
            public void check(Inspection inspection) {
                throw new IllegalStateException("oops");
            }
        });
        game.edit("art/snow.tsx", "land.png", "gone.png");
        assertEquals(
                List.of(
                        "1",
                        "art/snow.tsx: The check itself has failed: java.lang.IllegalStateException: oops [broken]",
                        "art/snow.tsx: Missing image 'gone.png' [missing-file]"),
                game.run("check", "art/snow.tsx"));
    }

    @Test
    void aLaterScanLooksOnlyAroundWhatHasChanged() {
        TileMap map = Samples.filled(Maps.blank(256, 256), Maps.GROUND, new TileRect(0, 0, 256, 256), Maps.tile(1));
        CellScan scan = new CellScan();
        int[] tested = {0};
        Function<TileMap, Region> run = version -> scan.run(
                version,
                version.tileLayer(Maps.GROUND),
                cell -> true,
                (x, y, cell) -> ++tested[0] > 0 && cell == Maps.tile(2));
        run.apply(map);
        tested[0] = 0;
        TileRect one = new TileRect(100, 100, 1, 1);
        assertEquals(Region.of(one), run.apply(Samples.filled(map, Maps.GROUND, one, Maps.tile(2))));
        assertEquals(9 * 16 * 16, tested[0]);
        assertEquals(Region.EMPTY, run.apply(map));
    }
}
