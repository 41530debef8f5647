package org.tilewright.render.gl.internal.instancing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.registry.Traffic;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.view.RenderEvents;

/** Neighbouring tile layers as instances in one buffer. Its OpenGL context must be current. */
final class TileBatch {
    /** The table starts afresh once it has gathered this many kinds. Every device has room for a third more. */
    private static final int MOST_KINDS = 1 << 14;

    private final InstanceBuffer buffer = new InstanceBuffer();
    /** One for each layer, but null until it is made. */
    private List<@Nullable LayerWindow> windows = List.of();

    private List<LayerWindow> laidOut = List.of();
    private TileTable table;
    private Scene scene;
    private AtlasTextures atlases;
    private @Nullable Draws draws;
    private boolean behind;

    /** The scene must have only tile layers. */
    TileBatch(Scene scene, AtlasTextures atlases) {
        this.scene = scene.withLayers(List.of());
        this.atlases = atlases;
        table = new TileTable(scene, atlases);
        show(scene, atlases);
    }

    void show(Scene next, AtlasTextures nextAtlases) {
        if (table.show(next, nextAtlases)) {
            draws = null;
        }
        List<@Nullable LayerWindow> kept = new ArrayList<>();
        for (Layer layer : next.layers()) {
            kept.add(keptWindowOf(next, (TileLayer) layer));
        }
        windows = kept;
        scene = next;
        atlases = nextAtlases;
        behind = true;
    }

    /** Whether changed chunks are still waiting for their turn. */
    boolean isBehind() {
        return behind;
    }

    /** Brings the device up to date, with at most {@code budget} changed chunks. Returns how many it took. */
    int update(Camera camera, long millis, int budget, Traffic traffic) {
        boolean moved = follow(camera);
        int staleKinds = table.advanceTo(millis);
        if (!moved && !behind && staleKinds == 0 && draws != null) {
            return 0;
        }
        RenderEvents.Delta event = new RenderEvents.Delta();
        event.begin();
        List<LayerWindow> current =
                windows.stream().map(Objects::requireNonNull).toList();
        int chunks = behind ? catchUp(current, budget) : 0;
        boolean retextured = table.upload(traffic);
        boolean inPlace = current.equals(laidOut) && (chunks == 0 || hasRoom(current));
        int patched = inPlace && chunks > 0 ? buffer.patch(current, traffic) : 0;
        event.chunks = chunks;
        event.tileKinds = staleKinds;
        event.instances = patched;
        event.commit();
        if (!inPlace || retextured || patched > 0 || draws == null) {
            batch(current, inPlace, traffic);
        }
        return chunks;
    }

    void draw(Camera camera, TileProgram program, Traffic traffic) {
        program.use(camera);
        table.bind();
        for (int i = 0; i < laidOut.size(); i++) {
            Layer layer = scene.layers().get(i);
            PixelRect origin = laidOut.get(i).area;
            program.setLayer(
                    i,
                    (origin.left() + layer.info().offsetX()) * camera.zoom() - camera.left(),
                    (origin.top() + layer.info().offsetY()) * camera.zoom() - camera.top(),
                    Scene.tintOf(layer));
        }
        Objects.requireNonNull(draws).issue(buffer, atlases, traffic);
    }

    long nextChangeAfter(long millis) {
        return draws == null ? Timing.NEVER : draws.nextChangeAfter(millis);
    }

    void delete() {
        buffer.delete();
        table.delete();
    }

    private @Nullable LayerWindow keptWindowOf(Scene next, TileLayer layer) {
        for (int i = 0; i < windows.size(); i++) {
            Layer old = scene.layers().get(i);
            LayerWindow window = windows.get(i);
            if (old.id() == layer.id() && window != null && window.suits(next, layer)) {
                draws = old.info().blend() == layer.info().blend() ? draws : null;
                return window;
            }
        }
        return null;
    }

    /** Makes the windows that the view has left. Returns whether there were any. */
    private boolean follow(Camera camera) {
        boolean moved = false;
        for (int i = 0; i < windows.size(); i++) {
            LayerWindow window = windows.get(i);
            TileLayer layer = (TileLayer) scene.layers().get(i);
            if (window == null || !window.covers(camera, layer.info())) {
                if (!moved && table.size() > MOST_KINDS) {
                    table.delete();
                    table = new TileTable(scene, atlases);
                    Collections.fill(windows, null);
                    return follow(camera);
                }
                LayerWindow fresh = new LayerWindow(scene, layer, camera, table);
                fresh.roomy = window != null && window.roomy;
                windows.set(i, fresh);
                moved = true;
            }
        }
        return moved;
    }

    private static boolean hasRoom(List<LayerWindow> current) {
        List<LayerWindow> outgrown = current.stream()
                .filter(window -> !InstanceBuffer.hasRoomFor(window))
                .toList();
        outgrown.forEach(window -> window.roomy = true);
        return outgrown.isEmpty();
    }

    private int catchUp(List<LayerWindow> current, int budget) {
        int differing = 0;
        for (int i = 0; i < current.size(); i++) {
            differing += current.get(i)
                    .catchUp(((TileLayer) scene.layers().get(i)).cells(), Math.max(0, budget - differing));
        }
        behind = differing > budget;
        return Math.min(differing, budget);
    }

    private void batch(List<LayerWindow> current, boolean inPlace, Traffic traffic) {
        RenderEvents.Batch event = new RenderEvents.Batch();
        event.begin();
        event.instances = inPlace ? 0 : buffer.layOut(current, traffic);
        laidOut = current;
        draws = new Draws(scene.layers(), current, table, atlases);
        event.draws = draws.count();
        event.commit();
    }
}
