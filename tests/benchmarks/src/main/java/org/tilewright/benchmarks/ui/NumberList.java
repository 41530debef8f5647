package org.tilewright.benchmarks.ui;

import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Label;
import org.tilewright.registry.Node;
import org.tilewright.registry.RecyclingList;
import org.tilewright.registry.TextRasterizer;

/** A list of numbered rows, which is scrolled to and fro around its middle. */
final class NumberList {
    private static final int WIDTH = 400;
    private static final int ROW_HEIGHT = 20;
    private static final int ROWS_IN_VIEW = 30;
    private static final int STEP = 72;
    /** As far as a list of 100 rows can go. */
    private static final int STEPS_EACH_WAY = 19;

    private final Board board;
    private final RecyclingList<Label> list =
            new RecyclingList<>(ROW_HEIGHT, () -> new Label(""), (row, item) -> row.setText(textOf(item)));
    private final int start;
    private int steps;

    NumberList(TextRasterizer text, int rows) {
        board = new Board(text, WIDTH, ROWS_IN_VIEW * ROW_HEIGHT);
        board.nanosOf(() -> board.cover(list).setCount(rows));
        start = ((rows - ROWS_IN_VIEW) * ROW_HEIGHT - STEPS_EACH_WAY * STEP) / 2;
    }

    /** Scrolls by one notch of a wheel. */
    long scroll() {
        steps++;
        return board.nanosOf(() -> list.scrollTo(Axis.Y, position()));
    }

    /** The row at the top of the view, and each one below it, must show its own number in its own place. */
    void requireRightRows() {
        for (int item = position() / ROW_HEIGHT; item * ROW_HEIGHT < position() + ROWS_IN_VIEW * ROW_HEIGHT; item++) {
            if (!shows(list, textOf(item), item * ROW_HEIGHT - position())) {
                throw new BenchmarkException("The list does not show row " + item + " where it belongs.");
            }
        }
    }

    private int position() {
        return start + STEP * Math.abs(steps % (2 * STEPS_EACH_WAY) - STEPS_EACH_WAY);
    }

    private static boolean shows(Node node, String text, int y) {
        return node instanceof Label label
                ? label.text().equals(text) && label.place().y() == y
                : node.children().stream().anyMatch(child -> shows(child, text, y));
    }

    private static String textOf(int item) {
        return "Row " + Integer.toString(1_000_000 + item).substring(1);
    }
}
