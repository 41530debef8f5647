package org.tilewright.overlays.internal.frames;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tilewright.registry.Node;
import org.tilewright.registry.Phase;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.UiElement;
import org.tilewright.registry.UpdateQueue;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.registry.internal.Surface;

/** Measures one frame. */
final class Recording extends FrameProbe {
    private final FrameLog log;
    private final Surface surface;
    private final boolean detailed;
    private final Map<Frame.Step, Long> nanos = new EnumMap<>(Frame.Step.class);
    private final Map<UpdateQueue, Integer> queued = new EnumMap<>(UpdateQueue.class);
    private final List<Frame.Rebuild> rebuilds = new ArrayList<>();
    private final List<Frame.Draw> draws = new ArrayList<>();
    private long lapStart;

    Recording(FrameLog log, Surface surface, boolean detailed) {
        super(surface);
        this.log = log;
        this.surface = surface;
        this.detailed = detailed;
    }

    /** Watchers are left out of the counts and the list, though not out of the time. */
    void ran(Phase phase, List<UiElement> elements, long duration, Causes causes) {
        nanos.merge(Frame.Step.of(phase), duration, Long::sum);
        if (phase == Phase.PRELAYOUT || phase == Phase.CLIPPING || phase == Phase.PRE_RENDER) {
            UpdateQueue queue = UpdateQueue.of(phase);
            for (UiElement element : elements) {
                if (!log.belongsToWatcher(element)) {
                    queued.merge(queue, 1, Integer::sum);
                    String cause = causes.take(queue, element);
                    if (detailed) {
                        rebuilds.add(new Frame.Rebuild(queue, Causes.pathOf(element), cause));
                    }
                }
            }
        }
    }

    @Override
    public void updated() {
        lapStart = System.nanoTime();
    }

    @Override
    public void batched() {
        lap(Frame.Step.BATCH);
    }

    @Override
    public Quads mapTarget() {
        return !detailed
                ? surface
                : new Quads() {
                    @Override
                    public void draw(Quad quad) {
                        surface.draw(quad);
                        keep("Map", quad);
                    }

                    @Override
                    public void mixBy(Mixing mixing) {
                        surface.mixBy(mixing);
                    }

                    @Override
                    public boolean drawWithOpenGl(Consumer<Traffic> code) {
                        return surface.drawWithOpenGl(code);
                    }
                };
    }

    @Override
    public void drawOverlay(Node source, Quad quad) {
        surface.draw(quad);
        if (detailed && !log.belongsToWatcher(source)) {
            keep(source.toString(), quad);
        }
    }

    @Override
    public void drawn() {
        lap(Frame.Step.DRAW);
        log.finish(this);
    }

    boolean rebuiltAny() {
        return !queued.isEmpty();
    }

    Frame toFrame(long number, int dirtyChunks) {
        return new Frame(
                number,
                nanos,
                queued,
                dirtyChunks,
                surface.traffic().uploads(),
                surface.traffic().drawCalls(),
                rebuilds,
                draws);
    }

    private void lap(Frame.Step step) {
        long now = System.nanoTime();
        nanos.put(step, now - lapStart);
        lapStart = now;
    }

    private void keep(String source, Quad quad) {
        if (!quad.shown().isEmpty()) {
            if (draws.isEmpty() || !continues(draws.get(draws.size() - 1), source, quad)) {
                draws.add(new Frame.Draw(source, new ArrayList<>()));
            }
            draws.get(draws.size() - 1).quads().add(quad);
        }
    }

    private static boolean continues(Frame.Draw draw, String source, Quad quad) {
        Quad first = draw.quads().get(0);
        return draw.source().equals(source)
                && first.tint() == quad.tint()
                && (first.bitmap().equals(quad.bitmap())
                        || (Surface.isPage(first.bitmap()) && Surface.isPage(quad.bitmap())));
    }
}
