package org.tilewright.cli.internal;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.tilewright.model.Progress;

/** Shows how far a job is, once it has taken a while: on a terminal in one line, and elsewhere a line for each tenth. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final boolean terminal = System.console() != null;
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
        int step = terminal ? 1 : 10;
        int percent = (int) Math.round(fraction * 100) / step * step;
        if (percent > shownPercent && (percent < 100 || shownPercent > 0) && nanos.getAsLong() - start >= QUIET_NANOS) {
            shownPercent = percent;
            out.print(terminal ? "\r" + job + ": " + percent + "%" : job + ": " + percent + "%" + System.lineSeparator());
            out.flush();
        }
    }

    @Override
    public void close() {
        if (terminal && shownPercent > 0) {
            out.println();
        }
    }
}
