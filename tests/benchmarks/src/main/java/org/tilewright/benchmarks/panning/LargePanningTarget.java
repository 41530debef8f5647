package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.worlds.Worlds;

/** The frames of {@link PanningTarget} on worlds 4096 and 16384, against those on world 1024. */
public final class LargePanningTarget implements Target {
    /** The first is the baseline. */
    private static final List<Integer> SIZES = List.of(1024, 4096, 16384);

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
            List<Timings> frames = inTurns(worlds, view);
            for (int i = 1; i < SIZES.size(); i++) {
                rows.add(new Growth(
                        "Pan world " + SIZES.get(i) + ", " + view.label + ", against world " + SIZES.get(0),
                        frames.get(i).medianMillis(),
                        frames.get(0).medianMillis(),
                        "ms",
                        MOST_GROWTH));
            }
        }
        return rows;
    }

    private static List<Timings> inTurns(Worlds worlds, View view) throws IOException, InterruptedException {
        List<Timings> frames = new ArrayList<>(Collections.nCopies(SIZES.size(), new Timings(List.of())));
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < SIZES.size(); i++) {
                frames.set(i, frames.get(i).with(framesOf(worlds.get(SIZES.get(i)), view)));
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
