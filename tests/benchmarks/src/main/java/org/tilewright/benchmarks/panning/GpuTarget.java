package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.NotMeasured;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.registry.internal.Device;

/**
 * On a GPU: the most tiles that instancing draws in the time that libGDX's sprite batch takes for a frame at 50%. Xvfb
 * has no GPU, so this runs on the desktop's own display.
 */
public final class GpuTarget implements Target {
    private static final int WORLD_SIZE = 1024;
    private static final double TARGET_RATIO = 2.75;
    /** The first is the baseline's. At each, the world fills the screen, so the tiles go by the square of the zoom. */
    private static final double[] ZOOMS = {0.5, 0.375, 0.25};

    @Override
    public int number() {
        return 18;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        Map<String, String> desktop = Map.of(
                "DISPLAY", System.getenv().getOrDefault("DESKTOP_DISPLAY", ""),
                "XAUTHORITY", System.getenv().getOrDefault("DESKTOP_XAUTHORITY", ""));
        if (System.getenv().getOrDefault("DESKTOP_DISPLAY", "").isEmpty()
                || ChildJvm.run(new DeviceKind(), desktop) != Device.GPU) {
            return List.of(new NotMeasured("Tiles at equal frame time: there is no GPU"));
        }
        String world = worlds.get(WORLD_SIZE).toString();
        Panning ours = ChildJvm.run(new OurInstancing(world, ZOOMS[0]), desktop);
        Panning theirs = ChildJvm.run(new GdxPanning(world, ours.path()), desktop);
        ours.requireSameWorkAs(theirs, View.QUARTER);
        double budget = theirs.frames().medianMillis();
        double times = Math.min(1, budget / ours.frames().medianMillis());
        for (int step = 1;
                step < ZOOMS.length
                        && ChildJvm.run(new OurInstancing(world, ZOOMS[step]), desktop)
                                        .frames()
                                        .medianMillis()
                                <= budget;
                step++) {
            times = Math.pow(ZOOMS[0] / ZOOMS[step], 2);
        }
        return List.of(new Comparison(
                "Equal frame time, for each screen of tiles at 50%", budget / times, budget, "ms", TARGET_RATIO));
    }

    private record DeviceKind() implements Measurement<Device> {
        @Override
        public Device take() {
            try (OurWindow window = new OurWindow()) {
                return window.surface().device();
            }
        }
    }
}
