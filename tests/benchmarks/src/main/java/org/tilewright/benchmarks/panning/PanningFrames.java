package org.tilewright.benchmarks.panning;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.render.Camera;
import org.tilewright.render.Viewport;

/** Our frames along routes over one map, with no pause between them. Each route gets a new stage, so it finds no page cached. */
final class PanningFrames {
    private static final int WARM_UP_ROUNDS = 2;

    private final OurServices services;
    private final MapDocument document;
    private final OurWindow window;
    private final View view;
    private final List<Frame> timed = new ArrayList<>();

    PanningFrames(OurServices services, MapDocument document, OurWindow window, View view) {
        this.services = services;
        this.document = document;
        this.window = window;
        this.view = view;
    }

    void warmUp() throws InterruptedException {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            follow(Route.warmUp(view));
        }
    }

    void time(Route route) throws InterruptedException {
        timed.addAll(follow(route));
    }

    Timings timings() {
        return new Timings(timed.stream().map(Frame::nanos).toList());
    }

    List<Place> path() {
        return timed.stream().map(Frame::place).toList();
    }

    /** Call it before anything else draws in the window. */
    MapPicture lastFrame() {
        int mapSide = document.map().grid().width() * document.map().grid().tileWidth();
        return MapPicture.cutFrom(
                Screen.readPixels(), timed.get(timed.size() - 1).place(), mapSide);
    }

    /** Reaching the route's start is a jump and not a pan, so it is not among the frames. */
    private List<Frame> follow(Route route) throws InterruptedException {
        try (OurStage stage = services.show(document, window)) {
            view.applyTo(stage.viewport());
            Place centred = Place.of(stage.viewport().camera());
            show(route.at(0, centred), stage);
            List<Frame> frames = new ArrayList<>();
            for (int frame = 1; frame <= Route.FRAMES; frame++) {
                frames.add(show(route.at(frame, centred), stage));
            }
            return frames;
        }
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
