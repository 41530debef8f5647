package org.tilewright.benchmarks.garbage;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** What queued edits allocate in the thread that makes them, and what they leave on the heap. */
public final class GarbageTarget implements Target {
    private static final int WORLD_SIZE = 128;
    private static final int HEAP_EDITS = 10_000_000;
    /** A leak of one small object in 150 edits would exceed this. */
    private static final double FLAT_MEBIBYTES = 1;

    @Override
    public int number() {
        return 11;
    }

    @Override
    public List<Limit> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        return List.of(
                new Limit(
                        "Garbage per queued edit, without pause",
                        ChildJvm.run(new QueueGarbage(world, 1, 500_000)),
                        0,
                        "B"),
                new Limit(
                        "Garbage per queued edit, each waking the owner",
                        ChildJvm.run(new QueueGarbage(world, 2_000, 1)),
                        0,
                        "B"),
                new Limit(
                        "Spread of the live heap over " + HEAP_EDITS + " queued edits",
                        ChildJvm.run(new HeapSpread(world, HEAP_EDITS)) / (double) (1 << 20),
                        FLAT_MEBIBYTES,
                        "MiB"));
    }
}
