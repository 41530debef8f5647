package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Frames while panning world 1024, against libGDX's {@code OrthogonalTiledMapRenderer}. */
public final class PanningTarget implements Target {
    private static final int WORLD_SIZE = 1024;

    @Override
    public int number() {
        return 1;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        List<Comparison> rows = new ArrayList<>();
        for (View view : View.values()) {
            Panning ours = ChildJvm.run(new OurPanning(world, view));
            Panning theirs = ChildJvm.run(new GdxPanning(world, ours.path()));
            ours.requireSameWorkAs(theirs, view);
            String work = "Pan world " + WORLD_SIZE + ", " + view.label;
            double baseline = theirs.frames().medianMillis();
            rows.add(new Comparison(work + ": median", ours.frames().medianMillis(), baseline, "ms", view.targetRatio));
            rows.add(new Comparison(
                    work + ": 99th percentile to median", ours.frames().percentileMillis(99), baseline, "ms", 1));
        }
        return rows;
    }
}
