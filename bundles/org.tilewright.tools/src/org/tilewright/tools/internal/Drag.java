package org.tilewright.tools.internal;

import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;

/** A gesture that depends only on where it began and where it is now. */
public abstract class Drag implements Gesture {
    protected final EditSession session;
    protected final TilePoint start;
    private TilePoint end;
    private boolean moved;

    protected Drag(EditSession session, TilePoint start) {
        this.session = session;
        this.start = start;
        end = start;
    }

    @Override
    public void drag(TilePoint cell) {
        end = cell;
        moved |= !cell.equals(start);
    }

    protected final TilePoint end() {
        return end;
    }

    /** Whether the pointer has ever left the first cell. */
    protected final boolean hasMoved() {
        return moved;
    }

    protected final boolean holds(Modifier key) {
        return session.keys().contains(key);
    }

    /** The part of the map between the two cells. */
    protected final TileRect spanned() {
        return TileRect.spanning(start.x(), start.y(), end.x(), end.y())
                .intersection(session.map().grid().area());
    }
}
