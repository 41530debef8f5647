package org.tilewright.overlays.internal;

import java.util.List;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.registry.Anchor;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Box;
import org.tilewright.registry.Fit;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Label;
import org.tilewright.registry.Look;
import org.tilewright.registry.Quads;
import org.tilewright.registry.TextRasterizer;

/** A bar for each frame, the latest at the right, with a colour for each part of its time. */
final class FrameGraph extends Graphic {
    private static final int BAR_POINTS = 2;
    private static final double LEAST_TOP_MILLIS = 2;

    private final Label top = add(new Label("", TextRasterizer.Style.SMALL, Look.DIM_INK));
    private List<Frame> frames = List.of();
    private double topMillis = LEAST_TOP_MILLIS;

    FrameGraph() {
        top.setAnchor(Anchor.at(4, 1));
        top.setFit(Axis.X, Fit.PREFERRED);
        top.setFit(Axis.Y, Fit.PREFERRED);
    }

    static int colourOf(Frame.Step step) {
        return switch (step) {
            case PRELAYOUT -> 0xFF_C7A6FF;
            case LAYOUT -> 0xFF_9470F0;
            case POST_LAYOUT -> 0xFF_F08BC8;
            case CLIPPING -> 0xFF_5CD6C9;
            case PRE_RENDER -> 0xFF_FFCC66;
            case LATE_PRE_RENDER -> 0xFF_FF8A5C;
            case BATCH -> 0xFF_8FD96B;
            case DRAW -> Look.ACCENT;
        };
    }

    /** The scale doubles until it holds all but the slowest twentieth, so that one stall does not flatten the rest. */
    void show(List<Frame> latest) {
        frames = latest;
        double slow = latest.stream()
                .mapToDouble(Frame::millis)
                .sorted()
                .skip(latest.size() * 19L / 20)
                .findFirst()
                .orElse(0);
        topMillis = LEAST_TOP_MILLIS;
        while (topMillis < slow) {
            topMillis *= 2;
        }
        top.setText((long) topMillis + " ms");
        setGeometryDirty();
    }

    @Override
    protected void populate(Quads quads) {
        Box all = bounds();
        Look.BAR.draw(quads, all, canvas().scale(), Look.WELL);
        int width = canvas().pixels(BAR_POINTS);
        int x = all.right() - frames.size() * width;
        for (Frame frame : frames) {
            double millis = 0;
            int below = all.bottom();
            for (Frame.Step step : Frame.Step.values()) {
                millis += frame.millis(step);
                int y = all.bottom() - (int) Math.round(Math.min(1, millis / topMillis) * all.height());
                quads.fill(x, y, width, below - y, colourOf(step));
                below = y;
            }
            x += width;
        }
    }
}
