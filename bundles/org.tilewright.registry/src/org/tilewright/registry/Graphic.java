package org.tilewright.registry;

import org.jspecify.annotations.Nullable;

/** An element that draws quads. It keeps them until it is marked, and ignores marks while it is on no canvas. */
public abstract class Graphic implements UiElement {
    private final Mesh mesh = new Mesh();
    private volatile @Nullable UiCanvas canvas;

    /** Queues {@link #layout}, and then {@link #populate}. Any thread. */
    public final void setLayoutDirty() {
        UiCanvas host = canvas;
        if (host != null) {
            host.registry().registerLayout(this);
        }
    }

    /** Queues {@link #populate}. Any thread. */
    public final void setGeometryDirty() {
        UiCanvas host = canvas;
        if (host != null) {
            host.registry().registerGraphic(this);
        }
    }

    @Override
    public final void rebuild(Phase phase) {
        UiCanvas host = canvas;
        if (host != null && phase == Phase.LAYOUT) {
            layout(host);
            setGeometryDirty();
        } else if (host != null && phase == Phase.PRE_RENDER) {
            mesh.clear();
            populate(host, mesh);
        }
    }

    /** Measures and places the graphic. */
    protected void layout(UiCanvas host) {}

    /** Gives all of the graphic's quads. */
    protected abstract void populate(UiCanvas host, Quads quads);

    final void attach(@Nullable UiCanvas host) {
        canvas = host;
        mesh.clear();
        setLayoutDirty();
    }

    final void draw(Quads target) {
        mesh.replay(target);
    }
}
