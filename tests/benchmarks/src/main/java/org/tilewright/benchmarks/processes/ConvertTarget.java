package org.tilewright.benchmarks.processes;

import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;

/** {@code tilewright convert} of world 2048 to JSON, against Tiled's export. */
public final class ConvertTarget implements Target {
    private static final int SIZE = 2048;
    private static final double TIMES_FASTER = 2;

    @Override
    public int number() {
        return 16;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws Exception {
        try (Scratch scratch = Scratch.create()) {
            Race race = Race.inTurns(
                    1,
                    7,
                    new Program(scratch.tilewright("convert", worlds.get(SIZE), "ours.tmj")),
                    new Program(scratch.program("tiled", "--export-map", "json", worlds.get(SIZE), "theirs.tmj")));
            OurServices services = new OurServices();
            try (MapDocument ours = services.open(scratch.file("ours.tmj"));
                    MapDocument theirs = services.open(scratch.file("theirs.tmj"))) {
                if (!LayerChecksums.of(ours).equals(LayerChecksums.of(theirs))) {
                    throw new BenchmarkException("We and Tiled wrote different tiles.");
                }
            }
            return List.of(race.medians("convert of world " + SIZE + " to JSON, against Tiled", TIMES_FASTER));
        }
    }
}
