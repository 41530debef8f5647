package org.tilewright.tools.internal.stamps;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Stamp;

/** Makes a stamp on a worker, and then gives it to the session. */
final class StampWork implements Plan.Work {
    private final BiFunction<TileMap, Progress, Stamp> maker;
    private final Consumer<Stamp> taker;
    private volatile Stamp made = Stamp.NONE;

    StampWork(BiFunction<TileMap, Progress, Stamp> maker, Consumer<Stamp> taker) {
        this.maker = maker;
        this.taker = taker;
    }

    @Override
    public void addTo(Transaction edit, Progress progress) {
        made = maker.apply(edit.preview(), progress);
    }

    @Override
    public void committed() {
        taker.accept(made);
    }
}
