package org.tilewright.benchmarks.garbage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;

/** What queued edits and warm frames allocate, what edits leave on the heap, and what an idle canvas does. */
public final class GarbageTarget implements Target {
    private static final int WORLD_SIZE = 128;
    private static final int DRAWN_WORLD_SIZE = 1024;
    private static final int FRAME_BYTES = 1000;
    /** The JVM's own threads wake now and then. */
    private static final double IDLE_MILLIS = 0.5;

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
        List<Limit> rows = new ArrayList<>(List.of(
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
                        "MiB")));
        String large = worlds.get(DRAWN_WORLD_SIZE).toString();
        for (String renderer : List.of(OurServices.PAGES, OurServices.INSTANCING)) {
            rows.add(new Limit(
                    "Garbage per warm frame, " + renderer + ", with overlays",
                    ChildJvm.run(new FrameGarbage(large, renderer, false)),
                    FRAME_BYTES,
                    "B"));
            rows.add(new Limit(
                    "Garbage per warm frame, " + renderer + ", panning",
                    ChildJvm.run(new FrameGarbage(large, renderer, true)),
                    FRAME_BYTES,
                    "B"));
        }
        Idling.Activity idle = ChildJvm.run(new Idling(large));
        rows.add(new Limit("Frames in " + Idling.SECONDS + " idle seconds", idle.frames(), 0, "frames"));
        rows.add(new Limit("Processor time in those seconds", idle.cpuMillis(), IDLE_MILLIS, "ms"));
        return rows;
    }
}
