package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** The frames of {@link PanningTarget} on worlds 4096 and 16384, against those on world 1024. */
public final class LargePanningTarget implements Target {
    private static final int SMALL = 1024;
    private static final List<Integer> LARGE = List.of(4096, 16384);
    private static final double MOST_GROWTH = 1.5;

    @Override
    public int number() {
        return 2;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Growth> rows = new ArrayList<>();
        for (View view : View.values()) {
            double small = medianOf(worlds.get(SMALL), view);
            for (int size : LARGE) {
                rows.add(new Growth(
                        "Pan world " + size + ", " + view.label + ", against world " + SMALL,
                        medianOf(worlds.get(size), view),
                        small,
                        "ms",
                        MOST_GROWTH));
            }
        }
        return rows;
    }

    private static double medianOf(Path world, View view) throws IOException, InterruptedException {
        Panning panning = ChildJvm.run(new OurPanning(world.toString(), view));
        if (panning.lastFrame().isBlank()) {
            throw new BenchmarkException("At " + view.label + " the last frame of " + world + " is blank.");
        }
        return panning.frames().medianMillis();
    }
}
