package org.tilewright.benchmarks.scattering;

import java.nio.file.Path;
import org.tilewright.benchmarks.editing.RandomEdits;
import org.tilewright.benchmarks.editing.UndoStep;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.documents.MapDocument;

/** Gives us and then Tiled the same edits, and holds both results against the same plain array. */
record Scattering(String world, int editCount, int ourRuns, int tiledRuns) implements Measurement<Race> {
    @Override
    public Race take() throws Exception {
        OurServices services = new OurServices();
        try (MapDocument document = services.open(Path.of(world));
                TiledScript tiled = new TiledScript()) {
            RandomEdits edits = new RandomEdits(document, editCount);
            Timings ours = new UndoStep(document, transaction -> edits.forEach(transaction::set), edits.outcome())
                    .repeat(ourRuns, ourRuns);
            Timings theirs = tiled.run(Path.of(world), edits, tiledRuns);
            try (MapDocument edited = services.open(tiled.editedWorld())) {
                edits.outcome().requireIn(edited);
            }
            return new Race(ours, theirs);
        }
    }
}
