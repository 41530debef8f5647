package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Small files of kinds that broke other loaders. Each is read, and read again from its JSON twin. */
class CasesTest {
    private final Product product = new Product();
    private final Assets assets = new Assets();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crlf-in-csv|1|1,2,3,4,0,1",
                "doctype-line|1|1,2,3,4",
                "flipped-gid-overflow|1|1,2147483649,1073741825,3221225473,536870913,2684354561,1610612737,3758096385",
                "image-collection-id-gaps|1,11|3,4,10,11",
                "margin-spacing-columns|1|1,2,3,4,5,6",
                "missing-tileset-resave|1,21|1,7,20,21,24,2147483655"
            })
    void tileNumbersStay(String name, String firstGids, String gids) throws IOException {
        for (TileMap map : bothWays(name)) {
            GidTable table = GidTable.asRead(map.tilesets());
            long[] cells =
                    Maps.cells(map, map.tileLayers().get(0).id(), map.grid().area());

            assertEquals(firstGids, joined(map.tilesets().stream().map(TilesetSlot::firstGid)));
            assertEquals(
                    gids, joined(Arrays.stream(cells).mapToObj(cell -> Integer.toUnsignedLong(table.gidOf(cell)))));
        }
    }

    @Test
    void aFlippedObjectKeepsItsFlip() throws IOException {
        for (TileMap map : bothWays("flipped-gid-overflow")) {
            assertEquals(
                    Maps.tile(1) | Cell.FLIP_HORIZONTAL,
                    objectsOf(map).objects().get(0).tile());
        }
    }

    @Test
    void aCollectionKeepsItsGapsAndAMarginCountsOnce() throws IOException {
        for (TileMap map : bothWays("image-collection-id-gaps")) {
            assertEquals(
                    List.of(2, 3, 9), List.copyOf(map.tileset(1).tileInfos().keySet()));
        }
        for (TileMap map : bothWays("margin-spacing-columns")) {
            assertEquals(3, ((Tiles.Sheet) map.tileset(1).tiles()).columns());
            assertEquals(6, map.tileset(1).tiles().count());
        }
    }

    @Test
    void aMissingTilesetKeepsItsLink() throws IOException {
        for (TileMap map : bothWays("missing-tileset-resave")) {
            assertEquals(
                    Tmx.caseMap("missing-tileset-resave")
                            .resolveSibling("absent.tsx")
                            .normalize(),
                    map.tilesets().get(0).link().path());
        }
    }

    @Test
    void numbersHaveAPointWhateverTheLocale() throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            for (TileMap map : bothWays("decimal-comma-locale")) {
                List<MapObject> objects = objectsOf(map).objects();
                LayerInfo layer = objectsOf(map).info();
                List<Shape.Vertex> ramp =
                        List.of(new Shape.Vertex(0, 0), new Shape.Vertex(10.5, 0.25), new Shape.Vertex(4.125, 7.75));

                assertEquals("9.81", textOf(map, "gravity"));
                assertEquals(
                        List.of(0.5, 0.5, 1.25),
                        List.of(map.layers().get(0).info().opacity(), layer.offsetX(), layer.offsetY()));
                assertEquals(
                        new MapObject.Pose(1.5, 2.25, 0, 0, 12.5),
                        objects.get(0).pose());
                assertEquals(ramp, ((Shape.Outline) objects.get(0).shape()).vertices());
                assertEquals(
                        new MapObject.Pose(1234.5, -0.75, 3.5, 2.5, 0),
                        objects.get(1).pose());
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void textKeepsItsSpacesAndLines() throws IOException {
        for (TileMap map : bothWays("multiline-string-property")) {
            assertEquals("  North: mill & pond\n\nSouth: <closed> \"café\"\n", textOf(map, "sign"));
            assertEquals("", textOf(map, "empty"));
        }
    }

    @Test
    void chunksMayLieAtNegativePlaces() throws IOException {
        for (TileMap map : bothWays("negative-chunk-coordinates")) {
            CellGrid cells = map.tileLayers().get(0).cells();

            assertEquals(4, cells.filledCount());
            assertEquals(
                    List.of(Maps.tile(1), Maps.tile(0), Maps.tile(2), Maps.tile(3)),
                    List.of(cells.get(-16, -16), cells.get(-1, -1), cells.get(0, -1), cells.get(0, 0)));
        }
        String json = Files.readString(folder.resolve("twin.tmj"));
        assertTrue(
                Stream.of("\"startx\":-16", "\"starty\":-16", "\"width\":32", "\"height\":32")
                        .allMatch(json::contains),
                json);
    }

    private List<TileMap> bothWays(String name) throws IOException {
        Path json = folder.resolve("twin.tmj");
        Path xml = folder.resolve("twin.tmx");
        assertEquals(0, product.run("convert", Tmx.caseMap(name), json).exit());
        assertEquals(0, product.run("convert", json, xml).exit());
        return List.of(assets.map(Tmx.caseMap(name)), assets.map(json), assets.map(xml));
    }

    private static ObjectLayer objectsOf(TileMap map) {
        return (ObjectLayer) map.layers().get(map.layers().size() - 1);
    }

    private static String textOf(TileMap map, String property) {
        return ((PropertyValue.Scalar) map.info().custom().properties().byName().get(property)).text();
    }

    private static String joined(Stream<?> values) {
        return values.map(String::valueOf).collect(Collectors.joining(","));
    }
}
