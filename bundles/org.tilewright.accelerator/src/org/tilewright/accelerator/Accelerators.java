package org.tilewright.accelerator;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.accelerator.internal.Indexer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Workers;

/** Makes accelerators, and holds the reactors that they all call. An OSGi service; elsewhere, construct it. */
@Component(service = Accelerators.class)
public final class Accelerators {
    private final List<EditReactor> reactors = new CopyOnWriteArrayList<>();
    private final Function<Supplier<TileMap>, Indexer> indexers;

    public Accelerators() {
        Executor worker = Workers.pool("Tilewright index", 1);
        indexers = map -> new Indexer(
                map, worker, millis -> CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, worker));
    }

    /** Indexes are prepared in tasks given to {@code indexer}, with no delay. */
    public Accelerators(Executor indexer) {
        indexers = map -> new Indexer(map, indexer, millis -> indexer);
    }

    /** Reactors are called in the order in which they were added. */
    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addReactor(EditReactor reactor) {
        reactors.add(reactor);
    }

    /** Not API. */
    public void removeReactor(EditReactor reactor) {
        reactors.remove(reactor);
    }

    public Accelerator create(TileMap map, Owner owner) {
        return create(map, owner, Settings.DEFAULT);
    }

    /** Layers whose chunks are not of the size in {@code settings} are cut anew. */
    public Accelerator create(TileMap map, Owner owner, Settings settings) {
        return new Accelerator(EditChecks.fitted(map, settings.chunkSize()), owner, settings, reactors, indexers);
    }
}
