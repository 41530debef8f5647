package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.registry.Axis;
import org.tilewright.registry.GridLayout;
import org.tilewright.registry.Image;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.UpdateQueue;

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
    private final List<Consumer<List<Frame>>> figures = new ArrayList<>();

    ProfilerPanel(Supplier<String> renderer) {
        panel.setHints(SizeHint.of(Sizes.exactly(WIDTH + 20), Sizes.UNSET));
        Node title = panel.add(Look.group(LineLayout.ROW.aligned(0, 0.5)));
        title.add(new Label("Profiler", TextRasterizer.Style.STRONG, Look.INK));
        addFigure(title, ofLast(frame -> "Frame " + frame.number() + " took " + millis(frame.millis())));
        Label rendererName = panel.add(new Label(renderer.get(), TextRasterizer.Style.SMALL, Look.DIM_INK));
        figures.add(frames -> rendererName.setText(renderer.get()));
        panel.add(graph).setHints(SizeHint.fixed(WIDTH, GRAPH_HEIGHT));
        Node steps = addTable();
        for (Frame.Step step : Frame.Step.values()) {
            Node row = addRow(steps, nameOf(step), ofLast(frame -> millis(frame.millis(step))));
            Image swatch = new Image(Look.BAR);
            swatch.setTint(FrameGraph.colourOf(step));
            swatch.setHints(SizeHint.fixed(SWATCH, SWATCH));
            row.add(0, swatch);
        }
        Node counts = addTable();
        addRow(counts, "Layout queue", ofLast(frame -> frame.queued(UpdateQueue.LAYOUT)));
        addRow(counts, "Clip queue", ofLast(frame -> frame.queued(UpdateQueue.CLIP)));
        addRow(counts, "Graphic queue", ofLast(frame -> frame.queued(UpdateQueue.GRAPHIC)));
        addRow(counts, "Dirty chunks", ofLast(Frame::dirtyChunks));
        addRow(counts, "Uploads", ofLast(Frame::uploads));
        addRow(counts, "Draw calls", ofLast(Frame::drawCalls));
        // Frames of arriving pages follow an edit at once, so its own figures are gone before anyone reads them.
        Node peaks = addTable();
        addRow(
                peaks,
                "Peak time",
                frames ->
                        millis(frames.stream().mapToDouble(Frame::millis).max().orElse(0)));
        addRow(
                peaks,
                "Peak chunks",
                frames -> frames.stream().mapToInt(Frame::dirtyChunks).max().orElse(0));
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
            figures.forEach(figure -> figure.accept(frames));
        }
    }

    private Node addTable() {
        return panel.add(Look.group(GridLayout.of((WIDTH - COLUMN_GAP) / 2.0, ROW_HEIGHT)
                .spaced(Axis.X, COLUMN_GAP)
                .fixed(Axis.X, 2)
                .filledAlong(Axis.Y)));
    }

    private Node addRow(Node table, String name, Function<List<Frame>, Object> value) {
        Node row = table.add(Look.group(LineLayout.ROW.spaced(4).aligned(0, 0.5)));
        row.add(new Label(name, TextRasterizer.Style.SMALL, Look.DIM_INK));
        addFigure(row, value);
        return row;
    }

    private void addFigure(Node row, Function<List<Frame>, Object> value) {
        Label label = row.add(new Label("", TextRasterizer.Style.SMALL, Look.INK));
        label.setAlign(1);
        label.setHints(SizeHint.of(Sizes.of(-1, -1, 1), Sizes.UNSET));
        figures.add(frames -> label.setText(value.apply(frames).toString()));
    }

    private static Function<List<Frame>, Object> ofLast(Function<Frame, Object> value) {
        return frames -> value.apply(frames.get(frames.size() - 1));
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
