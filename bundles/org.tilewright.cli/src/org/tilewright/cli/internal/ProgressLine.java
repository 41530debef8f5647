package org.tilewright.cli.internal;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.tilewright.model.Progress;

/** Prints how far a job is every two seconds, so a short one prints nothing. */
final class ProgressLine implements Progress {
    private static final long GAP_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final String job;
    private final PrintWriter out;
    private final LongSupplier nanos;
    private long lastNanos;
    private int shownPercent = -1;

    ProgressLine(String job, PrintWriter out, LongSupplier nanos) {
        this.job = job;
        this.out = out;
        this.nanos = nanos;
        lastNanos = nanos.getAsLong();
    }

    @Override
    public void report(double fraction) {
        int percent = (int) (fraction * 100);
        if (percent > shownPercent && nanos.getAsLong() - lastNanos >= GAP_NANOS) {
            shownPercent = percent;
            lastNanos = nanos.getAsLong();
            out.println(job + ": " + percent + "%");
        }
    }
}
