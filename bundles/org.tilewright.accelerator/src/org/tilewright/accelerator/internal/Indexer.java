package org.tilewright.accelerator.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * Keeps the indexes of a map's layers. They catch up by comparing the map that they last saw with the current one, so
 * a commit or an undo does no indexing itself. Any thread.
 */
public final class Indexer {
    /** Background work comes in short tasks, so that a question or a preload never waits long behind it. */
    private static final int REGIONS_PER_TASK = 32;
    /** Lets a run of changes, such as a stroke, be indexed once and not while it needs the processor. */
    private static final int DELAY_MILLIS = 500;
    /** Between tasks, and about three times as long as one. Without it, a huge map that has just opened pans at half speed on two cores. */
    private static final int REST_MILLIS = 30;

    private final Supplier<TileMap> map;
    private final Executor background;
    private final IntFunction<Executor> later;
    private final Map<Integer, LayerIndex> layers = new HashMap<>();
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile boolean closed;

    /** {@code later} runs tasks as {@code background} does, after a pause of so many milliseconds. */
    public Indexer(Supplier<TileMap> map, Executor background, IntFunction<Executor> later) {
        this.later = later;
        this.map = map;
        this.background = background;
    }

    public TileMap map() {
        return map.get();
    }

    public synchronized <T> T ask(int layerId, Function<LayerIndex, T> question) {
        LayerIndex layer = indexOf(map.get().tileLayer(layerId));
        layer.refresh(TileRect.EVERYWHERE, Integer.MAX_VALUE);
        return question.apply(layer);
    }

    public CompletableFuture<Void> prepare(TileRect region) {
        return CompletableFuture.runAsync(() -> refresh(region, Integer.MAX_VALUE), background);
    }

    public void catchUpLater() {
        catchUpAfter(DELAY_MILLIS);
    }

    /** Stops the background work. */
    public void close() {
        closed = true;
    }

    private void catchUpAfter(int millis) {
        if (scheduled.compareAndSet(false, true)) {
            later.apply(millis).execute(() -> {
                scheduled.set(false);
                if (!closed && refresh(TileRect.EVERYWHERE, REGIONS_PER_TASK) == REGIONS_PER_TASK) {
                    catchUpAfter(REST_MILLIS);
                }
            });
        }
    }

    private synchronized int refresh(TileRect area, int most) {
        int done = 0;
        TileMap now = map.get();
        layers.keySet().removeIf(id -> now.findLayer(id).isEmpty());
        for (TileLayer layer : now.tileLayers()) {
            done += done < most ? indexOf(layer).refresh(area, most - done) : 0;
        }
        return done;
    }

    private LayerIndex indexOf(TileLayer layer) {
        LayerIndex index = layers.computeIfAbsent(
                layer.id(), id -> new LayerIndex(id, layer.cells().chunkSize()));
        index.follow(layer.cells());
        return index;
    }
}
