package org.tilewright.benchmarks.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.SubCanvas;
import org.tilewright.registry.TextRasterizer;

/** Rows of numbers, all in view, with a sub-canvas for each row. */
final class LabelTable {
    private static final int SIDE = 100;
    private static final int CELL_WIDTH = 40;
    private static final int CELL_HEIGHT = 24;
    private static final int NUMBERS = 100;

    private final Board board;
    private final List<Node> groups = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final Random random = new Random(13);

    LabelTable(TextRasterizer text) {
        board = new Board(text, SIDE * CELL_WIDTH, SIDE * CELL_HEIGHT);
        Node table = board.cover(Look.group(LineLayout.COLUMN.expanding(Axis.X)));
        groups.add(table);
        for (int y = 0; y < SIDE; y++) {
            Node row = table.add(new SubCanvas());
            row.setLayout(LineLayout.ROW.spaced(4));
            groups.add(row);
            for (int x = 0; x < SIDE; x++) {
                labels.add(row.add(new Label(textOf(random.nextInt(NUMBERS)))));
            }
        }
        board.nanosOf(() -> {});
        if (labels.stream().anyMatch(label -> !label.visiblePart().equals(label.place()))) {
            throw new BenchmarkException("Some labels are out of view, and would not be rebuilt.");
        }
    }

    Board board() {
        return board;
    }

    /** Gives one label another number. */
    long changeOne() {
        Label label = labels.get(random.nextInt(labels.size()));
        String next = textOf((Integer.parseInt(label.text()) + 1) % NUMBERS);
        return board.nanosOf(() -> label.setText(next));
    }

    /** Makes the change that {@link #changeOne} would, and then rebuilds every element. Only that is timed. */
    long changeOneAndRebuildAll() {
        changeOne();
        return board.nanosOf(() -> {
            groups.forEach(Node::setLayoutDirty);
            for (Label label : labels) {
                label.setLayoutDirty();
                label.setGeometryDirty();
            }
        });
    }

    private static String textOf(int number) {
        return String.format(Locale.ROOT, "%02d", number);
    }
}
