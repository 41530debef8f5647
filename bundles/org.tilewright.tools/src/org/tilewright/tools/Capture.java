package org.tilewright.tools;

import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Drags out a rectangle of a layer, which becomes the stamp. */
final class Capture implements Gesture {
    private final EditSession session;
    private final int layerId;
    private final TilePoint start;
    private TilePoint end;

    Capture(EditSession session, int layerId, TilePoint start) {
        this.session = session;
        this.layerId = layerId;
        this.start = start;
        end = start;
    }

    @Override
    public void drag(TilePoint cell) {
        end = cell;
    }

    @Override
    public void finish() {
        if (!area().isEmpty()) {
            session.selectStamp(new Stamp(session.map().tileLayer(layerId).cells(), area()));
        }
    }

    @Override
    public Preview preview(TilePoint cell) {
        return new Preview(Preview.Effect.CAPTURE, area(), null);
    }

    private TileRect area() {
        return TileRect.spanning(start.x(), start.y(), end.x(), end.y())
                .intersection(session.map().tileLayer(layerId).area());
    }
}
