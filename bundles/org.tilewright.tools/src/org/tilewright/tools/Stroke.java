package org.tilewright.tools;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.CellSpace;

/** A drag that dabs all along the pointer's way, so that fast moves leave no gaps. It is one undo step. */
public final class Stroke implements Gesture {
    private final EditSession session;
    private final Tool tool;
    private final String name;
    private final int stride;
    private final BiConsumer<Transaction, TilePoint> dab;
    private final CellSpace space;

    /** Null until the first dab. */
    private @Nullable TilePoint last;

    /**
     * Dabs the first cell at once, unless an earlier plan has yet to land and would paint over it.
     *
     * @param name the undo step's
     * @param stride the most cells from one dab to the next
     * @param dab edits at one cell, which may be outside the map
     */
    public Stroke(
            EditSession session,
            Tool tool,
            String name,
            TilePoint start,
            int stride,
            BiConsumer<Transaction, TilePoint> dab) {
        this.session = session;
        this.tool = tool;
        this.name = name;
        this.stride = stride;
        this.dab = dab;
        space = new CellSpace(session.map().grid());
        drag(start);
    }

    /** The undo step's. Not API. */
    public String name() {
        return name;
    }

    /** Not API. */
    public Tool tool() {
        return tool;
    }

    /** Whether it has dabbed, and so has an undo group open. Not API. */
    public boolean hasBegun() {
        return last != null;
    }

    @Override
    public void drag(TilePoint cell) {
        TilePoint from = last;
        if (from == null ? session.proposals().isBusy() : from.equals(cell)) {
            return;
        }
        Transaction edit = session.accelerator().begin(name);
        space.way(from == null ? cell : from, cell, stride).forEach(step -> dab.accept(edit, step));
        if (from == null) {
            session.accelerator().history().beginGroup(name);
        }
        last = cell;
        edit.commit();
    }

    @Override
    public void finish(boolean released) {
        if (last != null) {
            session.accelerator().history().endGroup();
        }
    }

    @Override
    public Preview preview(TilePoint cell) {
        return tool.preview(session, cell);
    }
}
