package org.tilewright.benchmarks.drawing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** The draw calls for the map, with the whole of world 4096 in view. */
public final class DrawCallsTarget implements Target {
    private static final int WORLD_SIZE = 4096;
    private static final int MOST_CALLS = 7;
    /** A blank frame has two. */
    private static final int LEAST_COLOURS = 1000;

    @Override
    public int number() {
        return 12;
    }

    @Override
    public List<Limit> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Limit> rows = new ArrayList<>();
        for (String renderer : List.of(OurServices.PAGES, OurServices.INSTANCING)) {
            int calls = ChildJvm.run(new Counting(worlds.get(WORLD_SIZE).toString(), renderer));
            rows.add(new Limit(
                    "Draws for all of world " + WORLD_SIZE + ", " + renderer + " chosen", calls, MOST_CALLS, "calls"));
        }
        return rows;
    }

    private record Counting(String world, String renderer) implements Measurement<Integer> {
        @Override
        public Integer take() throws ProblemException, InterruptedException {
            OurServices services = new OurServices().preferring(renderer);
            try (OurWindow window = new OurWindow();
                    MapDocument document = services.open(Path.of(world));
                    OurStage stage = services.show(document, window)) {
                stage.drawUntilSharp();
                if (Arrays.stream(Screen.readPixels()).distinct().count() < LEAST_COLOURS) {
                    throw new BenchmarkException("The frame does not show the world.");
                }
                return window.surface().traffic().drawCalls();
            }
        }
    }
}
