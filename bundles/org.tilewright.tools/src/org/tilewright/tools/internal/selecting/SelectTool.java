package org.tilewright.tools.internal.selecting;

import java.util.Optional;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Preview;
import org.tilewright.tools.internal.BuiltInTool;

/** A tool that selects, also on a layer that is locked or hidden. A plain drag from inside the selection moves it. */
abstract class SelectTool extends BuiltInTool {
    SelectTool(String key, String name, int order) {
        super(key, name, order);
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return grabs(session, cell) ? Preview.NONE : Preview.of(Preview.Effect.CAPTURE, cell);
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of(MoveDrag.HINT).filter(hint -> grabs(session, cell));
    }

    static boolean grabs(EditSession session, TilePoint cell) {
        return Combination.of(session.keys()) == Combination.REPLACE
                && session.selection().cells().contains(cell.x(), cell.y());
    }
}
