package org.tilewright.benchmarks.garbage;

import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.OwnerThread;
import org.tilewright.benchmarks.editing.PlainLayer;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;

/** Queues random edits to a world's terrain from the calling thread, while an {@link OwnerThread} drains them. */
final class Producer implements AutoCloseable {
    private final OwnerThread owner = new OwnerThread();
    private final SplittableRandom random = new SplittableRandom(0);
    private final MapDocument document;
    private final PlainLayer plain;
    private final long[] cellOfGid;

    Producer(String world) throws ProblemException {
        document = new OurServices().open(Path.of(world), owner);
        plain = PlainLayer.terrainOf(document);
        cellOfGid = LongStream.rangeClosed(0, Worlds.TILE_COUNT)
                .map(document::cellOf)
                .toArray();
    }

    /** Sets, clears and replaces equally often, and keeps a plain array in step. It allocates nothing itself. */
    void queue(int edits) {
        Accelerator accelerator = document.accelerator();
        int[] gids = plain.gids();
        for (int edit = 0; edit < edits; edit++) {
            int index = random.nextInt(gids.length);
            int x = index % plain.side();
            int y = index / plain.side();
            int gid = random.nextInt(1, cellOfGid.length);
            switch (random.nextInt(3)) {
                case 0 -> {
                    accelerator.set(plain.id(), x, y, cellOfGid[gid]);
                    gids[index] = gid;
                }
                case 1 -> {
                    accelerator.clear(plain.id(), x, y);
                    gids[index] = 0;
                }
                default -> {
                    accelerator.replace(plain.id(), x, y, Cell.EMPTY, cellOfGid[gid]);
                    gids[index] = gids[index] == 0 ? gid : gids[index];
                }
            }
        }
    }

    /** Ends an undo step, and waits for that. */
    void flush() {
        owner.run(document.accelerator()::flush);
    }

    /** Call it after a flush. */
    void requireEveryEdit() {
        plain.requireIn(document);
    }

    /** Returns how many steps the history held. */
    int undoAll() {
        History history = document.accelerator().history();
        AtomicInteger steps = new AtomicInteger();
        owner.run(() -> {
            while (history.undoName().isPresent()) {
                history.undo();
                steps.incrementAndGet();
            }
        });
        return steps.get();
    }

    @Override
    public void close() {
        document.close();
        owner.close();
    }
}
