package org.tilewright.accelerator;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Workers;

/** Makes accelerators, and holds the reactors that they all call. An OSGi service; elsewhere, construct it. */
@Component(service = Accelerators.class)
public final class Accelerators {
    private final List<EditReactor> reactors = new CopyOnWriteArrayList<>();
    private final Executor indexer;

    public Accelerators() {
        this(Workers.pool("Tilewright index", 1));
    }

    /** Indexes are prepared in tasks given to {@code indexer}. */
    public Accelerators(Executor indexer) {
        this.indexer = indexer;
    }

    /** Reactors are called in the order in which they were added. */
    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addReactor(EditReactor reactor) {
        reactors.add(reactor);
    }

    public void removeReactor(EditReactor reactor) {
        reactors.remove(reactor);
    }

    public Accelerator create(TileMap map, Owner owner) {
        return create(map, owner, Settings.DEFAULT);
    }

    /** Layers whose chunks are not of the size in {@code settings} are cut anew. */
    public Accelerator create(TileMap map, Owner owner, Settings settings) {
        TileMap cut = map;
        for (TileLayer layer : map.tileLayers()) {
            if (layer.cells().chunkSize() != settings.chunkSize()) {
                cut = cut.with(layer.withCells(layer.cells().withChunkSize(settings.chunkSize())));
            }
        }
        return new Accelerator(cut, owner, settings, reactors, indexer);
    }
}
