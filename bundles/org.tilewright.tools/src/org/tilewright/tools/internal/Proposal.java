package org.tilewright.tools.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Heap;
import org.tilewright.tools.Plan;

/** One plan on its way: worked out, perhaps shown, then committed or dropped. */
final class Proposal {
    private static final System.Logger LOG = System.getLogger(Proposal.class.getName());

    private final Plan plan;
    private final Accelerator accelerator;
    private final @Nullable Executor workers;
    private final Consumer<TileMap> requirement;
    private final Proposals.Job job;
    private volatile boolean cancelled;
    private volatile @Nullable Outcome outcome;
    private volatile double progress;
    private final CountDownLatch finished = new CountDownLatch(1);
    private boolean started;
    private boolean awaited;

    /** Without {@code workers}, it is worked out on the owner's thread. */
    Proposal(Plan plan, Accelerator accelerator, @Nullable Executor workers, Consumer<TileMap> requirement) {
        this.requirement = requirement;
        this.plan = plan;
        this.accelerator = accelerator;
        this.workers = workers;
        job = new Proposals.Job(plan.name(), () -> progress);
    }

    Proposals.Job job() {
        return job;
    }

    Plan plan() {
        return plan;
    }

    /** Only the first call does anything. After a worker, {@code done} runs on the owner's thread, unless this is cancelled. */
    void start(Runnable done) {
        if (started) {
            return;
        }
        started = true;
        Transaction edit = accelerator.begin(plan.name());
        TileMap before = accelerator.map();
        if (workers == null) {
            outcome = workOut(edit, before);
            return;
        }
        workers.execute(() -> {
            outcome = workOut(edit, before);
            finished.countDown();
            accelerator.owner().execute(() -> {
                if (!cancelled) {
                    done.run();
                }
            });
        });
    }

    /** The first call gives the worker this long. */
    boolean isReadyWithin(Duration patience) {
        if (outcome == null && !awaited) {
            awaited = true;
            try {
                return finished.await(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException interrupt) {
                Thread.currentThread().interrupt();
            }
        }
        return outcome != null;
    }

    Optional<Outlook> outlook() {
        return Optional.ofNullable(outcome).map(Outcome::outlook);
    }

    /** Why it cannot be done. */
    Optional<String> failure() {
        return Optional.ofNullable(outcome).map(Outcome::failure);
    }

    void commit() {
        try {
            Optional.ofNullable(outcome).map(Outcome::edit).ifPresent(edit -> {
                edit.commit();
                plan.work().committed();
            });
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            outcome = failed(failure);
        }
    }

    void cancel() {
        cancelled = true;
    }

    private Outcome workOut(Transaction edit, TileMap before) {
        try {
            stopIfCancelled();
            Progress report = done -> {
                progress = done;
                stopIfCancelled();
                Heap.OURS.requireRoom();
            };
            plan.work().addTo(edit, report);
            stopIfCancelled();
            TileMap placed = edit.preview();
            requirement.accept(placed);
            edit.anticipate(report);
            return new Outcome(edit, Outlook.of(plan, before, placed, edit, this::stopIfCancelled), null);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            return failed(failure);
        }
    }

    private Outcome failed(Throwable failure) {
        if (!cancelled && !(failure instanceof IllegalArgumentException)) {
            LOG.log(System.Logger.Level.ERROR, plan.name() + " failed", failure);
        }
        String cause = failure instanceof OutOfMemoryError ? "Out of memory" : failure.getMessage();
        return new Outcome(null, null, plan.name() + " failed: " + cause);
    }

    private void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    private record Outcome(
            @Nullable Transaction edit,
            @Nullable Outlook outlook,
            @Nullable String failure) {}
}
