package org.tilewright.benchmarks.measuring;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Prints a Markdown table, each target's rows as soon as they are known. */
public final class Report {
    private static final String ROW = "| %2s | %-56s | %11s | %11s | %7s | %7s | %-6s |%n";

    private final PrintStream out;
    private boolean allMet = true;

    public Report(PrintStream out) {
        this.out = out;
    }

    public void begin(String glRenderer) {
        out.printf(
                "%s cores, Java %s, %s%n%n", Runtime.getRuntime().availableProcessors(), Runtime.version(), glRenderer);
        out.printf(ROW, "#", "Work", "Ours", "Baseline", "Ratio", "Target", "Result");
        out.print(ROW.formatted("", "", "", "", "", "", "").replace(' ', '-'));
    }

    public void add(int target, List<Comparison> comparisons) {
        for (Comparison row : comparisons) {
            allMet &= row.isMet();
            out.printf(
                    ROW,
                    target,
                    row.work(),
                    cost(row.ours(), row.unit()),
                    cost(row.baseline(), row.unit()),
                    times(row.ratio()),
                    times(row.targetRatio()),
                    row.isMet() ? "met" : "MISSED");
        }
    }

    public boolean allMet() {
        return allMet;
    }

    private static String cost(double amount, String unit) {
        return String.format(Locale.ROOT, "%.2f %s", amount, unit);
    }

    /** Rounds down, so that a near miss never looks like its target. */
    private static String times(double ratio) {
        return String.format(Locale.ROOT, "%.1fx", Math.floor(ratio * 10) / 10);
    }
}
