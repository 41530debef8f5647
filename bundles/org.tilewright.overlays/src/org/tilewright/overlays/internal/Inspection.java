package org.tilewright.overlays.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.overlays.internal.frames.FrameLog;

/** Which frame the inspector is on, and how many of its draws it shows. Choosing either freezes the log. */
final class Inspection {
    private final FrameLog log;
    private final Listeners<Inspection> listeners = new Listeners<>();
    private List<Frame> frames = List.of();
    private int index = -1;
    private int drawsShown;
    private boolean frozen;

    Inspection(FrameLog log) {
        this.log = log;
    }

    Subscription onChange(Consumer<Inspection> listener) {
        return listeners.add(listener);
    }

    Optional<Frame> frame() {
        return index < 0 ? Optional.empty() : Optional.of(frames.get(index));
    }

    List<Frame.Draw> draws() {
        return frame().map(Frame::draws).orElse(List.of());
    }

    int drawsShown() {
        return drawsShown;
    }

    boolean isFrozen() {
        return frozen;
    }

    /** Goes to the latest frame, unless it is staying on a frozen one. */
    void follow() {
        if (!(frozen && log.isFrozen())) {
            frozen = log.isFrozen();
            frames = log.latest().stream()
                    .filter(frame -> !frame.draws().isEmpty())
                    .toList();
            goTo(frames.size() - 1);
        }
    }

    void setFrozen(boolean freeze) {
        log.setFrozen(freeze);
        follow();
    }

    boolean canStepFrame(int steps) {
        return index + steps >= 0 && index + steps < frames.size();
    }

    void stepFrame(int steps) {
        setFrozen(true);
        if (canStepFrame(steps)) {
            goTo(index + steps);
        }
    }

    void showDraws(int count) {
        setFrozen(true);
        drawsShown = Math.min(Math.max(1, count), draws().size());
        listeners.fire(this);
    }

    private void goTo(int frame) {
        index = frame;
        drawsShown = draws().size();
        listeners.fire(this);
    }
}
