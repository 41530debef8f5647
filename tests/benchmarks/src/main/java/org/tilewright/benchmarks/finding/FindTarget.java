package org.tilewright.benchmarks.finding;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Asking the index for every cell of a rare tile, against scanning every layer. */
public final class FindTarget implements Target {
    private static final int WORLD_SIZE = 4096;
    private static final int TARGET_RATIO = 60;

    @Override
    public int number() {
        return 9;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        Race race = ChildJvm.run(new Finding(worlds.get(WORLD_SIZE).toString()));
        return List.of(race.medians("Find the rarest tile of world " + WORLD_SIZE, TARGET_RATIO));
    }
}
