package org.tilewright.tools.internal.stamps;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tilewright.accelerator.Ink;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;

/** Tiles that are taken from a map to be used in any: a map of just their layers, and the cells of it that count. */
public record Clip(TileMap map, Region shape) {
    /** It shares the cells, so taking it costs nothing. */
    static Clip of(TileMap map, List<TileLayer> layers, Region shape) {
        return new Clip(
                map.withLayers(
                        layers.stream().map(layer -> map.layer(layer.id())).toList()),
                shape);
    }

    public static Clip of(TileMap map, Stamp stamp) {
        return new Clip(stamp.asMapFor(map), Region.of(stamp.area()));
    }

    /** An infinite map with no tile outside the shape, and no tileset that it does not use. */
    TileMap trimmed(Progress progress) {
        List<Layer> layers = new ArrayList<>();
        BitSet used = new BitSet();
        Shares.forEach(map.tileLayers(), progress, (layer, share) -> {
            CellGrid cells = Cells.within(shape, layer.cells(), share);
            cells.forEachChunk(
                    TileRect.EVERYWHERE, (x, y, chunk) -> chunk.forEachValue(cell -> used.set(Cell.slot(cell))));
            layers.add(new TileLayer(layer.info(), TileRect.EVERYWHERE, cells));
        });
        return new TileMap(
                map.grid().withInfinite(true),
                map.tilesets().stream().filter(slot -> used.get(slot.slot())).toList(),
                layers);
    }

    /** With the versions of its tilesets that {@code later} has, and the same look. */
    Clip following(TileMap later, Progress progress) {
        Renumbering renumbering = Renumbering.of(map.tilesets(), slot -> TilesetMatch.find(slot, later));
        List<TilesetSlot> tilesets = map.tilesets().stream()
                .map(slot -> TilesetMatch.asIn(later, slot))
                .toList();
        return new Clip(map.withTilesets(tilesets), shape).renumbered(renumbering, progress);
    }

    Clip renumbered(Renumbering renumbering, Progress progress) {
        List<Layer> layers = new ArrayList<>();
        Shares.forEach(
                map.tileLayers(),
                progress,
                (layer, share) -> layers.add(layer.withCells(renumbering.applyTo(layer.cells(), shape, share))));
        return new Clip(map.withLayers(layers), shape);
    }

    /** A stamp for another map, or the same. Tilesets that the map lacks get slots that are free in it. */
    public Stamp stampFor(TileMap target, Progress progress) {
        TileMap source = following(target, progress.between(0, 0.2)).trimmed(progress.between(0.2, 0.5));
        List<TilesetSlot> brought = new ArrayList<>();
        int free = target.tilesets().stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1;
        int[] slots = new int
                [source.tilesets().stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1];
        for (TilesetSlot slot : source.tilesets()) {
            slots[slot.slot()] =
                    TilesetMatch.find(slot, target).map(TilesetSlot::slot).orElse(free + brought.size());
            if (slots[slot.slot()] >= free) {
                brought.add(new TilesetSlot(slots[slot.slot()], slot.tileset(), slot.link(), 0));
            }
        }
        Shift shift = keepingStagger(target.grid());
        boolean asItIs = shift.equals(Shift.by(0, 0))
                && source.tilesets().stream().allMatch(slot -> slots[slot.slot()] == slot.slot());
        Region place = asItIs ? shape : shape.moved(shift);
        List<Stamp.Part> parts = new ArrayList<>();
        Shares.forEach(source.tileLayers(), progress.between(0.5, 1), (layer, share) -> {
            CellGrid cells = layer.cells();
            Ink moved = Ink.from(cells, shift);
            parts.add(new Stamp.Part(
                    layer.name(),
                    asItIs
                            ? cells
                            : Cells.of(place, (x, y) -> inSlot(moved.at(x, y), slots), cells.chunkSize(), share)));
        });
        return new Stamp(parts, place.bounds(), brought);
    }

    private static long inSlot(long cell, int[] slots) {
        return cell == Cell.EMPTY ? cell : Cell.inSlot(slots[Cell.slot(cell)], cell);
    }

    /** Where the other lines are the shifted ones, a move by one line keeps the look. */
    private Shift keepingStagger(Grid target) {
        int lines = differInStagger(map.grid(), target) ? 1 : 0;
        return map.grid().stagger().columns() ? Shift.by(lines, 0) : Shift.by(0, lines);
    }

    static boolean differInStagger(Grid one, Grid other) {
        return one.isStaggered()
                && other.isStaggered()
                && one.stagger().even() != other.stagger().even();
    }
}
