package org.tilewright.benchmarks.flooding;

import java.nio.file.Path;
import java.util.Arrays;
import org.tilewright.benchmarks.editing.PlainLayer;
import org.tilewright.benchmarks.editing.UndoStep;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.documents.MapDocument;

/** Covers a world's terrain with one tile, then floods it from the centre with another. */
record Flooding(String world) implements Measurement<Race> {
    private static final int WARM_UPS = 30;
    private static final int RUNS = 31;
    private static final int GROUND_GID = 1;
    private static final int FLOOD_GID = 2;

    @Override
    public Race take() throws Exception {
        try (MapDocument document = new OurServices().open(Path.of(world))) {
            PlainLayer plain = PlainLayer.terrainOf(document);
            int centre = plain.side() / 2;
            long flood = document.cellOf(FLOOD_GID);
            document.accelerator()
                    .begin("Cover")
                    .fill(plain.id(), document.map().grid().area(), document.cellOf(GROUND_GID))
                    .commit();
            Trial scanline = () -> {
                Arrays.fill(plain.gids(), GROUND_GID);
                long start = System.nanoTime();
                ScanlineFill.fill(plain.gids(), plain.side(), centre, centre, FLOOD_GID);
                return System.nanoTime() - start;
            };
            // The baseline goes first in each turn, so we are checked against what it made.
            Trial ours = new UndoStep(document, edits -> edits.floodFill(plain.id(), centre, centre, flood), plain);
            return Race.inTurns(WARM_UPS, RUNS, ours, scanline);
        }
    }
}
