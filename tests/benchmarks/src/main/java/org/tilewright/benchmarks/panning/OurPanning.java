package org.tilewright.benchmarks.panning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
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

/** Pans along each route with no pause between frames. Each route gets a new stage, so it finds no page cached. */
record OurPanning(String world, View view) implements Measurement<Panning> {
    private static final int WARM_UP_ROUNDS = 2;

    @Override
    public Panning take() throws ProblemException, InterruptedException {
        try (OurWindow window = new OurWindow()) {
            return along(Route.timed(view), new OurServices(), window);
        }
    }

    /** Opens the world, warms up, and times these routes. */
    Panning along(List<Route> routes, OurServices services, OurWindow window)
            throws ProblemException, InterruptedException {
        try (MapDocument document = services.open(Path.of(world))) {
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                try (OurStage stage = services.show(document, window)) {
                    follow(Route.warmUp(view), stage);
                }
            }
            List<Frame> frames = new ArrayList<>();
            for (Route route : routes) {
                try (OurStage stage = services.show(document, window)) {
                    frames.addAll(follow(route, stage));
                }
            }
            List<Place> path = frames.stream().map(Frame::place).toList();
            int mapSide = document.map().grid().width() * document.map().grid().tileWidth();
            return new Panning(
                    Screen.rendererName(),
                    path,
                    new Timings(frames.stream().map(Frame::nanos).toList()),
                    MapPicture.cutFrom(Screen.readPixels(), path.get(path.size() - 1), mapSide));
        }
    }

    /** Reaching the route's start is a jump and not a pan, so it is not among the frames. */
    private List<Frame> follow(Route route, OurStage stage) throws InterruptedException {
        view.applyTo(stage.viewport());
        Place centred = Place.of(stage.viewport().camera());
        show(route.at(0, centred), stage);
        List<Frame> frames = new ArrayList<>();
        for (int frame = 1; frame <= Route.FRAMES; frame++) {
            frames.add(show(route.at(frame, centred), stage));
        }
        return frames;
    }

    private static Frame show(Place place, OurStage stage) throws InterruptedException {
        Viewport viewport = stage.viewport();
        Camera before = viewport.camera();
        long start = System.nanoTime();
        viewport.panBy((int) (place.left() - before.left()), (int) (place.top() - before.top()));
        stage.drawUntilSharp();
        long nanos = System.nanoTime() - start;
        if (!Place.of(viewport.camera()).equals(place)) {
            throw new BenchmarkException("The viewport did not pan to " + place + ".");
        }
        return new Frame(place, nanos);
    }

    private record Frame(Place place, long nanos) {}
}
