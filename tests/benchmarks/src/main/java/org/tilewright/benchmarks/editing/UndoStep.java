package org.tilewright.benchmarks.editing;

import java.util.function.Consumer;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.TileMap;

/** Times a transaction from its beginning to the end of its commit, checks it, and undoes it. */
public record UndoStep(MapDocument document, Consumer<Transaction> edits, PlainLayer outcome) implements Trial {
    @Override
    public long nanos() {
        Accelerator accelerator = document.accelerator();
        TileMap before = accelerator.map();
        // Otherwise the indexing of the last undo would run during this step.
        accelerator.preload(before.grid().area()).join();

        long start = System.nanoTime();
        Transaction transaction = accelerator.begin("Benchmark");
        edits.accept(transaction);
        transaction.commit();
        long nanos = System.nanoTime() - start;

        outcome.requireIn(document);
        accelerator.history().undo();
        if (!accelerator.map().equals(before)) {
            throw new BenchmarkException("One undo did not take back the whole transaction.");
        }
        return nanos;
    }
}
