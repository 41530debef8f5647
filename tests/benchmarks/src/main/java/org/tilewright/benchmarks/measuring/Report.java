package org.tilewright.benchmarks.measuring;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** Prints a Markdown table, each target's rows as soon as they are known. */
public final class Report {
    private static final String ROW = "| %2s | %-56s | %11s | %11s | %7s | %8s | %-12s |%n";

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

    public void add(int target, List<? extends Result> results) {
        for (Result result : results) {
            allMet &= result.isMet();
            String verdict = result.isMet() ? "met" : "MISSED";
            if (result instanceof Comparison row) {
                out.printf(
                        ROW,
                        target,
                        row.work(),
                        cost(row.ours(), row.unit()),
                        cost(row.baseline(), row.unit()),
                        times(row.ratio()),
                        times(row.targetRatio()),
                        verdict);
            } else if (result instanceof Growth row) {
                String ratio = String.format(Locale.ROOT, "%.2fx", Math.ceil(row.ratio() * 100) / 100);
                out.printf(
                        ROW,
                        target,
                        row.work(),
                        cost(row.large(), row.unit()),
                        cost(row.small(), row.unit()),
                        ratio,
                        "<= " + times(row.mostRatio()),
                        verdict);
            } else if (result instanceof Limit row) {
                // Rounded up, so that a little never looks like none.
                String ours = cost(Math.ceil(row.ours() * 100) / 100, row.unit());
                out.printf(ROW, target, row.work(), ours, "", "", cost(row.most(), row.unit()), verdict);
            } else {
                out.printf(ROW, target, result.work(), "", "", "", "", "not measured");
            }
        }
    }

    public boolean allMet() {
        return allMet;
    }

    private static String cost(double amount, String unit) {
        return String.format(Locale.ROOT, amount > 0 && amount < 0.1 ? "%.3f %s" : "%.2f %s", amount, unit);
    }

    /** Rounds down, so that a near miss never looks like its target. */
    private static String times(double ratio) {
        return String.format(
                Locale.ROOT,
                ratio < 10 ? "%.2fx" : "%.1fx",
                ratio < 10 ? Math.floor(ratio * 100) / 100 : Math.floor(ratio * 10) / 10);
    }
}
