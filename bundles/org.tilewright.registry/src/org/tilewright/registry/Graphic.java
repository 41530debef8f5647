package org.tilewright.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A node that draws, under its children and never outside its own bounds. It keeps its quads until it is marked or
 * resized. While culled it keeps its marks and is not rebuilt.
 */
public abstract class Graphic extends Node {
    private final AtomicBoolean geometryDirty = new AtomicBoolean();
    private final AtomicBoolean materialDirty = new AtomicBoolean();
    private List<Quad> mesh = List.of();
    private int tint = Argb.WHITE;
    private int material = Argb.WHITE;

    /** Says that {@link #populate} would now draw something else. Any thread. */
    public final void setGeometryDirty() {
        geometryDirty.set(true);
        mark(UpdateQueue.GRAPHIC);
    }

    /** Says that {@link #material} would now answer differently. Any thread. */
    public final void setMaterialDirty() {
        materialDirty.set(true);
        mark(UpdateQueue.GRAPHIC);
    }

    public final int tint() {
        return tint;
    }

    /** Multiplies every quad by a straight ARGB colour, without rebuilding them. */
    public final void setTint(int colour) {
        if (colour != tint) {
            tint = colour;
            setMaterialDirty();
        }
    }

    /** Gives all of the graphic's quads, in device pixels from its top left. */
    protected abstract void populate(Quads quads);

    /** The colour that the quads are multiplied by. */
    protected int material() {
        return tint;
    }

    /** Clipping queues the graphic, if it is in view. */
    @Override
    final void discardPicture() {
        mesh = List.of();
        geometryDirty.set(true);
        materialDirty.set(true);
        footprint.disturb();
    }

    final void wake() {
        if (geometryDirty.get() || materialDirty.get()) {
            mark(UpdateQueue.GRAPHIC);
        }
    }

    @Override
    final void render() {
        if (visiblePart().isEmpty()) {
            return;
        }
        List<Quad> oldMesh = mesh;
        int oldMaterial = material;
        if (geometryDirty.getAndSet(false)) {
            List<Quad> quads = new ArrayList<>();
            mesh = quads;
            guarded(() -> populate(quads::add));
        }
        if (materialDirty.getAndSet(false)) {
            guarded(() -> material = material());
        }
        if (material != oldMaterial || !mesh.equals(oldMesh)) {
            footprint.damage(bounds());
        }
    }

    /** Draws the quads as they were last built. */
    final void emit(Box place, Box clip, Quads target) {
        Box seen = place.intersection(clip);
        for (Quad quad : mesh) {
            Quad placed = quad.placed(place.x(), place.y(), seen, material);
            if (!placed.shown().isEmpty() && placed.tint() >>> 24 != 0) {
                target.draw(placed);
            }
        }
    }
}
