package org.tilewright.render.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.formats.internal.PngWriter;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;

/** Two versions of a map, with what differs outlined in both and the rest dimmed. Of a large map it shows the part around the differences. */
public record DiffPicture(Bitmap before, Bitmap after) {
    private static final int BACKDROP = 0xFF_24272C;
    private static final int DIMMING = 110;
    private static final int LINE = 2;
    private static final int GAP = 8;
    private static final int MOST_ENLARGED = 4;

    /** In pixels of the picture. Smaller cells are marked as dots. */
    private static final int SMALLEST_CELL = 4;

    /** Each side fits in {@code width} and {@code height}. Use a worker. */
    public static DiffPicture of(Diff diff, Function<TileMap, Scene> scenes, int width, int height) {
        Scene before = scenes.apply((TileMap) diff.before());
        Scene after = scenes.apply((TileMap) diff.after());
        ChangeMarks left = ChangeMarks.seenIn(before, diff, before, after);
        ChangeMarks right = ChangeMarks.seenIn(after, diff, before, after);
        PixelRect whole = before.bounds().union(after.bounds());
        boolean large = Math.max(whole.width() / width, whole.height() / height) > 2;
        PixelRect area = Stream.concat(left.areas().stream(), right.areas().stream())
                .reduce(PixelRect::union)
                .map(box -> large ? around(box, whole, width, height) : whole.union(box))
                .orElse(whole);
        double fitting = Math.min(width / area.width(), height / area.height());
        double scale = fitting < 1 ? fitting : Math.min(MOST_ENLARGED, Math.floor(fitting));
        Camera camera = new Camera(
                scale,
                Math.round(area.left() * scale),
                Math.round(area.top() * scale),
                (int) Math.max(1, area.width() * scale),
                (int) Math.max(1, area.height() * scale));
        return new DiffPicture(
                draw(before, camera, coloursOf(left, camera)), draw(after, camera, coloursOf(right, camera)));
    }

    /** The older version on the left. */
    public void writePng(OutputStream out) throws IOException {
        int width = before.width();
        new PngWriter(2 * width + GAP, before.height(), Deflater.BEST_SPEED)
                .write(
                        out,
                        (x, y) -> x < width
                                ? before.pixels()[y * width + x]
                                : x < width + GAP ? Argb.WHITE : after.pixels()[y * width + x - width - GAP]);
    }

    private static PixelRect around(PixelRect box, PixelRect whole, int width, int height) {
        PixelRect wanted = box.union(new PixelRect(-width / 2.0, -height / 2.0, width / 2.0, height / 2.0)
                .moved(box.centre().x(), box.centre().y()));
        return box.union(new PixelRect(
                Math.max(wanted.left(), whole.left()),
                Math.max(wanted.top(), whole.top()),
                Math.min(wanted.right(), whole.right()),
                Math.min(wanted.bottom(), whole.bottom())));
    }

    /** For each pixel, that of its mark, or 0. */
    private static int[] coloursOf(ChangeMarks marks, Camera camera) {
        int width = camera.width();
        int[] colours = new int[width * camera.height()];
        BiConsumer<PixelRect, Difference.Kind> box = (area, kind) -> {
            Box shown = camera.boxOf(area).grownBy(LINE).intersection(new Box(0, 0, width, camera.height()));
            IntStream.range(shown.y(), shown.bottom())
                    .forEach(y -> Arrays.fill(
                            colours, y * width + shown.x(), y * width + shown.right(), ChangeMarks.colourOf(kind)));
        };
        for (ChangeMarks.Cells cells : marks.cells()) {
            if (cells.projection().grid().tileWidth() * camera.zoom() < SMALLEST_CELL) {
                cells.region()
                        .bits()
                        .forEachChunk(
                                Byte.SIZE,
                                Progress.IGNORED,
                                (x, y, rows) -> box.accept(
                                        cells.projection()
                                                .pixelsOf(new TileRect(
                                                        x * Byte.SIZE, y * Byte.SIZE, Byte.SIZE, Byte.SIZE)),
                                        cells.kind()));
                continue;
            }
            for (int i = 0; i < colours.length; i++) {
                TilePoint cell = cells.projection()
                        .cellAt(camera.mapX(i % width + 0.5), camera.mapY(Math.floorDiv(i, width) + 0.5));
                colours[i] =
                        cells.region().contains(cell.x(), cell.y()) ? ChangeMarks.colourOf(cells.kind()) : colours[i];
            }
        }
        marks.objects().forEach(each -> box.accept(each.area(), each.kind()));
        return colours;
    }

    private static Bitmap draw(Scene scene, Camera camera, int[] colours) {
        int width = camera.width();
        int[] pixels = Compositor.compose(scene, camera.zoom(), camera.left(), camera.top(), width, camera.height());
        boolean anyMark = Arrays.stream(colours).anyMatch(colour -> colour != 0);
        Arrays.setAll(pixels, i -> {
            int x = i % width;
            int shown = Argb.over(pixels[i], BACKDROP);
            if (colours[i] == 0) {
                return anyMark ? Argb.mix(shown, BACKDROP, DIMMING) : shown;
            }
            boolean inside = x >= LINE
                    && x < width - LINE
                    && i >= LINE * width
                    && i < colours.length - LINE * width
                    && colours[i - LINE] == colours[i]
                    && colours[i + LINE] == colours[i]
                    && colours[i - LINE * width] == colours[i]
                    && colours[i + LINE * width] == colours[i];
            return inside ? shown : colours[i];
        });
        return new Bitmap(width, camera.height(), pixels);
    }
}
