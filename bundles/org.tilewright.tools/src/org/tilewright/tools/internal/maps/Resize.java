package org.tilewright.tools.internal.maps;

import java.util.Map;
import java.util.Objects;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Shares;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.Selection;
import org.tilewright.tools.internal.Cells;

/**
 * Makes a rectangle of cells the whole map. Everything moves so that the rectangle starts at 0,0, and tiles outside it go.
 *
 * @param area in the cells that the map has before
 * @param removesObjects whether objects that are wholly outside go too, unless their layer is locked
 */
public record Resize(TileRect area, boolean removesObjects) {
    /** The cells that a map spans. On an infinite one those are its tiles, with its stated size if they reach into that. It visits every chunk. */
    public static TileRect extentOf(TileMap map) {
        Grid grid = map.grid();
        TileRect stated = new TileRect(0, 0, Math.max(1, grid.width()), Math.max(1, grid.height()));
        TileRect filled = grid.infinite() ? Cells.filledBounds(map) : TileRect.NONE;
        return filled.isEmpty() || !stated.intersection(filled).isEmpty() ? stated.union(filled) : filled;
    }

    /** Where the old map starts along one axis of the new, if {@code anchor} is 0 for the start, 1 for the middle or 2 for the end. */
    public static int anchored(int oldSize, int newSize, int anchor) {
        return (newSize - oldSize) * anchor / 2;
    }

    /**
     * Whether odd and even lines change places. The stagger then changes with them: letting every other line slip
     * instead would push tiles over the edge.
     */
    public boolean swapsStagger(Grid grid) {
        return grid.isStaggered() && ((grid.stagger().columns() ? area.x() : area.y()) & 1) != 0;
    }

    void addTo(Transaction edit, Selection selection, boolean infinite, Progress progress) {
        TileMap before = edit.preview();
        Grid.Stagger stagger = before.grid().stagger();
        Grid grid = MapProperties.sized(before.grid(), area.width(), area.height(), infinite)
                .withStagger(new Grid.Stagger(
                        stagger.columns(), stagger.even() != swapsStagger(before.grid()), stagger.hexSide()));
        Shift shift = Shift.by(-area.x(), -area.y());
        Map<Integer, LayerInfo> effective = Edits.effectiveInfos(before);
        TileMap counted = Ids.reserved(before);
        TileMap framed = new TileMap(grid, counted.info(), before.tilesets(), before.templates(), before.layers())
                .withEachLayer(
                        layer -> framed(layer, Objects.requireNonNull(effective.get(layer.id())), before, grid, shift));
        if (grid.equals(before.grid()) && framed.layers().equals(before.layers())) {
            return;
        }
        Edits.replace(edit, before, MapLimits.checked(framed));

        Shares.forEach(before.tileLayers(), progress, (layer, share) -> {
            CellGrid cells = layer.cells();
            if (!stays(cells)) {
                edit.paint(layer.id(), Edits.occupied(cells).within(area).moved(shift), Ink.from(cells, shift), share);
            }
        });
        selection.set(edit, selection.cells().within(area).moved(shift));
    }

    private boolean stays(CellGrid cells) {
        return area.x() == 0 && area.y() == 0 && !Edits.overflows(cells, area);
    }

    /** A tile layer whose tiles have to move comes back empty. */
    private Layer framed(Layer layer, LayerInfo effective, TileMap before, Grid grid, Shift shift) {
        if (layer instanceof TileLayer tiles) {
            if (effective.locked() && Edits.overflows(tiles.cells(), area)) {
                throw new IllegalArgumentException("Layer \"" + layer.name() + "\" is locked, and would lose tiles");
            }
            return new TileLayer(
                    tiles.info(),
                    grid.area(),
                    stays(tiles.cells())
                            ? tiles.cells()
                            : CellGrid.empty(tiles.cells().chunkSize()));
        }
        if (layer instanceof ObjectLayer objects) {
            ObjectPlaces places = new ObjectPlaces(before, effective);
            PixelPoint step = ObjectPlaces.objectStep(before.grid(), grid, shift);
            return objects.withObjects(objects.objects().stream()
                    .filter(object -> !removesObjects
                            || effective.locked()
                            || !places.cellsOf(object).intersection(area).isEmpty())
                    .map(object -> ObjectPlaces.moved(object, step))
                    .toList());
        }
        return layer instanceof ImageLayer
                ? ObjectPlaces.moved(layer, ObjectPlaces.screenStep(before.grid(), grid, shift))
                : layer;
    }
}
