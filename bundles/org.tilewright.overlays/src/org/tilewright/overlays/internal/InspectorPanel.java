package org.tilewright.overlays.internal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tilewright.model.internal.Counts;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.registry.Anchor;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Button;
import org.tilewright.registry.FlatCanvas;
import org.tilewright.registry.Image;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.RecyclingList;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.Slider;
import org.tilewright.registry.TextRasterizer;

/** The inspector's controls, and its list of rebuilds. */
final class InspectorPanel extends FlatCanvas {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 330;
    private static final int ROW_HEIGHT = 36;
    private static final int QUEUE_WIDTH = 48;
    private static final LineLayout LINE = LineLayout.ROW.aligned(0, 0.5);

    private final Inspection inspection;
    private final Label frameName = new Label("");
    private final Label freezeText = new Label("", TextRasterizer.Style.BODY, Look.ACCENT);
    private final Label summary = new Label("", TextRasterizer.Style.SMALL, Look.DIM_INK);
    private final Label drawName = new Label("", TextRasterizer.Style.SMALL, Look.INK);
    private final RecyclingList<Row> list = new RecyclingList<>(ROW_HEIGHT, Row::new, this::bind);
    private final Slider slider = new Slider(this::slide);
    private final Button earlierFrame;
    private final Button laterFrame;
    private final Button earlierDraw = new Button("Earlier draw", Glyphs.BACK, () -> stepDraw(-1));
    private final Button laterDraw = new Button("Later draw", Glyphs.FORWARD, () -> stepDraw(1));
    private List<Frame.Rebuild> rebuilds = List.of();

    InspectorPanel(Inspection inspection) {
        this.inspection = inspection;
        earlierFrame = new Button("Earlier frame", Glyphs.BACK, () -> inspection.stepFrame(-1));
        laterFrame = new Button("Later frame", Glyphs.FORWARD, () -> inspection.stepFrame(1));
        setHints(SizeHint.of(new Sizes(0, WIDTH, WIDTH, 0), new Sizes(0, HEIGHT, HEIGHT, 0)));
        Node panel = add(
                Look.panel(LineLayout.COLUMN.padded(Insets.of(10, 6)).spaced(4).expanding(Axis.X)));
        panel.setAnchor(Anchor.FILL);
        addTitle(panel.add(Look.group(LINE.spaced(4))));
        panel.add(summary);
        Image well = panel.add(new Image(Look.ROUNDED));
        well.setHints(SizeHint.of(Sizes.UNSET, Sizes.of(0, 0, 1)));
        well.setTint(Look.WELL);
        well.add(list).setAnchor(Anchor.FILL);
        addDrawControls(panel.add(Look.group(LINE)));
        panel.add(drawName);
    }

    void follow() {
        Optional<Frame> frame = inspection.frame();
        frameName.setText(frame.map(shown -> "Frame " + shown.number()).orElse("No frame"));
        freezeText.setText(inspection.isFrozen() ? "Resume" : "Freeze");
        earlierFrame.setEnabled(inspection.canStepFrame(-1));
        laterFrame.setEnabled(inspection.canStepFrame(1));
        rebuilds = frame.map(Frame::rebuilds).orElse(List.of());
        list.setCount(rebuilds.size());
        summary.setText(frame.map(shown -> ProfilerPanel.millis(shown.millis()) + ", "
                        + (rebuilds.isEmpty() ? "nothing rebuilt" : Counts.of(rebuilds.size(), "rebuild")))
                .orElse(""));
        followDraws(inspection.draws(), inspection.drawsShown());
    }

    private void addTitle(Node title) {
        title.add(new Label("Inspector", TextRasterizer.Style.STRONG, Look.INK));
        title.add(Look.spring(Axis.X));
        title.add(earlierFrame);
        title.add(frameName);
        title.add(laterFrame);
        Button freeze = title.add(new Button(freezeText, () -> inspection.setFrozen(!inspection.isFrozen())));
        freeze.setName("Freeze");
        freeze.setSteadyWidth("Resume");
    }

    private void addDrawControls(Node line) {
        line.add(earlierDraw);
        line.add(slider).setHints(SizeHint.of(Sizes.of(-1, -1, 1), Sizes.UNSET));
        line.add(laterDraw);
    }

    private void followDraws(List<Frame.Draw> draws, int shown) {
        earlierDraw.setEnabled(shown > 1);
        laterDraw.setEnabled(shown < draws.size());
        slider.setValue(draws.size() < 2 ? 1 : (shown - 1.0) / (draws.size() - 1));
        drawName.setText(
                draws.isEmpty()
                        ? ""
                        : "Draw " + shown + " of " + draws.size() + ": "
                                + draws.get(shown - 1).source() + ", "
                                + Counts.of(draws.get(shown - 1).quads().size(), "quad"));
    }

    private void stepDraw(int steps) {
        inspection.showDraws(inspection.drawsShown() + steps);
    }

    private void slide(double share) {
        inspection.showDraws(1 + (int) Math.round(share * (inspection.draws().size() - 1)));
    }

    private void bind(Row row, int item) {
        Frame.Rebuild rebuild = rebuilds.get(item);
        row.queue.setText(rebuild.queue().name().toLowerCase(Locale.ROOT));
        row.element.setText(rebuild.element());
        row.cause.setText("by " + rebuild.cause());
    }

    private static final class Row extends Node {
        final Label queue = new Label("", TextRasterizer.Style.SMALL, Look.ACCENT);
        final Label element = new Label("", TextRasterizer.Style.SMALL, Look.INK);
        final Label cause = new Label("", TextRasterizer.Style.SMALL, Look.DIM_INK);

        Row() {
            setLayout(LineLayout.COLUMN.padded(new Insets(6, 0, 10, 0)).aligned(0, 0.5));
            Node first = add(Look.group(LineLayout.ROW));
            first.add(queue).setHints(SizeHint.of(Sizes.exactly(QUEUE_WIDTH), Sizes.UNSET));
            first.add(element);
            add(cause);
        }
    }
}
