package org.tilewright.formats.ldtk.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.RuleMarks;

/**
 * Spreads the tiles of one LDtk layer over as many Tiled layers as it takes to draw them the same. A layer holds either
 * cells or objects, all of one opacity. Each tile goes in the lowest that suits it and draws it over the earlier tiles
 * that it touches.
 */
final class TileStack {
    /** Past this many layers, one more takes the rest as objects, each with its own opacity. */
    private static final int MAX_PLANES = 64;

    private final MapBuilder map;
    private final int tileSize;
    private final int chunkSize;
    private Optional<String> output = Optional.empty();
    private final List<Plane> planes = new ArrayList<>();

    /** What is drawn last in each square of a tile's size. */
    private final Map<TilePoint, Turn> lastDrawn = new HashMap<>();

    TileStack(MapBuilder map, int tileSize, int chunkSize) {
        this.map = map;
        this.tileSize = tileSize;
        this.chunkSize = chunkSize;
    }

    /** Call it in draw order. The place is the tile's top left, in pixels. */
    void add(int x, int y, long cell, double opacity) {
        Grid grid = map.grid();
        int side = grid.tileWidth();
        boolean inCell = x % side == 0 && y % side == 0 && grid.area().contains(x / side, y / side);
        int position = inCell ? y / side * grid.width() + x / side : 0;
        List<TilePoint> squares = squaresUnder(x, y);
        int lowest = 0;
        for (TilePoint square : squares) {
            Turn last = lastDrawn.get(square);
            if (last != null) {
                lowest = Math.max(lowest, last.plane() + (inCell && last.position() >= position ? 1 : 0));
            }
        }
        int index = planeFor(lowest, inCell, opacity);
        Plane plane = planes.get(index);
        if (plane.ofCells()) {
            plane.cells().set(x / side, y / side, cell);
        } else {
            plane.objects().add(map.tileObject(cell, x, y, tileSize, tileSize, index == MAX_PLANES ? opacity : 1));
        }
        Turn turn = new Turn(index, position);
        squares.forEach(square -> lastDrawn.put(square, turn));
    }

    /** Live rules will draw on its opaque cells, and clear the rest. */
    void markAsOutput(String name) {
        output = Optional.of(name);
    }

    /** Adds at least one tile layer to the map. The lowest has the name in {@code info}. */
    void addLayers(LayerInfo info) {
        if (planes.stream().noneMatch(Plane::ofCells)) {
            planes.add(0, newPlane(true, 1));
        }
        for (Plane plane : planes) {
            LayerInfo own = output.map(name -> RuleMarks.marked(
                            info,
                            plane.ofCells() && plane.opacity() == 1 ? RuleMarks.OUTPUT : RuleMarks.REPLACED_BY,
                            name))
                    .orElse(info)
                    .withName(map.newLayerName(info.name() + (plane.ofCells() ? "" : " objects")))
                    .withOpacity(BigDecimal.valueOf(info.opacity())
                            .multiply(BigDecimal.valueOf(plane.opacity()))
                            .doubleValue());
            if (plane.ofCells()) {
                // Tiled stands a tile on the bottom of its cell, and LDtk hangs it from the top.
                LayerInfo hung = own.withOffset(
                        own.offsetX(), own.offsetY() + tileSize - map.grid().tileHeight());
                map.add(new TileLayer(hung, map.grid().area(), plane.cells().build()));
            } else {
                map.add(new ObjectLayer(own, plane.objects(), 0, true));
            }
        }
    }

    private List<TilePoint> squaresUnder(int x, int y) {
        List<TilePoint> squares = new ArrayList<>();
        for (int row = Math.floorDiv(y, tileSize); row * tileSize < y + tileSize; row++) {
            for (int column = Math.floorDiv(x, tileSize); column * tileSize < x + tileSize; column++) {
                squares.add(new TilePoint(column, row));
            }
        }
        return squares;
    }

    private int planeFor(int lowest, boolean ofCells, double opacity) {
        for (int i = lowest; i < planes.size(); i++) {
            if (i == MAX_PLANES
                    || (planes.get(i).ofCells() == ofCells && planes.get(i).opacity() == opacity)) {
                return i;
            }
        }
        if (planes.size() <= MAX_PLANES) {
            planes.add(planes.size() < MAX_PLANES ? newPlane(ofCells, opacity) : newPlane(false, 1));
        }
        return planes.size() - 1;
    }

    private Plane newPlane(boolean ofCells, double opacity) {
        return new Plane(ofCells, opacity, new SparseCells(chunkSize), new ArrayList<>());
    }

    /** One layer to be. */
    private record Plane(boolean ofCells, double opacity, SparseCells cells, List<MapObject> objects) {}

    /** When a tile is drawn: planes go from the bottom up, and the cells of one row by row. */
    private record Turn(int plane, int position) {}
}
