package org.tilewright.render.gl.instancing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.render.Camera;
import org.tilewright.render.Compositor;
import org.tilewright.render.MapPainter;
import org.tilewright.render.MapRenderer;
import org.tilewright.render.Motion;
import org.tilewright.render.Scene;
import org.tilewright.render.SceneChange;
import org.tilewright.render.pages.PageRenderer;

/** Draws instances while the view is near and the art is on the device, and otherwise pages of the whole scene. */
final class InstancedPainter implements MapPainter {
    /** With more cells than this in view over all layers, pages are cheaper. */
    private static final double MOST_CELLS = 1 << 21;
    /** While the pages of a farther view are built, instances stand in up to this many times that. */
    private static final double STAND_IN_FACTOR = 2;
    private static final Quads NOWHERE = quad -> {};

    private final MapRenderer.Host host;
    private final PageRenderer pages;
    private final AtlasSupply supply;
    private final MapPainter far;
    private final List<StretchPainter> near = new ArrayList<>();
    private final Consumer<Traffic> update = this::update;
    private Scene scene;
    /** Whether the near painters have yet to hear of the scene. They keep the one before until its art is there. */
    private boolean sceneIsNew = true;
    private Camera camera = PageRenderer.RESTING;
    private long millis;
    private boolean cameraSuits;
    private double cellsInView;
    private boolean drewInstances;

    InstancedPainter(Scene scene, MapRenderer.Host host, PageRenderer pages, AtlasSupply supply) {
        this.scene = scene;
        this.host = host;
        this.pages = pages;
        this.supply = supply;
        far = pages.open(scene, host);
    }

    @Override
    public void show(Scene next) {
        boolean changed = !new SceneChange(scene, next).isEmpty();
        scene = next;
        sceneIsNew = true;
        far.show(next);
        if (changed && drewInstances) {
            host.frames().requestFrame();
        }
    }

    @Override
    public boolean paint(Camera view, long now, Quads target) {
        if (sceneIsNew || view.zoom() != camera.zoom() || view.width() != camera.width() || view.height() != camera.height()) {
            cameraSuits = Compositor.drawsDirectly(scene.map().grid(), view.zoom());
            cellsInView = scene.layers().stream().filter(TileLayer.class::isInstance).count() * scene.cellsOn(view);
        }
        camera = view;
        millis = now;
        boolean wanted = cameraSuits && cellsInView <= MOST_CELLS;
        boolean standsIn = !wanted && drewInstances && cellsInView <= STAND_IN_FACTOR * MOST_CELLS && !far.paint(view, now, NOWHERE);
        drewInstances = (wanted || standsIn) && target.drawWithOpenGl(update) && !near.isEmpty();
        if (!drewInstances) {
            near.forEach(stretch -> stretch.rest(NOWHERE));
            return far.paint(view, now, target) && !(wanted && supply.isWaiting());
        }
        if (wanted) {
            far.paint(PageRenderer.RESTING, now, NOWHERE);
        }
        boolean finished = wanted && !sceneIsNew;
        for (int i = 0; i < near.size(); i++) {
            finished &= near.get(i).paint(view, now, target);
        }
        return finished;
    }

    @Override
    public long nextChange() {
        long next = far.nextChange();
        for (int i = 0; drewInstances && Motion.showsAt(scene.map().grid(), camera.zoom()) && i < near.size(); i++) {
            next = Math.min(next, near.get(i).nextChangeAfter(millis));
        }
        return next;
    }

    @Override
    public CompletableFuture<Void> preload(TileRect region) {
        return far.preload(region);
    }

    @Override
    public void close() {
        far.close();
        closeStretchesFrom(0);
        supply.release();
    }

    private void update(Traffic traffic) {
        if (sceneIsNew && supply.prepare(scene, traffic)) {
            sceneIsNew = false;
            distribute(supply.textures());
        }
        long time = Motion.showsAt(scene.map().grid(), camera.zoom()) ? millis : 0;
        int budget = host.chunksPerFrame();
        for (int i = 0; i < near.size(); i++) {
            budget -= near.get(i).tiles.update(camera, time, budget, traffic);
            if (near.get(i).tiles.isBehind()) {
                host.frames().requestFrame();
            }
        }
    }

    private void distribute(@Nullable AtlasTextures atlases) {
        if (atlases == null) {
            closeStretchesFrom(0);
            return;
        }
        List<Stretch> stretches = Stretch.of(scene);
        closeStretchesFrom(stretches.size());
        for (int i = 0; i < stretches.size(); i++) {
            if (i < near.size()) {
                near.get(i).show(stretches.get(i), atlases);
            } else {
                near.add(new StretchPainter(stretches.get(i), atlases, supply, part -> pages.open(part, host)));
            }
        }
    }

    private void closeStretchesFrom(int kept) {
        while (near.size() > kept) {
            near.remove(near.size() - 1).close();
        }
    }
}
