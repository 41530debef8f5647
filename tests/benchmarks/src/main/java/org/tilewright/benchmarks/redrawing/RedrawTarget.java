package org.tilewright.benchmarks.redrawing;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Many edits in one drain and one frame, against the same edits each committed and redrawn alone. */
public final class RedrawTarget implements Target {
    private static final int WORLD_SIZE = 100;
    private static final int EDITS = 5_000;
    private static final int TARGET_RATIO = 45;

    @Override
    public int number() {
        return 6;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        Race race = ChildJvm.run(new Redrawing(worlds.get(WORLD_SIZE).toString(), EDITS));
        return List.of(race.medians(EDITS + " edits on world " + WORLD_SIZE + ", to the finished frame", TARGET_RATIO));
    }
}
