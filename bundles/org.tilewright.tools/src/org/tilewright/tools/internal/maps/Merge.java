package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.render.PixelPoint;

/** Merges a layer into the one below it in its group, which keeps its own name and values. */
final class Merge {
    private Merge() {}

    /** The layer that this one can merge into: tiles go into tiles, and objects into objects. */
    static Optional<Layer> targetOf(TileMap map, int id) {
        Layer upper = map.layer(id);
        return LayerStack.neighbourOf(map, id, -1)
                .filter(lower -> (upper instanceof TileLayer || upper instanceof ObjectLayer)
                        && lower.kind().equals(upper.kind()));
    }

    /** If the layers' offsets differ, objects stay where they are seen, and tiles go to the nearest cell. */
    static void addTo(Transaction edit, int upperId, Layer lower, Progress progress) {
        TileMap before = edit.preview();
        Layer upper = before.layer(upperId);
        before.effectiveLayers().stream()
                .filter(layer -> (layer.id() == upperId || layer.id() == lower.id())
                        && layer.info().locked())
                .findFirst()
                .ifPresent(layer -> {
                    throw Edits.locked(layer);
                });
        PixelPoint apart = new PixelPoint(
                upper.info().offsetX() - lower.info().offsetX(),
                upper.info().offsetY() - lower.info().offsetY());
        TileMap rest = LayerStack.without(Ids.reserved(before), List.of(upperId));
        if (upper instanceof ObjectLayer objects && lower instanceof ObjectLayer target) {
            PixelPoint step = ObjectPlaces.objectStep(before.grid(), apart);
            Edits.replace(
                    edit,
                    before,
                    rest.with(target.withObjects(Stream.concat(
                                    target.objects().stream(),
                                    objects.objects().stream().map(object -> ObjectPlaces.moved(object, step)))
                            .toList())));
            return;
        }
        CellGrid cells = before.tileLayer(upperId).cells();
        Shift shift = ObjectPlaces.nearestShift(before.grid(), apart);
        Region landing = Edits.occupied(cells).moved(shift);
        Ink ink = Ink.from(cells, shift);
        if (hasTileIn(
                landing.minus(landing.within(before.tileLayer(lower.id()).area())), ink, progress.between(0, 0))) {
            throw new IllegalArgumentException(
                    "Tiles of layer \"" + upper.name() + "\" lie outside layer \"" + lower.name() + "\"");
        }
        Edits.replace(edit, before, rest);
        edit.paint(lower.id(), landing, ink, progress);
    }

    private static boolean hasTileIn(Region region, Ink ink, Progress progress) {
        int side = CellGrid.DEFAULT_CHUNK_SIZE;
        boolean[] found = {false};
        region.bits().forEachChunk(side, progress, (chunkX, chunkY, rows) -> {
            for (int i = 0; i < side * side && !found[0]; i++) {
                found[0] = (rows[i / side] >>> (i % side) & 1) != 0
                        && ink.at(chunkX * side + i % side, chunkY * side + i / side) != Cell.EMPTY;
            }
        });
        return found[0];
    }
}
