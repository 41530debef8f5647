package org.tilewright.tools.internal.tilesets;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.tools.internal.Shares;

/**
 * Changes every use of one tileset's tiles in a map, in cells and in tile objects, and keeps their flips. Applied to a
 * later version of the map, it works only on the layers that have changed.
 */
final class Retiling implements UnaryOperator<TileMap> {
    private final int slot;
    private final LongUnaryOperator newTile;
    private final IdentityHashMap<CellGrid, CellGrid> done = new IdentityHashMap<>();

    /** {@code newTile} takes and gives cells without flips. The empty cell clears a cell, and deletes an object. */
    Retiling(int slot, LongUnaryOperator newTile) {
        this.slot = slot;
        this.newTile = newTile;
    }

    static boolean holds(Chunk chunk, int slot) {
        boolean[] found = {false};
        chunk.forEachValue(cell -> found[0] |= Cell.slot(cell) == slot);
        return found[0];
    }

    /** Does the slow part of {@link #apply} beforehand. */
    Retiling prepare(TileMap map, Progress progress) {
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
                } else if (holds(chunk, slot)) {
                    Arrays.setAll(block, i -> retile(chunk.get(i)));
                    changed.write(cells.areaOf(x, y), block);
                }
            });
            return changed.build();
        });
    }

    private Stream<MapObject> retile(MapObject object) {
        long tile = retile(object.tile());
        if (tile == object.tile()) {
            return Stream.of(object);
        }
        return tile == Cell.EMPTY && object.owns(MapObject.Trait.TILE)
                ? Stream.empty()
                : Stream.of(new MapObject(
                        object.id(),
                        object.name(),
                        object.pose(),
                        object.shape(),
                        tile,
                        object.opacity(),
                        object.visible(),
                        object.custom(),
                        object.instance()));
    }

    private long retile(long cell) {
        if (Cell.slot(cell) != slot) {
            return cell;
        }
        long tile = newTile.applyAsLong(Cell.withoutFlags(cell));
        return tile == Cell.EMPTY ? tile : tile | (cell & Cell.FLAGS);
    }
}
