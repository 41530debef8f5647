package org.tilewright.tools;

import java.util.function.BiConsumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.TilePoint;

/** A drag that dabs all along the pointer's way, so that fast moves leave no gaps. It is one undo step. */
public final class Stroke implements Gesture {
    private final EditSession session;
    private final Tool tool;
    private final String name;
    private final int stride;
    private final BiConsumer<Transaction, TilePoint> dab;
    private TilePoint last;

    /**
     * Dabs the first cell at once.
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
        last = start;
        Transaction first = dabsTo(start);
        session.accelerator().history().beginGroup(name);
        first.commit();
    }

    @Override
    public void drag(TilePoint cell) {
        dabsTo(cell).commit();
    }

    @Override
    public void finish() {
        session.accelerator().history().endGroup();
    }

    @Override
    public Preview preview(TilePoint cell) {
        return tool.preview(session, cell);
    }

    private Transaction dabsTo(TilePoint end) {
        Transaction edit = session.accelerator().begin(name);
        int across = end.x() - last.x();
        int down = end.y() - last.y();
        int steps = Math.max(1, (Math.max(Math.abs(across), Math.abs(down)) + stride - 1) / stride);
        for (int step = 1; step <= steps; step++) {
            double along = (double) step / steps;
            dab.accept(
                    edit,
                    new TilePoint(
                            last.x() + (int) Math.round(across * along), last.y() + (int) Math.round(down * along)));
        }
        last = end;
        return edit;
    }
}
