package org.tilewright.benchmarks.flooding;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** A flood fill of a uniform layer as one undo step, against a {@link ScanlineFill}. */
public final class FloodTarget implements Target {
    private static final int WORLD_SIZE = 2048;
    private static final int TARGET_RATIO = 2;

    @Override
    public int number() {
        return 8;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        Race race = ChildJvm.run(new Flooding(worlds.get(WORLD_SIZE).toString()));
        return List.of(race.medians("Flood fill a uniform layer of world " + WORLD_SIZE, TARGET_RATIO));
    }
}
