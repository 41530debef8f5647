package org.tilewright.render.internal.art;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Queue;

/** Keeps the forms that are made of tiles within a number of bytes, by dropping the oldest. Any thread. */
final class PixelBudget {
    /** What it takes to hold and to find one form. */
    private static final int OVERHEAD_BYTES = 200;

    private final long mostBytes;
    private final Queue<Charge> oldestFirst = new ArrayDeque<>();
    private long bytes;

    PixelBudget(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    synchronized void charge(TileArt art, TileArt.Form form) {
        oldestFirst.add(new Charge(new WeakReference<>(art), form));
        bytes += bytesOf(form);
        while (bytes > mostBytes && oldestFirst.size() > 1) {
            Charge oldest = oldestFirst.remove();
            bytes -= bytesOf(oldest.form);
            TileArt owner = oldest.art.get();
            if (owner != null) {
                owner.forget(oldest.form);
            }
        }
    }

    private static long bytesOf(TileArt.Form form) {
        return OVERHEAD_BYTES + (long) Integer.BYTES * form.width() * form.height();
    }

    private record Charge(WeakReference<TileArt> art, TileArt.Form form) {}
}
