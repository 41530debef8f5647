package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.worlds.Worlds;

/** The frames of {@link PanningTarget} on worlds 4096 and 16384, against those on world 1024. */
public final class LargePanningTarget implements Target {
    private static final int SMALL = 1024;
    private static final List<Integer> LARGE = List.of(4096, 16384);
    private static final double MOST_GROWTH = 1.5;
    /** A software frame is mostly a copy of the screen, whose time varies by half from one JVM to the next. */
    private static final int TURNS = 3;

    @Override
    public int number() {
        return 2;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Growth> rows = new ArrayList<>();
        for (View view : View.values()) {
            Map<Integer, Timings> frames = inTurns(worlds, view);
            for (int size : LARGE) {
                rows.add(new Growth(
                        "Pan world " + size + ", " + view.label + ", against world " + SMALL,
                        frames.get(size).medianMillis(),
                        frames.get(SMALL).medianMillis(),
                        "ms",
                        MOST_GROWTH));
            }
        }
        return rows;
    }

    private static Map<Integer, Timings> inTurns(Worlds worlds, View view) throws IOException, InterruptedException {
        Map<Integer, Timings> frames = new HashMap<>();
        for (int turn = 0; turn < TURNS; turn++) {
            for (int size : Stream.concat(Stream.of(SMALL), LARGE.stream()).toList()) {
                frames.merge(size, framesOf(worlds.get(size), view), Timings::with);
            }
        }
        return frames;
    }

    private static Timings framesOf(Path world, View view) throws IOException, InterruptedException {
        Panning panning = ChildJvm.run(new OurPanning(world.toString(), view));
        if (panning.lastFrame().isBlank()) {
            throw new BenchmarkException("At " + view.label + " the last frame of " + world + " is blank.");
        }
        return panning.frames();
    }
}
