package org.tilewright.benchmarks.heap;

import com.badlogic.gdx.maps.tiled.TiledMap;
import java.util.concurrent.ExecutionException;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.benchmarks.wiring.LibGdx;

/** Weighs libGDX's map, without the loader that read it. */
record GdxHeap(String world) implements Measurement<HeldMap> {
    @Override
    public HeldMap take() throws ExecutionException, InterruptedException {
        return LibGdx.inWindow(() -> {
            long before = LiveHeap.bytes();
            TiledMap map = LibGdx.load(world);
            long held = LiveHeap.bytes() - before;
            return new HeldMap(held, LayerChecksums.of(map));
        });
    }
}
