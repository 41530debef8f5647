package org.tilewright.tools.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Subscription;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.Plan;

/**
 * The plans of one session: the one under the pointer, which is only shown, and those that were clicked, which commit
 * in order as they get ready. Use it on the owner's thread.
 */
public final class Proposals {
    private final Accelerator accelerator;
    private final Executor workers;
    private final Listeners<Proposals> listeners = new Listeners<>();
    private final Deque<Proposal> accepted = new ArrayDeque<>();
    private @Nullable Proposal hovered;
    private @Nullable String lastFailure;
    private boolean committing;

    public Proposals(Accelerator accelerator, Executor workers) {
        this.accelerator = accelerator;
        this.workers = workers;
    }

    /** The listener hears when {@link #placedTiles} or {@link #status} may have changed. */
    public Subscription onChange(Consumer<Proposals> listener) {
        return listeners.add(listener);
    }

    /** The tiles that a click would place. */
    public Optional<CellGrid> placedTiles() {
        return Optional.ofNullable(hovered).flatMap(Proposal::placedTiles);
    }

    /** What the user is waiting for, or why a click would do nothing. */
    public Optional<String> status() {
        return Optional.ofNullable(accepted.peek())
                .map(running -> running.plan().name() + "… Esc cancels")
                .or(() -> Optional.ofNullable(hovered).flatMap(Proposal::failure))
                .or(() -> Optional.ofNullable(lastFailure));
    }

    /** The plan that was clicked and is being worked out. */
    public Optional<Job> running() {
        return Optional.ofNullable(accepted.peek()).map(Proposal::job);
    }

    /** Whether a plan was clicked and is not yet committed. */
    public boolean isBusy() {
        return !accepted.isEmpty();
    }

    /** Drops all that is not yet committed. */
    public void cancel() {
        accepted.forEach(Proposal::cancel);
        accepted.clear();
        hover(null);
        listeners.fire(this);
    }

    /** Whether the plan that is shown would place a tile in this cell, and so is the plan for that cell too. */
    public boolean covers(TilePoint cell) {
        return hovered != null
                && hovered.plan().sameThroughout()
                && placedTiles()
                        .filter(tiles -> tiles.get(cell.x(), cell.y()) != Cell.EMPTY)
                        .isPresent();
    }

    public boolean hasHovered() {
        return hovered != null;
    }

    public void hover(@Nullable Plan plan) {
        if (hovered == null && plan == null && lastFailure == null) {
            return;
        }
        if (hovered != null) {
            hovered.cancel();
        }
        lastFailure = null;
        hovered = plan == null ? null : new Proposal(plan, accelerator);
        advance();
    }

    /** Commits the plan under the pointer, now if it is ready and otherwise when it is. */
    public void accept() {
        if (hovered != null) {
            accepted.add(hovered);
            hovered = null;
            advance();
        }
    }

    /** Each plan starts only when those before it are in the map. */
    private void advance() {
        if (committing) {
            return;
        }
        committing = true;
        try {
            while (!accepted.isEmpty() && accepted.element().isReady()) {
                Proposal ready = accepted.remove();
                ready.commit();
                lastFailure = ready.failure().orElse(lastFailure);
            }
        } finally {
            committing = false;
        }
        Proposal next = accepted.isEmpty() ? hovered : accepted.element();
        if (next != null) {
            next.start(workers, this::advance);
        }
        listeners.fire(this);
    }

    /** A plan's name, and how far it has got from 0 to 1. */
    public record Job(String name, DoubleSupplier progress) {}
}
