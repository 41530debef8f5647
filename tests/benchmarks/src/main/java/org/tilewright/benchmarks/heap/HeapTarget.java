package org.tilewright.benchmarks.heap;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** The heap that world 4096 holds once loaded, against libGDX's {@code TmxMapLoader}. */
public final class HeapTarget implements Target {
    private static final int WORLD_SIZE = 4096;
    private static final int TARGET_RATIO = 10;

    @Override
    public int number() {
        return 4;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        HeldMap ours = ChildJvm.run(new OurHeap(world));
        HeldMap theirs = ChildJvm.run(new GdxHeap(world));
        if (!ours.layerChecksums().equals(theirs.layerChecksums())) {
            throw new BenchmarkException("We and libGDX loaded different tiles: the layers' checksums are "
                    + ours.layerChecksums() + " and " + theirs.layerChecksums() + ".");
        }
        return List.of(new Comparison(
                "Heap held by world " + WORLD_SIZE, ours.mebibytes(), theirs.mebibytes(), "MiB", TARGET_RATIO));
    }
}
