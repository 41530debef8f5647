package org.tilewright.tools.internal.stamps;

import java.util.Optional;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.tools.EditSession;

/** Finds the layer under the pointer. */
final class LayerPick {
    private LayerPick() {}

    /** The id of the top layer that shows a tile where the current layer has this cell. */
    static Optional<Integer> topAt(EditSession session, TilePoint cell) {
        Grid grid = session.map().grid();
        return session.layer().flatMap(current -> {
            PixelPoint place = Projection.of(grid, current.info())
                    .pixelsOf(new TileRect(cell.x(), cell.y(), 1, 1))
                    .centre();
            return session.map().effectiveLayers().stream()
                    .filter(layer -> {
                        TilePoint own = Projection.of(grid, layer.info()).cellAt(place.x(), place.y());
                        return layer.info().visible()
                                && layer instanceof TileLayer tiles
                                && tiles.cells().get(own.x(), own.y()) != Cell.EMPTY;
                    })
                    .map(Layer::id)
                    .reduce((lower, upper) -> upper);
        });
    }
}
