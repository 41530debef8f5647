package org.tilewright.overlays.internal;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.registry.UiCanvas;
import org.tilewright.render.Camera;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.view.Parallax;

/** Lines between the cells of the current layer. They fade out as cells get small. */
@Component(service = {Overlay.class, GridOverlay.class})
public final class GridOverlay implements Overlay {
    private static final int HIDDEN_BELOW_POINTS = 6;
    private static final int FULL_FROM_POINTS = 24;
    private static final int MAJOR_STRENGTH = 3;

    private final Listeners<GridStyle> listeners = new Listeners<>();
    private GridStyle style = GridStyle.DEFAULT;

    /** For every canvas, on their thread. */
    public void setStyle(GridStyle next) {
        if (!next.equals(style)) {
            style = next;
            listeners.fire(next);
        }
    }

    @Override
    public String id() {
        return "org.tilewright.grid";
    }

    @Override
    public String name() {
        return "Grid";
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public Instance create(MapStage stage) {
        GridPattern pattern = new GridPattern();
        Graphic lines = new Graphic() {
            @Override
            protected void populate(Quads quads) {
                addLines(stage, canvas(), pattern, quads);
            }
        };
        lines.setName("Lines");
        AtomicReference<List<Object>> placing = new AtomicReference<>(placingOf(stage));
        return new Instance(
                Place.MAP,
                lines,
                List.of(
                        listeners.add(next -> lines.setGeometryDirty()),
                        stage.viewport().onChange(camera -> lines.setGeometryDirty()),
                        stage.onPicture(scene -> {
                            List<Object> now = placingOf(stage);
                            if (!now.equals(placing.getAndSet(now))) {
                                lines.setGeometryDirty();
                            }
                        })));
    }

    /** All but the camera that decides where the lines go. */
    private static List<Object> placingOf(MapStage stage) {
        TileMap map = stage.scene().map();
        LayerInfo layer = stage.currentLayer();
        return List.of(map.grid(), layer.offsetX(), layer.offsetY(), Parallax.of(map, layer));
    }

    private void addLines(MapStage stage, UiCanvas host, GridPattern pattern, Quads quads) {
        Camera camera = stage.viewport().camera();
        Projection projection = stage.projection();
        Grid grid = projection.grid();
        double cellPixels = Math.min(grid.tileWidth(), grid.tileHeight()) * camera.zoom();
        double strength =
                (cellPixels - host.pixels(HIDDEN_BELOW_POINTS)) / host.pixels(FULL_FROM_POINTS - HIDDEN_BELOW_POINTS);
        TileRect cells = projection.cellsIn(camera.visibleArea()).intersection(grid.area());
        if (strength <= 0 || cells.isEmpty()) {
            return;
        }
        double fade = Math.min(1, strength);
        if (grid.orientation() != Orientation.ORTHOGONAL) {
            // A slanted line of single pixels looks half as strong as a straight one.
            pattern.addTo(quads, projection, camera, cells, style.colour(2 * fade));
            return;
        }
        Box box = camera.boxOf(projection.pixelsOf(cells));
        int line = (int) Math.max(1, host.scale());
        for (int column = cells.x(); column < cells.right(); column++) {
            quads.fill(
                    camera.screenX(projection.cornerOf(column, 0).x()),
                    box.y(),
                    line,
                    box.height(),
                    colourOf(column, fade));
        }
        for (int row = cells.y(); row < cells.bottom(); row++) {
            quads.fill(
                    box.x(), camera.screenY(projection.cornerOf(0, row).y()), box.width(), line, colourOf(row, fade));
        }
    }

    private int colourOf(int line, double fade) {
        return style.colour(style.isMajor(line) ? MAJOR_STRENGTH * fade : fade);
    }
}
