package org.tilewright.benchmarks.files;

import java.io.IOException;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** Saving world 4096 after one edit to its fullest layer, against deflating all of its layers. */
public final class SaveTarget implements Target {
    private static final int WORLD_SIZE = 4096;
    private static final double FIRST_TIMES_FASTER = 2.5;
    private static final int LATER_TIMES_FASTER = 20;
    private static final int MOST_PERCENT_LARGER = 5;

    @Override
    public int number() {
        return 5;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        Saving.Outcome outcome = ChildJvm.run(new Saving(worlds.get(WORLD_SIZE).toString(), WORLD_SIZE));
        String work = " of world " + WORLD_SIZE + " after one edit";
        return List.of(
                outcome.first().medians("First save" + work, FIRST_TIMES_FASTER),
                new Race(outcome.later(), outcome.first().baseline()).medians("Later saves" + work, LATER_TIMES_FASTER),
                new Limit("Growth of the file", outcome.percentLarger(), MOST_PERCENT_LARGER, "%"));
    }
}
