package org.tilewright.render.gl.internal.instancing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Grid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Motion;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.SceneChange;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;

/** Draws instances while the view is near and the art is on the device, and otherwise pages of the whole scene. */
final class InstancedPainter implements MapPainter {
    /** With more cells than this in view over all layers, making their instances would stall panning. */
    private static final double MOST_CELLS = 600_000;
    /** While the pages of a farther view are built, instances stand in up to this many times that. */
    private static final double STAND_IN_FACTOR = 2;
    /** Past its last mip level a tile is averaged texel by texel, which is slow for art that is reduced more than this. */
    private static final double MOST_REDUCTION = 32;

    private final MapRenderer.Host host;
    private final PageRenderer pages;
    private final AtlasSupply supply;
    private final MapPainter far;
    private final Consumer<Traffic> update = this::update;
    private List<StretchPainter> near = List.of();
    private Scene scene;
    /** Whether the near painters have yet to hear of the scene. They keep the one before until its art is there. */
    private boolean sceneIsNew = true;

    private Camera camera = new Camera(1, 0, 0, 1, 1);
    private long millis;
    private boolean zoomSuits;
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
        if (sceneIsNew
                || view.zoom() != camera.zoom()
                || view.width() != camera.width()
                || view.height() != camera.height()) {
            zoomSuits = Compositor.drawsDirectly(scene.map().grid(), view.zoom())
                    && artReduction() / view.zoom() <= MOST_REDUCTION;
            cellsInView =
                    scene.layers().stream().filter(TileLayer.class::isInstance).count() * scene.cellsOn(view);
        }
        camera = view;
        millis = now;
        boolean wanted = zoomSuits && cellsInView <= MOST_CELLS;
        boolean standsIn = !wanted
                && drewInstances
                && cellsInView <= STAND_IN_FACTOR * MOST_CELLS
                && !far.paint(view, now, Quads.NOWHERE);
        boolean possible = (wanted || standsIn) && target.drawWithOpenGl(update) && !near.isEmpty();
        drewInstances = possible && (drewInstances || paintNear(Quads.NOWHERE));
        if (!drewInstances) {
            if (!possible) {
                near.forEach(StretchPainter::rest);
            }
            return far.paint(view, now, target) && !possible && !(wanted && supply.isWaiting());
        }
        if (wanted) {
            far.rest();
        }
        return paintNear(target) && wanted && !sceneIsNew;
    }

    @Override
    public void rest() {
        drewInstances = false;
        far.rest();
        near.forEach(StretchPainter::rest);
    }

    @Override
    public long nextChange() {
        long next = far.nextChange();
        for (int i = 0; drewInstances && Motion.showsAt(scene, camera.zoom()) && i < near.size(); i++) {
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
        distribute(null);
        supply.release();
    }

    private boolean paintNear(Quads target) {
        boolean finished = true;
        for (int i = 0; i < near.size(); i++) {
            finished &= near.get(i).paint(camera, millis, target);
        }
        return finished;
    }

    /** The most that art is reduced at 100%. */
    private double artReduction() {
        Grid grid = scene.map().grid();
        double most = 1;
        for (TilesetSlot slot : scene.map().tilesets()) {
            if (slot.tileset().info().drawing().sizedToCell()) {
                most = Math.max(most, (double) slot.tileset().tileWidth() / grid.tileWidth());
            }
        }
        return most;
    }

    private void update(Traffic traffic) {
        if (sceneIsNew && supply.prepare(scene, traffic)) {
            sceneIsNew = false;
            distribute(supply.textures());
        }
        long time = Motion.showsAt(scene, camera.zoom()) ? millis : 0;
        int budget = host.chunksPerFrame();
        for (int i = 0; i < near.size(); i++) {
            budget -= near.get(i).tiles.update(camera, time, budget, traffic);
            if (near.get(i).tiles.isBehind()) {
                host.frames().requestFrame();
            }
        }
    }

    private void distribute(@Nullable AtlasTextures atlases) {
        List<StretchPainter> unclaimed = new ArrayList<>(near);
        near = atlases == null
                ? List.of()
                : Stretch.of(scene).stream()
                        .map(stretch -> painterOf(stretch, atlases, unclaimed))
                        .toList();
        unclaimed.forEach(StretchPainter::close);
    }

    private StretchPainter painterOf(Stretch stretch, AtlasTextures atlases, List<StretchPainter> unclaimed) {
        for (int i = 0; i < unclaimed.size(); i++) {
            if (stretch.follows(unclaimed.get(i).stretch())) {
                unclaimed.get(i).show(stretch, atlases);
                return unclaimed.remove(i);
            }
        }
        return new StretchPainter(stretch, atlases, supply, part -> pages.open(part, host));
    }
}
