package org.tilewright.overlays.internal.frames;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tilewright.registry.Phase;
import org.tilewright.registry.Quad;
import org.tilewright.registry.UpdateQueue;

/**
 * What one frame did.
 *
 * @param queued the elements that each queue ran
 * @param dirtyChunks the chunks that edits touched since the frame before
 * @param rebuilds empty unless details were asked for, as are the draws
 */
public record Frame(
        long number,
        Map<Step, Long> nanos,
        Map<UpdateQueue, Integer> queued,
        int dirtyChunks,
        int uploads,
        int drawCalls,
        List<Rebuild> rebuilds,
        List<Draw> draws) {
    public double millis(Step step) {
        return nanos.getOrDefault(step, 0L) / 1e6;
    }

    public double millis() {
        return Arrays.stream(Step.values()).mapToDouble(this::millis).sum();
    }

    public int queued(UpdateQueue queue) {
        return queued.getOrDefault(queue, 0);
    }

    /** The parts of a frame's time, in order. */
    public enum Step {
        PRELAYOUT,
        LAYOUT,
        POST_LAYOUT,
        CLIPPING,
        PRE_RENDER,
        LATE_PRE_RENDER,
        BATCH,
        /** Handing the map and the overlays to the surface. The device may finish later. */
        DRAW;

        static Step of(Phase phase) {
            return valueOf(phase.name());
        }
    }

    /** An element that a queue ran, and the code or the element that marked it first. */
    public record Rebuild(UpdateQueue queue, String element, String cause) {}

    /** Quads from one source that share a texture and a tint. */
    public record Draw(String source, List<Quad> quads) {}
}
