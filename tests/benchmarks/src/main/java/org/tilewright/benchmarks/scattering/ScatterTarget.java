package org.tilewright.benchmarks.scattering;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Random edits on world 1024 as one undo step, against {@code setTile} and {@code apply} in a script for Tiled. */
public final class ScatterTarget implements Target {
    private static final int WORLD_SIZE = 1024;
    private static final List<Load> LOADS = List.of(new Load(5_000, 101, 11, 10), new Load(1_000_000, 11, 3, 20));

    @Override
    public int number() {
        return 7;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        List<Comparison> rows = new ArrayList<>();
        for (Load load : LOADS) {
            rows.add(ChildJvm.run(new Scattering(world, load.edits, load.ourRuns, load.tiledRuns))
                    .medians(load.edits + " edits on world " + WORLD_SIZE + ", one undo step", load.targetRatio));
        }
        return rows;
    }

    private record Load(int edits, int ourRuns, int tiledRuns, int targetRatio) {}
}
