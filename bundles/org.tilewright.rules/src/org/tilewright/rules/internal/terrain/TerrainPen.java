package org.tilewright.rules.internal.terrain;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.WangSet;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;

/** Turns the pointer's way into dabs of terrain, with the brush and the layer that a session had when this was made. */
final class TerrainPen {
    /** Of a cell's smaller side. */
    private static final double STRIDE = 0.2;

    private final EditSession session;
    private final Terrain terrain;
    private final WangSet.Kind kind;
    private final Points points;
    private final Projection projection;
    private final int layerId;
    private final long seed;

    TerrainPen(EditSession session, Terrain terrain) {
        this.session = session;
        this.terrain = terrain;
        kind = terrain.setIn(session.map()).orElseThrow().kind();
        points = new Points(session.map().grid());
        Layer layer = session.layer().orElseThrow();
        projection = Projection.of(session.map().grid(), layer.info());
        layerId = layer.id();
        seed = session.seed();
    }

    /** The pointer's pixel. Parallax and keys may put it elsewhere than its cell, which then counts by its centre. */
    PixelPoint pixelIn(TilePoint cell) {
        PixelPoint place = session.place();
        return projection.cellAt(place.x(), place.y()).equals(cell)
                ? place
                : projection.pixelsOf(new TileRect(cell.x(), cell.y(), 1, 1)).centre();
    }

    /** Paints from one pixel to another, or at one if they are equal. */
    Transaction draw(String name, PixelPoint from, PixelPoint to) {
        Grid grid = points.grid;
        int steps = (int) Math.ceil(to.minus(from).length() / (STRIDE * Math.min(grid.tileWidth(), grid.tileHeight())));
        boolean wholeCells = session.brush().size() > 1 || session.keys().contains(Modifier.CONTROL);
        Set<TilePoint> cells = new LinkedHashSet<>();
        Set<TilePoint> touched = new LinkedHashSet<>();
        TilePoint last = projection.cellAt(from.x(), from.y());
        for (int step = 0; step <= steps; step++) {
            PixelPoint way = to.minus(from).times(steps == 0 ? 0 : (double) step / steps);
            PixelPoint pixel = from.plus(way.x(), way.y());
            TilePoint cell = projection.cellAt(pixel.x(), pixel.y());
            OptionalInt position = positionAt(cell, pixel);
            if (wholeCells || (position.isEmpty() && steps == 0)) {
                cells.add(cell);
            } else if (kind == WangSet.Kind.EDGE && steps > 0) {
                touched.addAll(sidesBetween(last, cell));
            } else {
                position.ifPresent(nearest -> touched.add(points.pointOf(cell, nearest)));
            }
            last = cell;
        }
        Transaction edit = session.accelerator().begin(name);
        terrain.paint(
                edit,
                layerId,
                new Terrain.Dab(
                        session.brush().along(grid, List.copyOf(cells), Progress.IGNORED), List.copyOf(touched)),
                session.selection(),
                seed,
                Progress.IGNORED);
        return edit;
    }

    /** The very tiles that a press would paint. */
    Preview previewAt(TilePoint cell) {
        Transaction edit = draw("", pixelIn(cell), pixelIn(cell));
        CellGrid after = edit.preview().tileLayer(layerId).cells();
        Region changed = Region.between(session.map().tileLayer(layerId).cells(), after);
        Region missed = Remark.cellsOf(edit.remarks());
        Region shape = changed.isEmpty() ? session.brush().at(points.grid, cell) : changed;
        TileRect box = shape.bounds();
        int across = Math.max(Math.abs(cell.x() - box.x()), Math.abs(box.right() - 1 - cell.x()));
        int down = Math.max(Math.abs(cell.y() - box.y()), Math.abs(box.bottom() - 1 - cell.y()));
        Stamp tiles = new Stamp(
                List.of(new Stamp.Part("", Cells.within(changed, after, Progress.IGNORED))),
                new TileRect(cell.x() - across, cell.y() - down, 2 * across + 1, 2 * down + 1),
                List.of());
        return new Preview(Preview.Effect.PAINT, box, tiles, shape, missed);
    }

    /** A road follows the pointer from cell to cell, round the corner if that is crossed. */
    private List<TilePoint> sidesBetween(TilePoint from, TilePoint to) {
        for (int position = 0; position < WangSet.POSITIONS; position++) {
            if (points.neighbourOf(from, position).equals(to)) {
                return position % 2 == 0
                        ? List.of(points.pointOf(from, position))
                        : List.of(
                                points.pointOf(from, position - 1),
                                points.pointOf(
                                        points.neighbourOf(from, position - 1), (position + 1) % WangSet.POSITIONS));
            }
        }
        return List.of();
    }

    private OptionalInt positionAt(TilePoint cell, PixelPoint pixel) {
        PixelPoint place = points.placeIn(cell, pixel, projection);
        return WangLabel.nearest(kind, place.x(), place.y());
    }

    /** The terrain at the pointer, in this one's set if the tile is in that, and else in the first that it is in. */
    static Optional<Terrain> pick(EditSession session, TilePoint cell, Optional<Terrain> last) {
        TileMap map = session.map();
        long tile = session.layer().orElse(null) instanceof TileLayer layer
                ? layer.cells().get(cell.x(), cell.y())
                : Cell.EMPTY;
        int sets = Optional.ofNullable(map.tileset(Cell.slot(tile)))
                .map(tileset -> tileset.wangSets().size())
                .orElse(0);
        return IntStream.range(0, sets)
                .mapToObj(set -> new Terrain(Cell.slot(tile), set, 0))
                .sorted(Comparator.comparing(
                        each -> last.filter(known -> known.slot() == each.slot() && known.set() == each.set())
                                .isEmpty()))
                .filter(each -> each.tilesIn(map).labelOf(tile) != 0)
                .findFirst()
                .map(bare -> {
                    TerrainPen pen = new TerrainPen(session, bare);
                    long label = bare.tilesIn(map).labelOf(tile);
                    OptionalInt position = pen.positionAt(cell, pen.pixelIn(cell));
                    return new Terrain(
                            bare.slot(),
                            bare.set(),
                            position.isPresent()
                                    ? WangLabel.at(label, position.getAsInt())
                                    : Collections.max(WangLabel.coloursOf(label)));
                });
    }
}
