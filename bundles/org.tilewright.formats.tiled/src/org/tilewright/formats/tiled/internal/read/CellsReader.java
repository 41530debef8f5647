package org.tilewright.formats.tiled.internal.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.internal.Jobs;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.DataLayout;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.formats.tiled.internal.syntax.Syntax;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Workers;

/** Reads the cells of a map's tile layers. Large compressed layers are unpacked on other threads, side by side. */
final class CellsReader {
    /** Each thread holds a band of its layer, so their number bounds the memory that a damaged size can claim. */
    private static final Executor WORKERS =
            Workers.pool("Tilewright reader", Math.min(4, Runtime.getRuntime().availableProcessors()));

    private static final int CELLS_WORTH_A_THREAD = 1 << 18;

    private final CellInput input;
    private final Grid grid;
    private final GidTable gids;
    private final ReadContext context;
    private final AtomicLong cellsDone = new AtomicLong();
    private long allCells;
    private volatile boolean abandoned;

    CellsReader(CellInput input, Grid grid, GidTable gids, ReadContext context) {
        this.input = input;
        this.grid = grid;
        this.gids = gids;
        this.context = context;
    }

    /** The layers must be in the order of the file. */
    Map<Element, DataLayout> read(List<Element> layers) throws IOException {
        List<LayerPlan> plans = new ArrayList<>();
        for (Element layer : layers) {
            LayerPlan plan = LayerPlan.of(layer, grid);
            plans.add(plan);
            // A layer without data is written with all of its cells.
            allCells += grid.infinite() ? plan.cellCount() : plan.frame().cellCount();
            if (allCells > Limits.ALL_CELLS) {
                throw layer.error("Past a limit: the layers have more than " + Limits.ALL_CELLS + " cells together");
            }
        }
        try {
            List<Future<DataLayout>> jobs = new ArrayList<>();
            for (LayerPlan plan : plans) {
                jobs.add(start(plan));
            }
            Map<Element, DataLayout> layouts = new HashMap<>();
            for (int i = 0; i < jobs.size(); i++) {
                layouts.put(layers.get(i), Jobs.await(jobs.get(i), this::reportProgress));
            }
            return layouts;
        } finally {
            abandoned = true;
        }
    }

    private Future<DataLayout> start(LayerPlan plan) throws IOException {
        if (grid.infinite() && plan.data() != null) {
            try (GidSource own = input.open(plan.data(), plan.encoding())) {
                if (own.read(new int[1], 0, 1) > 0) {
                    throw plan.data()
                            .error("The map is infinite, so layer \"" + plan.name()
                                    + "\" must keep its cells in chunks");
                }
            }
        }
        if (!plan.encoding().isCompressed() || plan.cellCount() < CELLS_WORTH_A_THREAD) {
            return CompletableFuture.completedFuture(unpack(plan, input, this::reportProgress));
        }
        Deque<GidSource> taken = new ArrayDeque<>();
        for (LayerPlan.Part part : plan.parts()) {
            taken.add(input.open(part.element(), plan.encoding()));
        }
        reportProgress();
        FutureTask<DataLayout> job =
                new FutureTask<>(() -> unpack(plan, (block, encoding) -> taken.remove(), this::stopIfAbandoned));
        WORKERS.execute(job);
        return job;
    }

    private DataLayout unpack(LayerPlan plan, CellInput from, Runnable afterBand) throws IOException {
        BlockReader reader = new BlockReader(plan.name(), gids, context.chunkSize(), count -> {
            cellsDone.addAndGet(count);
            afterBand.run();
        });
        Set<TileRect> blanks = new HashSet<>(plan.data() == null ? Set.of(plan.frame()) : Set.of());
        for (LayerPlan.Part part : plan.parts()) {
            try (GidSource source = from.open(part.element(), plan.encoding())) {
                if (!reader.read(source, part.area())) {
                    blanks.add(part.area());
                }
            }
        }
        List<TileRect> chunks = grid.infinite()
                ? plan.parts().stream().map(LayerPlan.Part::area).toList()
                : List.of();
        return new DataLayout(plan.encoding(), plan.frame(), chunks, blanks, reader.cells());
    }

    private void reportProgress() {
        context.progress().between(Syntax.PARSING_SHARE, 1).report((double) cellsDone.get() / Math.max(1, allCells));
    }

    private void stopIfAbandoned() {
        if (abandoned) {
            throw new CancellationException();
        }
    }
}
