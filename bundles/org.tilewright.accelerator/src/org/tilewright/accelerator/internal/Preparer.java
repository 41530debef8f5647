package org.tilewright.accelerator.internal;

import java.util.concurrent.CompletableFuture;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.model.TileRect;

/** Something that works ahead for {@link Accelerator#preload}, as a renderer does with its pages. */
public interface Preparer {
    /** Starts on {@code region} and returns at once. Any thread. */
    CompletableFuture<Void> prepare(TileRect region);
}
