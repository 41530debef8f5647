package org.tilewright.overlays;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the user on the canvas.
 *
 * @param progress of a job, from 0 to 1, or null if this is only a message. It is asked on the canvas's thread
 * @param cancel stops that job, on the canvas's thread, or null if it cannot be stopped
 */
public record Notice(
        String text,
        @Nullable DoubleSupplier progress,
        @Nullable Runnable cancel) {
    public static Notice message(String text) {
        return new Notice(text, null, null);
    }
}
