package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** Where the picture of one scene differs from that of another. Finding it costs as much as the change. */
public final class SceneChange {
    /** More than these count as the box around them. */
    private static final int MANY_FIGURES = 1024;

    private final Scene before;
    private final Scene after;
    private final boolean total;
    private final List<Difference> differences = new ArrayList<>();

    public SceneChange(Scene before, Scene after) {
        this.before = before;
        this.after = after;
        total = !after.sharesSpritesWith(before)
                || !after.map().grid().equals(before.map().grid())
                || !after.ground().equals(before.ground())
                || isReordered(byId(before), byId(after));
        if (total) {
            return;
        }
        Map<Integer, Layer> old = byId(before);
        for (Layer layer : after.layers()) {
            Layer earlier = old.get(layer.id());
            if (earlier != null && isDrawnAlike(earlier, layer)) {
                old.remove(layer.id());
                compare(earlier, layer);
            } else {
                addAll(after, layer);
            }
        }
        old.values().forEach(layer -> addAll(before, layer));
    }

    public boolean isEmpty() {
        return !total && differences.isEmpty();
    }

    /** A box around what differs in {@code area} when it is drawn at {@code scale}, or null if nothing does. */
    public @Nullable PixelRect within(PixelRect area, double scale) {
        if (total) {
            return area;
        }
        PixelRect change = null;
        for (Difference difference : differences) {
            PixelRect part = difference.within(area, scale);
            if (part != null && part.intersects(area)) {
                change = change == null ? part : change.union(part);
            }
        }
        return change;
    }

    /** How far, in the map's pixels, a tile may affect the picture outside its box. */
    static double tileSpill(Scene scene, double scale) {
        return Compositor.drawsDirectly(scene.map().grid(), scale) ? 0 : 1 / scale;
    }

    private void compare(Layer earlier, Layer layer) {
        if (layer instanceof TileLayer tiles && earlier instanceof TileLayer old) {
            addCells(tiles, old.cells(), tiles.cells());
        } else {
            addFigures(layer, after.scenery.differenceFrom(before.scenery, layer.id()));
        }
    }

    private void addAll(Scene scene, Layer layer) {
        if (layer instanceof TileLayer tiles) {
            addCells(tiles, CellGrid.empty(tiles.cells().chunkSize()), tiles.cells());
        } else {
            addFigures(layer, scene.scenery.figuresOf(layer.id()));
        }
    }

    private void addCells(TileLayer layer, CellGrid old, CellGrid fresh) {
        if (!old.equals(fresh)) {
            differences.add((area, scale) -> {
                double spill = tileSpill(after, scale);
                TileRect cells = fresh.differenceFrom(old, after.cellsReaching(layer, area.grownBy(spill)));
                return cells.isEmpty()
                        ? null
                        : after.reachOf(Projection.of(after.map().grid(), layer.info()), cells)
                                .grownBy(spill);
            });
        }
    }

    private void addFigures(Layer layer, List<Figure> figures) {
        List<PixelRect> each = figures.stream().map(Figure::bounds).toList();
        List<PixelRect> boxes = each.size() > MANY_FIGURES
                ? each.stream().reduce(PixelRect::union).stream().toList()
                : each;
        if (!boxes.isEmpty()) {
            differences.add((area, scale) -> boxes.stream()
                    .map(box -> box.moved(layer.info().offsetX(), layer.info().offsetY())
                            .grownBy(Scene.FIGURE_SPILL / scale))
                    .filter(area::intersects)
                    .reduce(PixelRect::union)
                    .orElse(null));
        }
    }

    private static boolean isReordered(Map<Integer, Layer> old, Map<Integer, Layer> fresh) {
        return !old.keySet().stream()
                .filter(fresh::containsKey)
                .toList()
                .equals(fresh.keySet().stream().filter(old::containsKey).toList());
    }

    private static boolean isDrawnAlike(Layer one, Layer other) {
        boolean sameFrame = one instanceof TileLayer tiles
                ? other instanceof TileLayer others
                        && tiles.area().equals(others.area())
                        && tiles.cells().chunkSize() == others.cells().chunkSize()
                : !(other instanceof TileLayer);
        return sameFrame && lookOf(one.info()).equals(lookOf(other.info()));
    }

    private static List<Object> lookOf(LayerInfo layer) {
        return List.of(layer.opacity(), layer.tint(), layer.offsetX(), layer.offsetY(), layer.blend());
    }

    private static Map<Integer, Layer> byId(Scene scene) {
        Map<Integer, Layer> layers = new LinkedHashMap<>();
        scene.layers().forEach(layer -> layers.put(layer.id(), layer));
        return layers;
    }

    private interface Difference {
        @Nullable
        PixelRect within(PixelRect area, double scale);
    }
}
