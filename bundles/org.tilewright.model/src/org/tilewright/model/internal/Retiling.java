package org.tilewright.model.internal;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * Changes every use of some tilesets' tiles in a map, in cells and in tile objects, and keeps their flips. Applied to a later
 * version of the map, it works only on the layers that have changed.
 */
public final class Retiling implements UnaryOperator<TileMap> {
    private final IntPredicate slots;
    private final LongUnaryOperator newTile;
    private final IdentityHashMap<CellGrid, CellGrid> done = new IdentityHashMap<>();

    /** {@code newTile} takes and gives cells without flips. The empty cell clears a cell, and deletes an object. */
    public Retiling(IntPredicate slots, LongUnaryOperator newTile) {
        this.slots = slots;
        this.newTile = newTile;
    }

    public Retiling(int slot, LongUnaryOperator newTile) {
        this(each -> each == slot, newTile);
    }

    /** Whether a cell or an object of the layer has a tile of the tileset. It looks at every chunk. */
    public static boolean uses(Layer layer, int slot) {
        boolean[] found = {false};
        forEachTile(layer, tile -> found[0] |= Cell.slot(tile) == slot);
        return found[0];
    }

    /** Reports each tile that the layer's cells or objects have, at least once, with its flips. The empty cell may be among them. */
    public static void forEachTile(Layer layer, LongConsumer action) {
        if (layer instanceof TileLayer tiles) {
            tiles.cells().forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> chunk.forEachValue(action));
        } else if (layer instanceof ObjectLayer objects) {
            objects.objects().forEach(object -> action.accept(object.tile()));
        }
    }

    /** Does the slow part of {@link #apply} beforehand. */
    public Retiling prepare(TileMap map, Progress progress) {
        Shares.forEach(map.tileLayers(), progress, (layer, share) -> retile(layer.cells(), share));
        return this;
    }

    @Override
    public TileMap apply(TileMap map) {
        return map.withEachLayer(layer -> {
            if (layer instanceof TileLayer tiles) {
                return tiles.withCells(retile(tiles.cells(), Progress.IGNORED));
            }
            return layer instanceof ObjectLayer objects
                    ? objects.withObjects(
                            objects.objects().stream().flatMap(this::retile).toList())
                    : layer;
        });
    }

    private CellGrid retile(CellGrid cells, Progress progress) {
        return done.computeIfAbsent(cells, unused -> {
            int[] chunks = {0, 0};
            cells.forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> chunks[0]++);
            CellGridBuilder changed = cells.toBuilder();
            long[] block = new long[cells.chunkSize() * cells.chunkSize()];
            cells.forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> {
                progress.report(chunks[1]++ / (double) chunks[0]);
                if (chunk.isUniform()) {
                    changed.put(x, y, Chunk.uniform(retile(chunk.get(0))));
                } else if (changes(chunk)) {
                    Arrays.setAll(block, i -> retile(chunk.get(i)));
                    changed.write(cells.areaOf(x, y), block);
                }
            });
            return changed.build();
        });
    }

    private boolean changes(Chunk chunk) {
        boolean[] found = {false};
        chunk.forEachValue(cell -> found[0] |= retile(cell) != cell);
        return found[0];
    }

    private Stream<MapObject> retile(MapObject object) {
        long tile = retile(object.tile());
        if (tile == object.tile()) {
            return Stream.of(object);
        }
        return tile == Cell.EMPTY && object.owns(MapObject.Trait.TILE)
                ? Stream.empty()
                : Stream.of(object.withTile(tile));
    }

    private long retile(long cell) {
        if (cell == Cell.EMPTY || !slots.test(Cell.slot(cell))) {
            return cell;
        }
        long tile = newTile.applyAsLong(Cell.withoutFlags(cell));
        return tile == Cell.EMPTY ? tile : tile | (cell & Cell.FLAGS);
    }
}
