package org.tilewright.tools.internal.maps;

import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.render.Viewport;
import org.tilewright.tools.EditSession;

/** Moves a view to a cell. */
public final class CellFinder {
    /** Smaller cells cannot be told apart. */
    private static final double LEAST_CELL_POINTS = 4;

    private CellFinder() {}

    /** Centres a cell of the current layer. A view that is too far out to show it goes to 100%. */
    public static void centre(Viewport viewport, EditSession session, TilePoint cell) {
        TileMap map = session.map();
        if (viewport.magnification() < 1
                && viewport.magnification() * map.grid().tileWidth() < LEAST_CELL_POINTS) {
            viewport.zoomTo(1, 0, 0);
        }
        LayerInfo layer = session.layer().map(Layer::info).orElseGet(() -> LayerInfo.named(0, ""));
        PixelPoint place = Projection.of(map.grid(), layer)
                .pixelsOf(new TileRect(cell.x(), cell.y(), 1, 1))
                .centre();
        viewport.centreOn(
                facing(place.x(), layer.parallaxX(), map.info().parallaxOriginX()),
                facing(place.y(), layer.parallaxY(), map.info().parallaxOriginY()));
    }

    /** Where the middle of the view must be to have this place of a layer under it. A layer that stays with the view has no such place. */
    private static double facing(double place, double parallax, double origin) {
        return parallax == 0 ? place : (place - origin * (1 - parallax)) / parallax;
    }
}
