package org.tilewright.overlays.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.model.Orientation;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.Projection;

/**
 * Draws a region as a wash inside an outline, in any orientation. It works in squares of the screen, so it costs no more
 * for a large region than for a small one, and keeps the squares while only the camera's place changes.
 */
final class RegionPicture {
    private static final int SIDE = 128;
    private static final int SHADOW = Argb.premultiply(0x90_000000);

    private Map<TilePoint, Optional<Bitmap>> squares = Map.of();
    private List<Object> madeFor = List.of();

    void addTo(Quads quads, Region region, Projection projection, Camera camera, Style style) {
        List<Object> subject =
                List.of(region, projection.grid(), projection.offsetX(), projection.offsetY(), camera.zoom(), style);
        Map<TilePoint, Optional<Bitmap>> earlier = subject.equals(madeFor) ? squares : Map.of();
        madeFor = subject;
        squares = new HashMap<>();
        if (region.isEmpty()) {
            return;
        }
        Box seen = camera.boxOf(projection.pixelsOf(region.bounds()))
                .grownBy(2 * style.line)
                .intersection(new Box(0, 0, camera.width(), camera.height()));
        for (long row = Math.floorDiv(camera.top() + seen.y(), SIDE);
                row * SIDE < camera.top() + seen.bottom();
                row++) {
            for (long column = Math.floorDiv(camera.left() + seen.x(), SIDE);
                    column * SIDE < camera.left() + seen.right();
                    column++) {
                TilePoint key = new TilePoint((int) column, (int) row);
                Camera square = new Camera(camera.zoom(), column * SIDE, row * SIDE, SIDE, SIDE);
                Optional<Bitmap> picture =
                        Objects.requireNonNullElseGet(earlier.get(key), () -> draw(region, projection, square, style));
                squares.put(key, picture);
                picture.ifPresent(bitmap -> quads.draw(
                        bitmap,
                        (int) (square.left() - camera.left()),
                        (int) (square.top() - camera.top()),
                        SIDE,
                        SIDE,
                        bitmap.equals(Bitmap.WHITE) ? style.wash : Argb.WHITE));
            }
        }
    }

    /** A square that is all inside is {@link Bitmap#WHITE}. */
    private static Optional<Bitmap> draw(Region region, Projection projection, Camera square, Style style) {
        int line = style.line;
        int side = SIDE + 2 * line;
        Camera padded = new Camera(square.zoom(), square.left() - line, square.top() - line, side, side);
        TileRect cells = projection.cellsIn(padded.visibleArea());
        long count = region.bits().cellCountIn(cells);
        if (count == 0 || count == cells.cellCount()) {
            return Optional.of(Bitmap.WHITE).filter(solid -> count > 0);
        }
        boolean[] inside = projection.grid().orientation() == Orientation.ORTHOGONAL
                ? sampleByRow(region, projection, padded)
                : sampleByPixel(region, projection, padded);
        int edge = Argb.premultiply(style.edge);
        int wash = Argb.premultiply(style.wash);
        int[] pixels = new int[SIDE * SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int at = (y + line) * side + x + line;
                boolean own = inside[at];
                boolean rim = inside[at - line] != own
                        || inside[at + line] != own
                        || inside[at - line * side] != own
                        || inside[at + line * side] != own;
                pixels[y * SIDE + x] = own ? (rim ? edge : wash) : (rim ? SHADOW : 0);
            }
        }
        return Optional.of(new Bitmap(SIDE, SIDE, pixels));
    }

    /** In an orthogonal map, all rows of pixels cross the same columns of cells. */
    private static boolean[] sampleByRow(Region region, Projection projection, Camera camera) {
        boolean[] inside = new boolean[camera.width() * camera.height()];
        int[] columns = IntStream.range(0, camera.width())
                .map(x -> projection.cellAt(camera.mapX(x + 0.5), 0).x())
                .toArray();
        for (int y = 0; y < camera.height(); y++) {
            region.bits()
                    .sampleRow(
                            columns, projection.cellAt(0, camera.mapY(y + 0.5)).y(), inside, y * columns.length);
        }
        return inside;
    }

    private static boolean[] sampleByPixel(Region region, Projection projection, Camera camera) {
        boolean[] inside = new boolean[camera.width() * camera.height()];
        TilePoint last = new TilePoint(Integer.MIN_VALUE, 0);
        for (int i = 0; i < inside.length; i++) {
            TilePoint cell = projection.cellAt(
                    camera.mapX(i % camera.width() + 0.5), camera.mapY(Math.floorDiv(i, camera.width()) + 0.5));
            inside[i] = cell.equals(last) ? inside[i - 1] : region.contains(cell.x(), cell.y());
            last = cell;
        }
        return inside;
    }

    /** Straight ARGB colours, and the outline's width in pixels. */
    record Style(int edge, int wash, int line) {}
}
