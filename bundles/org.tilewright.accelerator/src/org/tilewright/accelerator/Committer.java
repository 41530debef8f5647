package org.tilewright.accelerator;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.internal.Aside;
import org.tilewright.accelerator.internal.DirtyTable;
import org.tilewright.accelerator.internal.EarlyReactor;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.EditQueue;
import org.tilewright.accelerator.internal.Events;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.accelerator.internal.Steps;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Listeners;

/** The owner's side of an accelerator: it drains the queue, lets reactors add to each commit, and publishes changes. */
final class Committer {
    private static final System.Logger LOG = System.getLogger(Accelerator.class.getName());
    private static final String QUEUED_EDITS = "Edit";

    private final Owner owner;
    private final Settings settings;
    private final List<EditReactor> reactors;
    private final EditQueue queue;
    private final Steps steps;
    private final DirtyTable drained;
    private final Listeners<Change> listeners = new Listeners<>();
    private final Listeners<Committer> closeListeners = new Listeners<>();
    private final Queue<Change> unheard = new ArrayDeque<>();
    private final Listeners<Committer> stepListeners = new Listeners<>();
    private final Listeners<Remark> remarkListeners = new Listeners<>();
    private volatile TileMap map;
    private volatile boolean closed;
    private boolean reacting;

    /** Whether a layer, a tileset or cells have ever gone, so that an edit may be queued for what is no longer there. */
    private boolean reshaped;

    Committer(TileMap map, Owner owner, Settings settings, List<EditReactor> reactors) {
        this.map = map;
        this.owner = owner;
        this.settings = settings;
        this.reactors = reactors;
        steps = new Steps(settings.historyBytes());
        drained = new DirtyTable(settings.chunkSize());
        queue = new EditQueue(owner, () -> drain(settings.chunksPerDrain()), () -> drain(Integer.MAX_VALUE));
    }

    TileMap map() {
        return map;
    }

    int chunkSize() {
        return settings.chunkSize();
    }

    Subscription onChange(Consumer<Change> listener) {
        return listeners.add(listener);
    }

    Subscription onSteps(Runnable listener) {
        return stepListeners.add(unused -> listener.run());
    }

    void stepsChanged() {
        stepListeners.fire(this);
    }

    void onClose(Runnable action) {
        closeListeners.add(unused -> action.run());
    }

    void enqueue(int layerId, int x, int y, long expected, long cell) {
        requireOpen();
        if (reacting && owner.isCurrentThread()) {
            requireNotReacting();
        }
        EditChecks.requireCell(map, layerId, x, y, cell);
        queue.add(layerId, x, y, expected, cell);
    }

    void flush() {
        requireOpen();
        requireOwner();
        requireNotReacting();
        drain(Integer.MAX_VALUE);
        steps.endBurst();
    }

    /** The history, for the owner. */
    Steps steps() {
        requireOwner();
        return steps;
    }

    /** {@code edited} is a later version of the current map. */
    void commit(String name, TileMap edited, List<Aside> asides, boolean settled) {
        record(name, withReactions(edited, settled), false, asides);
    }

    List<EarlyReactor> earlyReactors() {
        return reactors.stream()
                .filter(EarlyReactor.class::isInstance)
                .map(EarlyReactor.class::cast)
                .toList();
    }

    Subscription onRemark(Consumer<Remark> listener) {
        return remarkListeners.add(listener);
    }

    void tell(Remark remark) {
        remarkListeners.fire(remark);
    }

    void commitAsItIs(String name, TileMap edited) {
        record(name, edited, false, List.of());
    }

    void amend(UnaryOperator<TileMap> change) {
        flush();
        TileMap amended = change.apply(map);
        steps.amend(change);
        arriveAt(new Steps.Arrival(amended, List.of()));
    }

    void arriveAt(Steps.Arrival arrival) {
        if (!arrival.map().equals(map)) {
            publish(arrival.map());
        }
        arrival.effects().forEach(Runnable::run);
        stepsChanged();
    }

    /** A listener may commit in its turn, so changes line up, and every listener hears them in one order. */
    private void publish(TileMap after) {
        reshaped = reshaped || !EditChecks.takesSameEdits(map, after);
        unheard.add(new Change(map, after));
        map = after;
        if (unheard.size() == 1) {
            try {
                for (Change change = unheard.peek(); change != null; change = unheard.peek()) {
                    listeners.fire(change);
                    unheard.remove();
                }
            } finally {
                unheard.clear();
            }
        }
    }

    boolean isClosed() {
        return closed;
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The accelerator is closed");
        }
    }

    void close() {
        closed = true;
        queue.close();
        closeListeners.fire(this);
    }

    private void drain(int maxChunks) {
        if (closed || queue.isEmpty()) {
            return;
        }
        Events.Drain event = new Events.Drain();
        event.begin();
        TileMap edited;
        try {
            event.edits = queue.drainInto(drained, maxChunks, reshaped ? map : null);
            event.chunks = drained.chunkCount();
            event.commit();
            edited = drained.applyTo(map);
        } finally {
            drained.clear();
        }
        record(QUEUED_EDITS, withReactions(edited, false), true, List.of());
    }

    private TileMap withReactions(TileMap edited, boolean settled) {
        TileMap result = edited;
        reacting = true;
        try {
            for (EditReactor reactor : reactors) {
                if (!(settled && reactor instanceof EarlyReactor) && !result.equals(map)) {
                    result = withReaction(reactor, result);
                }
            }
            return result;
        } finally {
            reacting = false;
        }
    }

    private TileMap withReaction(EditReactor reactor, TileMap proposed) {
        Transaction edits = new Transaction(this, "", () -> proposed);
        try {
            reactor.react(new Change(map, proposed), edits);
            edits.remarks().forEach(this::tell);
            return edits.isPending() ? edits.preview() : proposed;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            LOG.log(System.Logger.Level.ERROR, "A reactor failed: " + reactor, failure);
            return proposed;
        } finally {
            edits.drop();
        }
    }

    private void record(String name, TileMap after, boolean queued, List<Aside> asides) {
        if (!asides.isEmpty() || !after.equals(map)) {
            Events.Commit event = new Events.Commit();
            event.begin();
            steps.record(name, map, after, queued, asides);
            arriveAt(new Steps.Arrival(after, asides.stream().map(Aside::apply).toList()));
            event.step = name;
            event.commit();
        }
    }

    private void requireOwner() {
        if (!owner.isCurrentThread()) {
            throw new IllegalStateException("Only the accelerator's owner may commit or use the history, not thread \""
                    + Thread.currentThread().getName() + "\". Queue the edit, or hand the work to the owner.");
        }
    }

    private void requireNotReacting() {
        if (reacting) {
            throw new IllegalStateException("A reactor may only add to the transaction that it was given");
        }
    }
}
