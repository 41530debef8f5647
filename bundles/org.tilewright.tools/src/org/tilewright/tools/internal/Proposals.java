package org.tilewright.tools.internal;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Region;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.Plan;

/**
 * The plans of one session: the one under the pointer, which is only shown, and those that were asked for, which commit
 * in order as they get ready. Use it on the owner's thread.
 */
public final class Proposals {
    private final Accelerator accelerator;
    private final Executor workers;
    private final Duration patience;
    private final Listeners<Proposals> listeners = new Listeners<>();
    private final Listeners<String> failureListeners = new Listeners<>();
    private final Deque<Proposal> accepted = new ArrayDeque<>();
    private Consumer<TileMap> requirement = map -> {};
    private @Nullable Proposal hovered;

    /** Of an earlier place in the same drag. It shows until the next is ready, so that the map does not flicker. */
    private @Nullable Outlook lingering;

    /** Whether the plan that shows is a dialog's or a slider's, and not the pointer's. */
    private boolean pinned;

    private boolean committing;
    private Region missed = Region.EMPTY;

    /** The owner waits for a plan that was asked for as long as {@code patience}, so that a small one lands before the next input. */
    public Proposals(Accelerator accelerator, Executor workers, Duration patience) {
        this.patience = patience;
        this.accelerator = accelerator;
        this.workers = workers;
    }

    /** The listener hears when {@link #outlook}, {@link #obstacle} or {@link #running} may have changed. */
    public Subscription onChange(Consumer<Proposals> listener) {
        return listeners.add(listener);
    }

    /** The listener hears why a plan that was asked for could not be done. */
    public Subscription onFailure(Consumer<String> listener) {
        return failureListeners.add(listener);
    }

    /** From now on a plan fails if this refuses its result, with an {@link IllegalArgumentException} for the user. */
    public void require(Consumer<TileMap> check) {
        requirement = check;
    }

    /** Tells the user why something was not done. */
    public void refuse(String reason) {
        failureListeners.fire(reason);
    }

    public void hear(Remark remark) {
        missed = missed.union(remark.cells());
        refuse(remark.text());
    }

    /** The cells that the last edit could not paint, and those that the plan which shows cannot. */
    public Region missed() {
        return outlook().map(shown -> missed.union(shown.missed())).orElse(missed);
    }

    public void forgetMissed() {
        missed = Region.EMPTY;
    }

    /** What a click or a release would do. */
    public Optional<Outlook> outlook() {
        return Optional.ofNullable(hovered).flatMap(Proposal::outlook).or(() -> Optional.ofNullable(lingering));
    }

    /** Why a click or a release would fail. */
    public Optional<String> obstacle() {
        return Optional.ofNullable(hovered).flatMap(Proposal::failure);
    }

    /** The plan that was asked for and is being worked out. */
    public Optional<Job> running() {
        return Optional.ofNullable(accepted.peek()).map(Proposal::job);
    }

    /** Whether a plan was asked for and is not yet committed. */
    public boolean isBusy() {
        return !accepted.isEmpty();
    }

    /** Drops all that is not yet committed. */
    public void cancel() {
        accepted.forEach(Proposal::cancel);
        accepted.clear();
        pin(null);
        listeners.fire(this);
    }

    /** Whether the plan that is shown is the plan for this cell too. */
    public boolean covers(TilePoint cell) {
        return hovered != null
                && hovered.plan().showing() == Plan.Showing.AREA
                && hovered.outlook().filter(outlook -> outlook.covers(cell)).isPresent();
    }

    public boolean isPinned() {
        return pinned;
    }

    public boolean hasHovered() {
        return hovered != null;
    }

    /** Shows the plan of the pointer, unless one is pinned. */
    public void hover(@Nullable Plan plan) {
        if (!pinned) {
            show(plan);
        }
    }

    /** Shows a plan whatever the pointer and the keys do, until null is pinned or a plan is submitted. */
    public void pin(@Nullable Plan plan) {
        pinned = plan != null;
        show(plan);
    }

    private void show(@Nullable Plan plan) {
        if (hovered == null && lingering == null && plan == null) {
            return;
        }
        lingering = plan != null && plan.showing() == Plan.Showing.RESULT
                ? outlook().orElse(null)
                : null;
        if (hovered != null) {
            hovered.cancel();
        }
        hovered = plan == null ? null : new Proposal(plan, accelerator, workers, requirement);
        advance();
    }

    /** Commits the plan under the pointer, now if it is ready and otherwise when it is. */
    public void accept() {
        if (hovered != null && !pinned) {
            accepted.add(hovered);
            hovered = null;
            advance();
        }
    }

    /** Commits a plan that is not shown first. One that is {@code quick} is worked out on this thread, in its turn. */
    public void submit(Plan plan, boolean quick) {
        pin(null);
        accepted.add(new Proposal(plan, accelerator, quick ? null : workers, requirement));
        advance();
    }

    /** Each plan starts only when those before it are in the map. */
    private void advance() {
        if (committing) {
            return;
        }
        committing = true;
        try {
            while (!accepted.isEmpty() && started(accepted.element()).isReadyWithin(patience)) {
                Proposal ready = accepted.remove();
                lingering = null;
                ready.commit();
                ready.failure().ifPresent(failureListeners::fire);
            }
        } finally {
            committing = false;
        }
        if (accepted.isEmpty() && hovered != null) {
            started(hovered);
        }
        listeners.fire(this);
    }

    private Proposal started(Proposal proposal) {
        proposal.start(this::advance);
        return proposal;
    }

    /** A plan's name, and how far it has got from 0 to 1. */
    public record Job(String name, DoubleSupplier progress) {}
}
