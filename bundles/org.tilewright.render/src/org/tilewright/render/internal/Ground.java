package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.model.TileMap;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;

/** What lies under a map's layers on a canvas: its shape in an opaque colour, on the backdrop. */
public record Ground(List<PixelPoint> outline, int colour) {
    /** Around the map. */
    public static final int BACKDROP = 0xFF_1E2024;

    /** For a map that has no background colour. */
    private static final int USUAL_COLOUR = 0xFF_3A3D44;

    static Ground of(TileMap map) {
        return new Ground(
                new Projection(map.grid(), 0, 0).outlineOf(map.grid().area()),
                Argb.over(Argb.premultiply(map.info().background()), USUAL_COLOUR));
    }

    /** Covers the canvas. */
    public void draw(Camera camera, Quads target) {
        target.fill(0, 0, camera.width(), camera.height(), BACKDROP);
        Rows rows = new Rows(target, colour);
        new Lines(camera.width(), camera.height(), rows).fill(camera.screenOf(outline));
        rows.flush();
    }

    /** Joins equal rows into one quad. */
    private static final class Rows implements Lines.Filler {
        private final Quads target;
        private final int colour;
        private int left;
        private int top;
        private int width;
        private int height;

        Rows(Quads target, int colour) {
            this.target = target;
            this.colour = colour;
        }

        @Override
        public void fill(int x, int y, int columns, int rows) {
            if (x != left || columns != width || y != top + height) {
                flush();
                left = x;
                top = y;
                width = columns;
                height = 0;
            }
            height += rows;
        }

        void flush() {
            target.fill(left, top, width, height, colour);
        }
    }
}
