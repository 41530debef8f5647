package org.tilewright.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Progress;

class ProgressLineTest {
    @Test
    void progressShowsOnlyOnceTheJobHasTakenAWhile() {
        StringWriter out = new StringWriter();
        AtomicLong nanos = new AtomicLong();
        Progress progress = new ProgressLine("Rendering", new PrintWriter(out), nanos::get);
        for (double done : new double[] {0.1, 0.25, 0.52, 0.55, 0.71, 1}) {
            progress.report(done);
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
        }
        assertEquals(
                List.of("Rendering: 52%", "Rendering: 71%"),
                out.toString().lines().toList());
    }
}
