package org.tilewright.registry;

import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Art stretched over a node. It prefers the art's size, or with a layout what its children need. */
public class Image extends Graphic {
    private static final Art FAILED = Shapes.icon(16, new double[] {3, 3, 13, 13}, new double[] {13, 3, 3, 13});

    private final AtomicReference<@Nullable Arrival> arrival = new AtomicReference<>();
    private int request;
    private @Nullable Art art;

    /** With null it shows nothing yet. */
    public Image(@Nullable Art art) {
        this.art = art;
    }

    /** Also forgets art that is still on its way. */
    public final void setArt(@Nullable Art next) {
        nextRequest();
        show(next);
    }

    /** Keeps the present art until the new one arrives, on any thread. A failure is reported, and shows as a cross. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback cannot fail.
    public final void load(CompletionStage<Art> loading) {
        int number = nextRequest();
        loading.whenComplete((loaded, failure) -> arrived(number, new Arrival(loaded, failure)));
    }

    @Override
    protected Sizes measure(Axis axis) {
        Sizes children = super.measure(axis);
        return art == null || !children.equals(Sizes.UNSET)
                ? children
                : Sizes.preferring(axis.pick(art.width(), art.height()));
    }

    @Override
    protected void beforeLayout() {
        Arrival arrived = arrival.getAndSet(null);
        if (arrived != null) {
            show(arrived.failure == null ? arrived.art : FAILED);
            if (arrived.failure != null) {
                throw new IllegalStateException("The image did not load: " + arrived.failure, arrived.failure);
            }
        }
    }

    @Override
    protected void populate(Quads quads) {
        if (art != null) {
            art.draw(quads, bounds(), canvas().scale(), Argb.WHITE);
        }
    }

    private synchronized int nextRequest() {
        arrival.set(null);
        return ++request;
    }

    private synchronized void arrived(int number, Arrival result) {
        if (number == request) {
            arrival.set(result);
            setLayoutDirty();
        }
    }

    private void show(@Nullable Art next) {
        if (!Objects.equals(next, art)) {
            art = next;
            setLayoutDirty();
            setGeometryDirty();
        }
    }

    private record Arrival(@Nullable Art art, @Nullable Throwable failure) {}
}
