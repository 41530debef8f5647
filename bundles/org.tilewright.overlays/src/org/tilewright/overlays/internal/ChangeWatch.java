package org.tilewright.overlays.internal;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Workers;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.render.internal.ChangeMarks;
import org.tilewright.render.internal.Scene;

/** Works out, on a worker, where the map of one stage differs from an earlier version. Use it on the stage's thread. */
final class ChangeWatch implements Subscription {
    private static final Duration DELAY = Duration.ofMillis(150);
    private static final Executor WORKER = Workers.pool("Tilewright changes", 1);

    private final MapStage stage;
    private final Baseline baseline;
    private final Consumer<ChangeMarks> taker;
    private final AtomicBoolean due = new AtomicBoolean();
    private final Subscription changes;
    private volatile Scene scene;
    private volatile boolean closed;

    /** The worker's own. */
    private List<Object> compared = List.of();

    ChangeWatch(MapStage stage, OpenFile document, Baseline baseline, Consumer<ChangeMarks> taker) {
        this.stage = stage;
        this.baseline = baseline;
        this.taker = taker;
        scene = stage.scene();
        changes = document.onChange(this::lookSoon);
        lookSoon();
    }

    /** Any thread. */
    void lookSoon() {
        if (!due.getAndSet(true)) {
            stage.registry()
                    .clock()
                    .after(
                            DELAY,
                            () -> stage.session().accelerator().owner().execute(() -> {
                                due.set(false);
                                scene = stage.scene();
                                WORKER.execute(this::look);
                            }));
        }
    }

    @Override
    public void close() {
        closed = true;
        changes.close();
    }

    private void look() {
        if (closed) {
            return;
        }
        Scene now = scene;
        try {
            Asset earlier = baseline.get();
            if (earlier instanceof TileMap && !compared.equals(List.of(earlier, now))) {
                compared = List.of(earlier, now);
                Diff diff = Diff.between(earlier, now.map());
                show(ChangeMarks.of(diff, now.showing((TileMap) diff.before()), now));
            }
        } catch (ProblemException unknown) {
            if (!compared.equals(List.of(unknown.problem()))) {
                compared = List.of(unknown.problem());
                stage.notices()
                        .post(Notice.message(
                                "Cannot show the changes. " + unknown.problem().cause()));
                show(ChangeMarks.NONE);
            }
        }
    }

    private void show(ChangeMarks marks) {
        stage.session().accelerator().owner().execute(() -> {
            if (!closed) {
                taker.accept(marks);
            }
        });
    }

    /** Gives the earlier version, on the worker. */
    interface Baseline {
        Asset get() throws ProblemException;
    }
}
