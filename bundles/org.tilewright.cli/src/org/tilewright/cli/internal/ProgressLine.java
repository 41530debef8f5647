package org.tilewright.cli.internal;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.tilewright.model.Progress;

/** Prints a line for each tenth of a job, once the job has taken a while. */
final class ProgressLine implements Progress {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final String job;
    private final PrintWriter out;
    private final LongSupplier nanos;
    private final long start;
    private int shownPercent;

    ProgressLine(String job, PrintWriter out, LongSupplier nanos) {
        this.job = job;
        this.out = out;
        this.nanos = nanos;
        start = nanos.getAsLong();
    }

    @Override
    public void report(double fraction) {
        int percent = (int) Math.round(fraction * 100) / 10 * 10;
        if (percent > shownPercent && (percent < 100 || shownPercent > 0) && nanos.getAsLong() - start >= QUIET_NANOS) {
            shownPercent = percent;
            out.println(job + ": " + percent + "%");
        }
    }
}
