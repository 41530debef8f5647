package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Where cells lie in each orientation, on maps of 5x4 cells of 16x12 pixels. */
class ProjectionTest {
    @ParameterizedTest
    @CsvSource({
        "ORTHOGONAL, false, false, 48, 12, 80, 48",
        "ISOMETRIC,  false, false, 40, 24, 72, 54",
        "STAGGERED,  false, false, 56,  6, 88, 30",
        "STAGGERED,  true,  true,  24, 12, 48, 54",
        "HEXAGONAL,  false, true,  48,  8, 88, 36",
        "HEXAGONAL,  true,  false, 30, 18, 56, 54",
        "OBLIQUE,    false, false, 56,  6, 96, 58"
    })
    void boxesPickingAndVisibleCells(
            Orientation orientation, boolean columns, boolean even, int left, int top, int width, int height) {
        Grid grid = new Grid(
                orientation, RenderOrder.RIGHT_DOWN, 5, 4, false, 16, 12, new Grid.Stagger(columns, even, 4), 4, -2);
        Projection projection = new Projection(grid, 100, -7);
        PixelRect whole = projection.pixelsOf(grid.area());

        assertEquals(new PixelPoint(left + 100, top - 7), projection.cornerOf(3, 1));
        assertEquals(List.of((double) width, (double) height), List.of(whole.width(), whole.height()));
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            TilePoint cell = new TilePoint(random.nextInt(-40, 40), random.nextInt(-40, 40));
            List<PixelPoint> outline = projection.outlineOf(new TileRect(cell.x(), cell.y(), 1, 1));
            PixelRect box = PixelRect.around(outline);
            PixelPoint vertex = outline.get(random.nextInt(outline.size()));
            double share = random.nextDouble(0.99);
            PixelPoint inside = vertex.times(share)
                    .plus((1 - share) * (box.left() + box.right()) / 2, (1 - share) * (box.top() + box.bottom()) / 2);

            assertEquals(cell, projection.cellAt(inside.x(), inside.y()));
            assertTrue(projection
                    .cellsIn(new PixelRect(0, 0, 0.01, 0.01).moved(inside.x(), inside.y()))
                    .contains(cell.x(), cell.y()));
        }
    }
}
