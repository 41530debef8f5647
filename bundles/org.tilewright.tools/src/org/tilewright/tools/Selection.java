package org.tilewright.tools;

import java.util.function.Consumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Region;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;

/** The selected cells of one view of a map. They count for all layers, and tools change no others unless there are none. */
public final class Selection {
    private final Listeners<Region> listeners = new Listeners<>();
    private volatile Region cells = Region.EMPTY;

    Selection() {}

    /** Any thread. */
    public Region cells() {
        return cells;
    }

    /** The listener hears on the thread that owns the map's accelerator. */
    public Subscription onChange(Consumer<Region> listener) {
        return listeners.add(listener);
    }

    /** Selects other cells as a part of an undo step. Any thread. */
    public void set(Transaction edit, Region next) {
        Region earlier = cells;
        Region inside = next.within(edit.preview().grid().area());
        if (!inside.equals(earlier)) {
            edit.alongside(() -> show(inside), () -> show(earlier));
        }
    }

    /** The part of {@code area} that a tool may change. Any thread. */
    public Region limit(Region area) {
        Region selected = cells;
        return selected.isEmpty() ? area : area.intersection(selected);
    }

    private void show(Region next) {
        cells = next;
        listeners.fire(next);
    }
}
