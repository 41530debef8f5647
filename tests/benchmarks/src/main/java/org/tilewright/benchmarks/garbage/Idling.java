package org.tilewright.benchmarks.garbage;

import com.sun.management.ThreadMXBean;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** What a stage with its usual overlays does while nobody touches it. */
record Idling(String world) implements Measurement<Idling.Activity> {
    static final int SECONDS = 5;
    /** Long enough for the work ahead to end, and for idle workers to go. */
    private static final int SETTLING_SECONDS = 8;

    @Override
    public Activity take() throws ProblemException, InterruptedException {
        OurServices services = new OurServices().withUsualOverlays();
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world));
                OurStage stage = services.show(document, window)) {
            stage.drawUntilSharp();
            stage.drawWhenAskedFor(SETTLING_SECONDS);
            Map<Long, Long> before = cpuNanosOfOtherThreads();
            int frames = stage.drawWhenAskedFor(SECONDS);
            long nanos = cpuNanosOfOtherThreads().entrySet().stream()
                    .mapToLong(thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))
                    .sum();
            return new Activity(frames, nanos / 1e6);
        }
    }

    private static Map<Long, Long> cpuNanosOfOtherThreads() {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        return Arrays.stream(threads.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().getId())
                .boxed()
                .collect(Collectors.toMap(id -> id, threads::getThreadCpuTime));
    }

    record Activity(int frames, double cpuMillis) implements Serializable {}
}
