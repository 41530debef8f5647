package org.tilewright.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/**
 * Cells to paint with, for one layer or several. It is a view of part of some grids, so capturing one copies nothing.
 *
 * @param parts from the bottom up, and at least one
 * @param area the part of the grids that counts
 * @param newTilesets those that came with it from another map, which painting adds to this one
 */
public record Stamp(List<Part> parts, TileRect area, List<TilesetSlot> newTilesets) {
    public static final Stamp NONE = of(1, Cell.EMPTY);

    private static final int MAX_QUICK_CELLS = 128 * 128;

    public Stamp {
        parts = List.copyOf(parts);
        newTilesets = List.copyOf(newTilesets);
    }

    /** A stamp of {@code cells}, given row by row. */
    public static Stamp of(int width, long... cells) {
        TileRect area = new TileRect(0, 0, width, cells.length / width);
        CellGrid grid = CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE).toBuilder()
                .write(area, cells)
                .build();
        return new Stamp(List.of(new Part("", grid)), area, List.of());
    }

    /** The top tile at a place, counted from the stamp's top left. */
    public long get(int column, int row) {
        long cell = Cell.EMPTY;
        for (int i = parts.size() - 1; i >= 0 && cell == Cell.EMPTY; i--) {
            cell = parts.get(i).cells().get(area.x() + column, area.y() + row);
        }
        return cell;
    }

    public boolean isBlank() {
        return parts.stream().allMatch(part -> part.isBlankIn(area));
    }

    /** Whether painting or picturing it takes too long to do within a frame. Not API. */
    public boolean isHuge() {
        return area.cellCount() > MAX_QUICK_CELLS;
    }

    /** The cell of its grids that lands under the pointer. */
    public TilePoint centre() {
        return new TilePoint(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    /** Where the stamp lands when the pointer is in {@code cell}. The lines of a staggered map may slip by a cell. */
    public TileRect centredOn(TilePoint cell) {
        return new TileRect(cell.x() - area.width() / 2, cell.y() - area.height() / 2, area.width(), area.height());
    }

    /** Adds those of {@link #newTilesets} that the map still lacks. Call it before painting the stamp's tiles. */
    public void addTilesetsTo(Transaction edit) {
        if (!newTilesets.isEmpty() && !TilesetMatch.isAllIn(newTilesets, edit.preview())) {
            edit.change(map -> TilesetMatch.withAll(newTilesets, map));
        }
    }

    /** A map of just this stamp, with the grid and the tilesets of the map that it is for. Not API. */
    public TileMap asMapFor(TileMap map) {
        List<Layer> layers = new ArrayList<>();
        parts.forEach(part ->
                layers.add(new TileLayer(LayerInfo.named(layers.size() + 1, part.layerName()), area, part.cells())));
        return new TileMap(map.grid(), TilesetMatch.withAll(newTilesets, map).tilesets(), layers);
    }

    /** The same layers and tilesets with other cells. Not API. */
    public Stamp withCells(TileRect newArea, UnaryOperator<CellGrid> change) {
        return new Stamp(
                parts.stream()
                        .map(part -> new Part(part.layerName(), change.apply(part.cells())))
                        .toList(),
                newArea,
                newTilesets);
    }

    /** The cells for one layer, and the name of the layer that they came from. */
    public record Part(String layerName, CellGrid cells) {
        /** Not API. */
        public boolean isBlankIn(TileRect area) {
            return cells.matches(CellGrid.empty(cells.chunkSize()), area);
        }
    }
}
