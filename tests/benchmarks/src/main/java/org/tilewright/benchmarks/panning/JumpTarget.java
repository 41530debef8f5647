package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** From a jump to an unseen place in world 1024 until every page is sharp, against one frame of libGDX's there. */
public final class JumpTarget implements Target {
    private static final int WORLD_SIZE = 1024;

    @Override
    public int number() {
        return 19;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        List<Comparison> rows = new ArrayList<>();
        for (View view : View.values()) {
            Panning ours = ChildJvm.run(new OurJumping(world, view));
            Panning theirs = ChildJvm.run(new GdxPanning(world, ours.path()));
            ours.requireSameWorkAs(theirs, view);
            rows.add(new Comparison(
                    "Jump in world " + WORLD_SIZE + " until sharp, " + view.label,
                    ours.frames().medianMillis(),
                    theirs.frames().medianMillis(),
                    "ms",
                    1));
        }
        return rows;
    }
}
