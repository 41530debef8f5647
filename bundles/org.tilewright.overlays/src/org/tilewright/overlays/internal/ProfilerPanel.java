package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tilewright.overlays.frames.Frame;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.UpdateQueue;
import org.tilewright.registry.layout.Axis;
import org.tilewright.registry.layout.GridLayout;
import org.tilewright.registry.layout.Insets;
import org.tilewright.registry.layout.LineLayout;
import org.tilewright.registry.layout.SizeHint;
import org.tilewright.registry.layout.Sizes;
import org.tilewright.registry.ui.Node;
import org.tilewright.registry.widgets.Image;
import org.tilewright.registry.widgets.Label;
import org.tilewright.registry.widgets.Look;

/** The profiler's nodes. */
final class ProfilerPanel {
    private static final int WIDTH = 300;
    private static final int GRAPH_HEIGHT = 64;
    private static final int SWATCH = 8;
    private static final int COLUMN_GAP = 16;
    private static final int ROW_HEIGHT = 17;

    private final Node panel =
            Look.panel(LineLayout.COLUMN.padded(Insets.all(10)).spaced(6).expanding(Axis.X));
    private final FrameGraph graph = new FrameGraph();
    private final List<Consumer<Frame>> figures = new ArrayList<>();

    ProfilerPanel() {
        panel.setHints(SizeHint.of(Sizes.exactly(WIDTH + 20), Sizes.UNSET));
        Node title = panel.add(Look.group(LineLayout.ROW.aligned(0, 0.5)));
        title.add(new Label("Profiler", TextRasterizer.Style.STRONG, Look.INK));
        addFigure(title, frame -> "Frame " + frame.number() + " took " + millis(frame.millis()));
        panel.add(graph).setHints(SizeHint.fixed(WIDTH, GRAPH_HEIGHT));
        Node steps = addTable();
        for (Frame.Step step : Frame.Step.values()) {
            Node row = addRow(steps, nameOf(step), frame -> millis(frame.millis(step)));
            Image swatch = new Image(Look.BAR);
            swatch.setTint(FrameGraph.colourOf(step));
            swatch.setHints(SizeHint.fixed(SWATCH, SWATCH));
            row.add(0, swatch);
        }
        Node counts = addTable();
        addRow(counts, "Layout queue", frame -> frame.queued(UpdateQueue.LAYOUT));
        addRow(counts, "Clip queue", frame -> frame.queued(UpdateQueue.CLIP));
        addRow(counts, "Graphic queue", frame -> frame.queued(UpdateQueue.GRAPHIC));
        addRow(counts, "Dirty chunks", Frame::dirtyChunks);
        addRow(counts, "Uploads", Frame::uploads);
        addRow(counts, "Draw calls", Frame::drawCalls);
    }

    static String millis(double millis) {
        return String.format(Locale.ROOT, "%.2f ms", millis);
    }

    Node node() {
        return panel;
    }

    void show(List<Frame> frames) {
        graph.show(frames);
        if (!frames.isEmpty()) {
            figures.forEach(figure -> figure.accept(frames.get(frames.size() - 1)));
        }
    }

    private Node addTable() {
        return panel.add(Look.group(GridLayout.of((WIDTH - COLUMN_GAP) / 2.0, ROW_HEIGHT)
                .spaced(Axis.X, COLUMN_GAP)
                .fixed(Axis.X, 2)
                .filledAlong(Axis.Y)));
    }

    private Node addRow(Node table, String name, Function<Frame, Object> value) {
        Node row = table.add(Look.group(LineLayout.ROW.spaced(4).aligned(0, 0.5)));
        row.add(new Label(name, TextRasterizer.Style.SMALL, Look.DIM_INK));
        addFigure(row, value);
        return row;
    }

    private void addFigure(Node row, Function<Frame, Object> value) {
        Label label = row.add(new Label("", TextRasterizer.Style.SMALL, Look.INK));
        label.setAlign(1);
        label.setHints(SizeHint.of(Sizes.of(-1, -1, 1), Sizes.UNSET));
        figures.add(frame -> label.setText(value.apply(frame).toString()));
    }

    private static String nameOf(Frame.Step step) {
        return switch (step) {
            case PRELAYOUT -> "Prelayout";
            case LAYOUT -> "Layout";
            case POST_LAYOUT -> "PostLayout";
            case CLIPPING -> "Clipping";
            case PRE_RENDER -> "PreRender";
            case LATE_PRE_RENDER -> "LatePreRender";
            case BATCH -> "Batch";
            case DRAW -> "Draw";
        };
    }
}
