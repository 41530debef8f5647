package org.tilewright.benchmarks.panning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.render.Camera;
import org.tilewright.render.Viewport;

/** Each jump gets a new stage, which starts in the middle at 800%, so that it finds no page of the view cached. */
record OurJumping(String world, View view) implements Measurement<Panning> {
    private static final int WARM_UPS = 20;
    private static final int JUMPS = 40;
    private static final double START_ZOOM = 8;

    @Override
    public Panning take() throws ProblemException, InterruptedException {
        OurServices services = new OurServices();
        Random random = new Random(1);
        List<Place> path = new ArrayList<>();
        List<Long> nanos = new ArrayList<>();
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world))) {
            int mapSide = document.map().grid().width() * document.map().grid().tileWidth();
            for (int jump = 0; jump < WARM_UPS + JUMPS; jump++) {
                try (OurStage stage = services.show(document, window)) {
                    Viewport viewport = stage.viewport();
                    viewport.zoomTo(START_ZOOM, Screen.WIDTH / 2, Screen.HEIGHT / 2);
                    stage.drawUntilSharp();
                    long start = System.nanoTime();
                    view.applyTo(viewport);
                    Camera centred = viewport.camera();
                    if (view != View.WHOLE_MAP) {
                        viewport.panBy((int) (random.nextDouble(-1, 1) * centred.left()), (int)
                                (random.nextDouble(-1, 1) * centred.top()));
                    }
                    stage.drawUntilSharp();
                    nanos.add(System.nanoTime() - start);
                    path.add(Place.of(viewport.camera()));
                }
            }
            return new Panning(
                    Screen.rendererName(),
                    List.copyOf(path.subList(WARM_UPS, path.size())),
                    new Timings(nanos.subList(WARM_UPS, nanos.size())),
                    MapPicture.cutFrom(Screen.readPixels(), path.get(path.size() - 1), mapSide));
        }
    }
}
