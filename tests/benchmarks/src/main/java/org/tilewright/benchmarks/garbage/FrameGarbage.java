package org.tilewright.benchmarks.garbage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** The bytes that the canvas's thread allocates for a frame whose pages and tiles are all ready. */
record FrameGarbage(String world, String renderer, boolean panning) implements Measurement<Double> {
    private static final int WARM_UPS = 300;
    private static final int FRAMES = 101;

    @Override
    public Double take() throws ProblemException, InterruptedException {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        OurServices services = new OurServices().preferring(renderer);
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world));
                OurStage stage = (panning ? services : services.withUsualOverlays()).show(document, window)) {
            stage.viewport().zoomTo(1, Screen.WIDTH / 2, Screen.HEIGHT / 2);
            long[] bytes = new long[WARM_UPS + FRAMES];
            for (int frame = 0; frame < bytes.length; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                stage.viewport().panBy(panning ? 8 - 16 * (frame % 2) : 0, 0);
                stage.drawUntilSharp();
                bytes[frame] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            if (bytes[0] <= 0 || window.surface().traffic().drawCalls() == 0) {
                throw new BenchmarkException("Nothing was drawn, or this JVM does not count what a thread allocates.");
            }
            return Arrays.stream(bytes, WARM_UPS, bytes.length).average().orElseThrow();
        }
    }
}
