package org.tilewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class LdtkRulesTest {
    /** Walls at the ends of a row, under stored tiles that no rule would give, and a layer of the given grid. */
    private static final String PROJECT = """
            {'defs': {
              'tilesets': [{'uid': 1, 'identifier': 'Art', 'relPath': 'tiles.png', 'pxWid': 32, 'tileGridSize': 8}],
              'layers': [{'uid': 2, 'identifier': 'Walls', 'gridSize': 8, 'tilesetDefUid': 1,
                'intGridValues': [{'value': 1, 'identifier': 'rock', 'color': '#102030', 'groupUid': 4}],
                'autoRuleGroups': [
                  {'uid': 3, 'name': 'Snow', 'isOptional': true, 'rules': [{'uid': 4, 'size': 1, 'pattern': [1], 'tileRectsIds': [[0]]}]},
                  {'uid': 5, 'name': 'Rock', 'rules': [
                    {'uid': 6, 'size': 3, 'pattern': [0,0,0, 0,5000,1000001, 0,0,0], 'flipX': true, 'tileRectsIds': [[1]]},
                    {'uid': 7, 'size': 1, 'pattern': [1], 'tileIds': [2]}]}]}]},
             'levels': [{'identifier': 'Cave', 'pxWid': 48, 'pxHei': 8, 'layerInstances': [
              {'__identifier': 'Fine', '__type': 'IntGrid', '__gridSize': %d, '__cWid': 1, '__cHei': 1, 'intGridCsv': [1]},
              {'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 6, '__cHei': 1, 'layerDefUid': 2,
               '__tilesetDefUid': 1, 'intGridCsv': [1,0,0,0,0,1],
               'autoLayerTiles': [{'px': [0,0], 'src': [24,0]}, {'px': [40,0], 'src': [24,0]}]}]}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void storedTilesStayUntilTheirValuesAreEdited(int step) throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        Path project = Files.writeString(
                folder.resolve("game.ldtk"), PROJECT.formatted(8 / step).replace('\'', '"'));
        Product product = new Product();
        assertEquals(new Product.Result(0, "", ""), product.run("convert", project, folder.resolve("game.world")));

        try (MapDocument cave = product.open(folder.resolve("Cave.tmx"))) {
            TileLayer values = LiveRules.valueLayersOf(cave.map()).get(0);
            assertEquals(List.of("3", "", "", "", "", "3"), tilesOf(cave.map(), step));

            cave.accelerator()
                    .begin("Paint")
                    .set(values.id(), 2 * step - 1, step - 1, values.cells().get(0, 0))
                    .commit();
            assertEquals(List.of("1", "1 flipped", "", "", "", "3"), tilesOf(cave.map(), step));
        }
    }

    private static List<String> tilesOf(TileMap map, int step) {
        CellGrid tiles = map.tileLayers().get(1).cells();
        return IntStream.range(0, 6)
                .mapToLong(x -> tiles.get(x * step, 0))
                .mapToObj(cell -> cell == Cell.EMPTY
                        ? ""
                        : Cell.tileId(cell) + ((cell & Cell.FLIP_HORIZONTAL) == 0 ? "" : " flipped"))
                .toList();
    }
}
