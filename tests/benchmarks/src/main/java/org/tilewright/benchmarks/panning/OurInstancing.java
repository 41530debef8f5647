package org.tilewright.benchmarks.panning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** Pans sideways through the middle of a world with instancing, once to warm up and once timed. */
record OurInstancing(String world, double zoom) implements Measurement<Panning> {
    private static final int FRAMES = 80;

    @Override
    public Panning take() throws ProblemException, InterruptedException {
        OurServices services = new OurServices().preferring(OurServices.INSTANCING);
        List<Place> path = new ArrayList<>();
        List<Long> nanos = new ArrayList<>();
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world));
                OurStage stage = services.show(document, window)) {
            stage.viewport().zoomTo(zoom, Screen.WIDTH / 2, Screen.HEIGHT / 2);
            for (int frame = 0; frame < 2 * FRAMES; frame++) {
                long start = System.nanoTime();
                stage.viewport().panBy(frame < FRAMES ? Route.STEP / 2 : -Route.STEP, 0);
                stage.drawUntilSharp();
                nanos.add(System.nanoTime() - start);
                path.add(Place.of(stage.viewport().camera()));
            }
            int mapSide = document.map().grid().width() * document.map().grid().tileWidth();
            return new Panning(
                    Screen.rendererName(),
                    List.copyOf(path.subList(FRAMES, path.size())),
                    new Timings(nanos.subList(FRAMES, nanos.size())),
                    MapPicture.cutFrom(Screen.readPixels(), path.get(path.size() - 1), mapSide));
        }
    }
}
