package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Merge;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.model.Asset;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.RandomAssets;

/** On seeded maps that use every part of the model. */
class MergePropertiesTest {
    @TempDir
    Path folder;

    private final Assets assets = new Assets();

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @BeforeEach
    void writeFiles() throws IOException {
        RandomAssets.writeFiles(folder);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void disjointEditsMergeToTheSameMapInEitherOrder(int seed) {
        RandomAssets random = new RandomAssets(seed, folder);
        TileMap base = random.map(CellEncoding.CSV);
        TileMap edited = random.edited(random.repainted(random.edited(base)));
        // Each layer's edits go to one side with those of its objects, and each cell to one side by its column.
        TileMap both = withContent(base, edited, id -> true, x -> true);
        TileMap one = withContent(base, edited, id -> id % 2 == 0, x -> x % 2 == 0);
        TileMap other = withContent(base, edited, id -> id % 2 != 0, x -> x % 2 != 0);
        List<Layer> added = List.of(
                new ObjectLayer(LayerInfo.named(9001, "one"), List.of()),
                new ObjectLayer(LayerInfo.named(9002, "other"), List.of()));
        Merge forth = Merge.of(base, withTop(one, added.subList(0, 1)), withTop(other, added.subList(1, 2)));
        Merge back = Merge.of(base, withTop(other, added.subList(1, 2)), withTop(one, added.subList(0, 1)));
        assertEquals(List.of(List.of(), List.of()), List.of(forth.conflicts(), back.conflicts()));
        assertEquals(withTop(both, added), forth.asset());
        assertEquals(forth.asset(), back.asset());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anUnchangedSideGivesTheOthersBytes(int seed) throws IOException {
        RandomAssets random = new RandomAssets(seed, folder);
        String extension = seed % 2 == 0 ? ".tmx" : ".tmj";
        TileMap map = random.map(CellEncoding.values()[seed % CellEncoding.values().length]);
        Path base = assets.write(map, null, folder.resolve("base" + extension));
        Path changed = assets.write(random.edited(map), null, folder.resolve("changed" + extension));
        Path out = folder.resolve("out" + extension);
        for (List<Path> sides : List.of(List.of(base, changed), List.of(changed, base))) {
            assertEquals(
                    0,
                    new Product()
                            .run("merge", base, sides.get(0), sides.get(1), "-o", out)
                            .exit());
            assertEquals(-1, Files.mismatch(changed, out));
        }
        // Without the shortcut for equal bytes.
        TileMap merged = (TileMap) Merge.of(assets.map(base), assets.map(base), assets.map(changed))
                .asset();
        assertEquals(assets.map(changed).layers(), merged.layers());
        assertEquals(List.of(), Diff.between(merged, assets.map(changed)).differences());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyTwoSidesGiveAValidMapAndEveryEditIsMergedOrListed(int seed) throws IOException {
        RandomAssets random = new RandomAssets(seed, folder);
        TileMap base = random.map(CellEncoding.ZLIB);
        Path old = assets.write(base, null, folder.resolve("base.tmx"));
        Path ours = assets.write(random.edited(base), null, folder.resolve("ours.tmx"));
        Path theirs = assets.write(random.edited(base), null, folder.resolve("theirs.tmx"));
        Path out = folder.resolve("out.tmx");
        Product.Result result = new Product().run("merge", old, ours, theirs, "-o", out);
        assertEquals(Files.exists(ConflictFile.beside(out)) ? 1 : 0, result.exit(), result.toString());
        Asset merged = assets.map(out);
        assertHolds(assets.map(old), assets.map(ours), merged);
        if (result.exit() == 1) {
            ConflictFile file = ConflictFile.read(out);
            merged = file.withTheirs(file.conflicts(), merged);
        }
        assertHolds(
                assets.map(old),
                assets.map(theirs),
                assets.map(assets.write(merged, null, folder.resolve("taken.tmx"))));
    }

    /** Every cell that the side has painted, and every layer and object that it has changed in name, are in the result. */
    private static void assertHolds(TileMap base, TileMap side, Asset result) {
        TileMap merged = (TileMap) result;
        for (Layer layer : side.allLayers()) {
            Optional<Layer> old = base.findLayer(layer.id());
            if (old.filter(each -> each.name().equals(layer.name())).isEmpty()) {
                assertEquals(layer.name(), merged.layer(layer.id()).name());
            }
            if (layer instanceof TileLayer tiles && old.orElse(null) instanceof TileLayer before) {
                Region.between(before.cells(), tiles.cells())
                        .forEachCell((x, y) -> assertEquals(
                                tiles.cells().get(x, y),
                                merged.tileLayer(layer.id()).cells().get(x, y)));
            }
        }
        Map<Integer, FlatMap.Held<MapObject>> earlier = FlatMap.of(base).objects();
        Map<Integer, FlatMap.Held<MapObject>> now = FlatMap.of(merged).objects();
        FlatMap.of(side).objects().forEach((id, held) -> {
            if (!earlier.containsKey(id)
                    || !earlier.get(id).thing().name().equals(held.thing().name())) {
                assertEquals(held.thing().name(), now.get(id).thing().name());
            }
        });
    }

    private static TileMap withTop(TileMap map, List<Layer> more) {
        return map.withLayers(
                Stream.concat(map.layers().stream(), more.stream()).toList());
    }

    private static TileMap withContent(TileMap base, TileMap edited, IntPredicate layers, IntPredicate columns) {
        return base.withEachLayer(layer -> {
            Layer source = edited.layer(layer.id());
            if (layer instanceof TileLayer tiles) {
                CellGrid cells = ((TileLayer) source).cells();
                CellGridBuilder painted = tiles.cells().toBuilder();
                Region.between(tiles.cells(), cells)
                        .forEachCell((x, y) -> painted.write(
                                new TileRect(x, y, 1, 1),
                                new long[] {(columns.test(x) ? cells : tiles.cells()).get(x, y)}));
                return new TileLayer((layers.test(layer.id()) ? source : layer).info(), tiles.area(), painted.build());
            }
            return !layers.test(layer.id())
                    ? layer
                    : layer instanceof GroupLayer ? layer.withInfo(source.info()) : source;
        });
    }
}
