package org.tilewright.benchmarks.redrawing;

import java.nio.file.Path;
import java.util.Arrays;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.benchmarks.editing.RandomEdits;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** Edits a world that is wholly in view. Each run opens it anew. */
record Redrawing(String world, int editCount) implements Measurement<Race> {
    /** Pages are drawn pixel for pixel here. At the fitted zoom they are scaled, which would slow mostly the baseline. */
    private static final double ZOOM = 0.5;

    private static final int WARM_UPS = 20;
    private static final int RUNS = 21;
    /** A run of the baseline is thousands of frames, so it warms up on fewer edits and is repeated less. */
    private static final int BASELINE_WARM_UP_EDITS = 500;

    private static final int BASELINE_RUNS = 3;

    @Override
    public Race take() throws Exception {
        OurServices services = new OurServices();
        try (OurWindow window = new OurWindow()) {
            Trial together = () -> time(services, window, editCount, false);
            Trial alone = () -> time(services, window, editCount, true);
            time(services, window, BASELINE_WARM_UP_EDITS, true);
            return new Race(together.repeat(WARM_UPS, RUNS), alone.repeat(0, BASELINE_RUNS));
        }
    }

    private long time(OurServices services, OurWindow window, int count, boolean eachAlone)
            throws ProblemException, InterruptedException {
        try (MapDocument document = services.open(Path.of(world));
                OurStage stage = services.show(document, window)) {
            RandomEdits edits = new RandomEdits(document, count);
            Accelerator accelerator = document.accelerator();
            int[] before = firstPicture(stage);

            long start = System.nanoTime();
            for (int i = 0; i < count; i++) {
                edits.give(i, accelerator::set);
                if (eachAlone || i == count - 1) {
                    accelerator.flush();
                    stage.drawUntilSharp();
                }
            }
            long nanos = System.nanoTime() - start;

            int[] after = Screen.readPixels();
            edits.outcome().requireIn(document);
            try (OurStage fresh = services.show(document, window)) {
                if (Arrays.equals(after, before) || !Arrays.equals(after, firstPicture(fresh))) {
                    throw new BenchmarkException("The last frame does not show the edited map as a new view does.");
                }
            }
            return nanos;
        }
    }

    private static int[] firstPicture(OurStage stage) throws InterruptedException {
        stage.viewport().zoomTo(ZOOM, Screen.WIDTH / 2, Screen.HEIGHT / 2);
        stage.drawUntilSharp();
        return Screen.readPixels();
    }
}
