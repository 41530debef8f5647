package org.tilewright.benchmarks.panning;

import java.nio.file.Path;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** Pans along each route of a world that has just been opened. */
record OurPanning(String world, View view) implements Measurement<Panning> {
    @Override
    public Panning take() throws ProblemException, InterruptedException {
        OurServices services = new OurServices();
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world))) {
            PanningFrames frames = new PanningFrames(services, document, window, view);
            frames.warmUp();
            for (Route route : Route.timed(view)) {
                frames.time(route);
            }
            return new Panning(Screen.rendererName(), frames.path(), frames.timings(), frames.lastFrame());
        }
    }
}
