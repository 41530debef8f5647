package org.tilewright.render.gl.internal.instancing;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.CellRun;
import org.tilewright.render.internal.Scene;

/**
 * The instances of one tile layer in and around the view, line by line in drawing order. Tiles overhang chunks, so
 * drawing chunk by chunk would get their order wrong.
 */
final class LayerWindow {
    /** The share of the view's size that is added on each side, so that panning seldom needs a new window. */
    private static final double MARGIN = 1.0 / 8;
    /** A window that is this many times as wide as the view draws too much that nobody sees. */
    private static final double LOOSEST = 2;

    final List<Line> lines;
    /** In the layer's pixels, before its offset. Instances count from its top left, which keeps their floats exact. */
    final PixelRect area;

    private final List<Object> madeFor;
    private final Projection projection;
    private final TileRect cells;
    private final TileTable table;
    private final IntBuffer scratch;
    private final CellRun.Visitor collector = this::collect;
    private CellGrid shown;
    /** Whether its lines get room for all of their cells, as they do once edits have outgrown one. */
    boolean roomy;

    LayerWindow(Scene scene, TileLayer layer, Camera camera, TileTable table) {
        this.table = table;
        PixelRect view = camera.visibleArea()
                .moved(-layer.info().offsetX(), -layer.info().offsetY());
        double across = view.width() * MARGIN;
        double down = view.height() * MARGIN;
        area = new PixelRect(
                Math.floor(view.left() - across),
                Math.floor(view.top() - down),
                view.right() + across,
                view.bottom() + down);
        madeFor = frameOf(scene, layer);
        projection = new Projection(scene.map().grid(), -area.left(), -area.top());
        TileLayer unmoved = layer.withInfo(layer.info().withOffset(0, 0));
        cells = scene.cellsReaching(unmoved, area);
        shown = layer.cells();
        lines = scene.runsOf(unmoved, area).stream().map(Line::new).toList();
        scratch = IntBuffer.allocate(Line.INTS
                * lines.stream().mapToInt(line -> line.run.count()).max().orElse(0));
        lines.forEach(this::fill);
    }

    /** Whether its lines are still those of the layer, whatever their cells. */
    boolean suits(Scene scene, TileLayer layer) {
        return madeFor.equals(frameOf(scene, layer));
    }

    boolean covers(Camera camera, LayerInfo layer) {
        double left = camera.mapX(0) - layer.offsetX();
        double top = camera.mapY(0) - layer.offsetY();
        double width = camera.width() / camera.zoom();
        return left >= area.left()
                && top >= area.top()
                && left + width <= area.right()
                && top + camera.height() / camera.zoom() <= area.bottom()
                && area.width() <= LOOSEST * width + 1;
    }

    /** Takes up at most {@code budget} of the chunks in which {@code target} differs. Returns how many differed. */
    int catchUp(CellGrid target, int budget) {
        CellGridBuilder next = shown.toBuilder();
        List<TileRect> taken = new ArrayList<>();
        int[] differing = {0};
        target.forEachDifference(shown, cells, (x, y, chunk) -> {
            if (differing[0]++ < budget) {
                next.put(x, y, chunk);
                taken.add(target.areaOf(x, y));
            }
        });
        shown = differing[0] <= budget ? target : next.build();
        if (!taken.isEmpty()) {
            lines.stream()
                    .filter(line -> taken.stream().anyMatch(line.run::crosses))
                    .forEach(this::fill);
        }
        return differing[0];
    }

    private void fill(Line line) {
        scratch.clear();
        line.run.forEach(shown, projection, collector);
        line.replace(Arrays.copyOf(scratch.array(), scratch.position()));
    }

    private void collect(long cell, double x, double y) {
        scratch.put(Float.floatToRawIntBits((float) x))
                .put(Float.floatToRawIntBits((float) y))
                .put(table.rowOf(cell));
    }

    private static List<Object> frameOf(Scene scene, TileLayer layer) {
        return List.of(
                scene.map().grid(), scene.reach(), layer.area(), layer.cells().chunkSize());
    }
}
