package org.tilewright.tools;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Listeners;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.worlds.Borders;
import org.tilewright.tools.internal.worlds.CrossingStroke;

/** The pointer of one session: where it is, the gesture that it makes, and the plan that shows for it. */
final class Pointing {
    private static final System.Logger LOG = System.getLogger(Pointing.class.getName());

    private final EditSession session;
    private final Proposals proposals;
    private final Listeners<EditSession> listeners = new Listeners<>();
    private Set<Modifier> keys = Set.of();
    private @Nullable TilePoint cell;
    private PixelPoint place = new PixelPoint(0, 0);
    private @Nullable Gesture gesture;

    /** A gesture's sequel goes on while no button is held. */
    private boolean held;

    private Borders borders = Borders.NONE;
    private long releases;
    private Optional<String> gestureHint = Optional.empty();

    Pointing(EditSession session, Proposals proposals) {
        this.session = session;
        this.proposals = proposals;
    }

    Subscription onChange(Consumer<EditSession> listener) {
        return listeners.add(listener);
    }

    Optional<TilePoint> cell() {
        return Optional.ofNullable(cell);
    }

    PixelPoint place() {
        return place;
    }

    Set<Modifier> keys() {
        return keys;
    }

    void setBorders(Borders next) {
        borders = next;
    }

    long releases() {
        return releases;
    }

    Optional<Gesture> gesture() {
        return Optional.ofNullable(gesture);
    }

    Preview previewAt(TilePoint at) {
        if (gesture != null) {
            return gesture.preview(at);
        }
        return session.refusal().isPresent()
                ? Preview.of(Preview.Effect.REFUSED, at)
                : session.tool().map(tool -> tool.preview(session, at)).orElse(Preview.NONE);
    }

    /** A gesture keeps the hint of the cell where it began. */
    Optional<String> hint() {
        return gesture != null
                ? gestureHint
                : cell().filter(at -> session.refusal().isEmpty())
                        .flatMap(at -> session.tool().flatMap(tool -> tool.hint(session, at)));
    }

    void setKeys(Set<Modifier> next) {
        if (!next.equals(keys)) {
            keys = Set.copyOf(next);
            follow(false);
        }
    }

    void moveTo(@Nullable TilePoint next, PixelPoint pixel) {
        boolean entered = !Objects.equals(next, cell);
        boolean moved = !pixel.equals(place);
        cell = next;
        place = pixel;
        if (entered || (moved && followsPixels())) {
            follow(gesture == null && next != null && proposals.covers(next));
        }
    }

    void press() {
        TilePoint at = cell;
        if (held || at == null) {
            return;
        }
        proposals.forgetMissed();
        if (!proposals.hasHovered() && (gesture == null || !gesture.awaitsClick())) {
            // A sequel with nothing to commit is over.
            gesture = null;
            plan();
        }
        if (gesture != null) {
            held = true;
        } else if (session.refusal().isEmpty()) {
            proposals.accept();
            start(() -> session.tool().flatMap(tool -> tool.press(session, at)));
        }
    }

    /** For a press of another button, which only cancels if a gesture is waiting for a click. */
    void press(Function<TilePoint, Optional<Gesture>> starter) {
        TilePoint at = cell;
        if (gesture != null) {
            cutShort();
        } else if (!held && at != null) {
            start(() -> starter.apply(at));
        }
    }

    void release() {
        Gesture ended = gesture;
        if (held) {
            held = false;
            releases++;
            if (ended != null) {
                gesture = null;
                guard(() -> {
                    proposals.accept();
                    ended.finish(true);
                    gesture = ended.sequel().orElse(null);
                });
            }
            follow(false);
        }
    }

    /** Ends the gesture without committing its plan. */
    void cutShort() {
        Gesture ended = gesture;
        held = false;
        if (ended != null) {
            gesture = null;
            proposals.hover(null);
            guard(() -> ended.finish(false));
            listeners.fire(session);
        }
    }

    /** Has the plan of the gesture, or else of the tool, worked out in place of the last one. */
    void plan() {
        plan(false);
    }

    private boolean followsPixels() {
        AtomicBoolean follows = new AtomicBoolean();
        guard(() -> follows.set(
                gesture != null
                        ? gesture.followsPixels()
                        : cell != null
                                && session.tool().filter(Tool::followsPixels).isPresent()));
        return follows.get();
    }

    /** The plan that shows stays if it {@code covers} the pointer's cell, unless the tool has none there. */
    private void plan(boolean covers) {
        guard(() -> {
            Optional<Plan> next = gesture != null
                    ? gesture.plan()
                    : cell().filter(at -> session.refusal().isEmpty())
                            .flatMap(at -> session.tool().flatMap(tool -> tool.plan(session, at)));
            if (!covers || next.isEmpty()) {
                proposals.hover(next.orElse(null));
            }
        });
    }

    private void start(Supplier<Optional<Gesture>> starter) {
        held = true;
        guard(() -> {
            gestureHint = hint();
            TileMap before = session.map();
            gesture = starter.get().orElse(null);
            if (gesture instanceof Stroke stroke && cell != null && !borders.equals(Borders.NONE)) {
                gesture = new CrossingStroke(session, stroke, borders, before, cell);
            }
        });
        if (gesture != null) {
            plan();
        }
        listeners.fire(session);
    }

    private void follow(boolean covered) {
        Gesture current = gesture;
        TilePoint at = cell;
        if (current != null && at != null) {
            guard(() -> current.drag(at));
        }
        plan(covered);
        listeners.fire(session);
    }

    /** A tool that fails is logged and its gesture ended, and the pointer goes on working. */
    private void guard(Runnable toolCode) {
        try {
            toolCode.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            LOG.log(System.Logger.Level.ERROR, "A tool failed", failure);
            cutShort();
        }
    }
}
