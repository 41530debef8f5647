package org.tilewright.tools.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.tools.Plan;

/** One plan on its way: worked out on a worker, then shown, then committed or dropped. */
final class Proposal {
    private static final System.Logger LOG = System.getLogger(Proposal.class.getName());

    private final Plan plan;
    private final Accelerator accelerator;
    private final Proposals.Job job;
    private volatile boolean cancelled;
    private volatile @Nullable Outcome outcome;
    private volatile double progress;
    private boolean started;

    Proposal(Plan plan, Accelerator accelerator) {
        this.plan = plan;
        this.accelerator = accelerator;
        job = new Proposals.Job(plan.name(), () -> progress);
    }

    Proposals.Job job() {
        return job;
    }

    Plan plan() {
        return plan;
    }

    /** Only the first call does anything. {@code done} runs on the owner's thread, unless this is cancelled first. */
    void start(Executor workers, Runnable done) {
        if (!started) {
            started = true;
            Transaction edit = accelerator.begin(plan.name());
            TileMap before = accelerator.map();
            workers.execute(() -> {
                outcome = workOut(edit, before);
                accelerator.owner().execute(() -> {
                    if (!cancelled) {
                        done.run();
                    }
                });
            });
        }
    }

    boolean isReady() {
        return outcome != null;
    }

    /** The tiles that it would place, once they are known. */
    Optional<CellGrid> placedTiles() {
        return Optional.ofNullable(outcome).map(Outcome::placed);
    }

    /** Why it cannot be done. */
    Optional<String> failure() {
        return Optional.ofNullable(outcome).map(Outcome::failure);
    }

    void commit() {
        Optional.ofNullable(outcome).map(Outcome::edit).ifPresent(Transaction::commit);
    }

    void cancel() {
        cancelled = true;
    }

    private Outcome workOut(Transaction edit, TileMap before) {
        try {
            stopIfCancelled();
            plan.work().addTo(edit, done -> {
                progress = done;
                stopIfCancelled();
            });
            stopIfCancelled();
            CellGrid after = edit.preview().tileLayer(plan.layerId()).cells();
            return new Outcome(
                    edit, changedCells(before.tileLayer(plan.layerId()).cells(), after), null);
        } catch (RuntimeException | LinkageError | OutOfMemoryError failure) {
            if (!cancelled && !(failure instanceof IllegalArgumentException)) {
                LOG.log(System.Logger.Level.ERROR, plan.name() + " failed", failure);
            }
            return new Outcome(null, null, plan.name() + " failed: " + failure.getMessage());
        }
    }

    private CellGrid changedCells(CellGrid before, CellGrid after) {
        int side = after.chunkSize();
        CellGridBuilder changed = CellGrid.empty(side).toBuilder();
        long[] cells = new long[side * side];
        after.forEachDifference(before, TileRect.EVERYWHERE, (x, y, chunk) -> {
            stopIfCancelled();
            Chunk old = before.chunk(x, y);
            if (old.isEmpty() || (old.isUniform() && chunk.isUniform())) {
                changed.put(x, y, chunk);
            } else {
                Arrays.setAll(cells, i -> chunk.get(i) == old.get(i) ? Cell.EMPTY : chunk.get(i));
                changed.write(after.areaOf(x, y), cells);
            }
        });
        return changed.build();
    }

    private void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    private record Outcome(
            @Nullable Transaction edit,
            @Nullable CellGrid placed,
            @Nullable String failure) {}
}
