package org.tilewright.benchmarks.drawing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Giving one kind of tile other art, against rebuilding the instances of every chunk in view. */
public final class ArtSwapTarget implements Target {
    private static final int WORLD_SIZE = 1024;
    private static final int TARGET_RATIO = 14;

    @Override
    public int number() {
        return 10;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Comparison> rows = new ArrayList<>();
        for (int percent : new int[] {100, 25}) {
            Race race = ChildJvm.run(new ArtSwapping(worlds.get(WORLD_SIZE).toString(), percent / 100.0));
            rows.add(race.medians("Swap the art of one tile kind, instanced, at " + percent + "%", TARGET_RATIO));
        }
        return rows;
    }
}
