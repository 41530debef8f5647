package org.tilewright.render.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Layer;
import org.tilewright.model.Template;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.art.TileArt;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;

/** Small pictures of whole maps, tilesets and images. There is none of what would take much memory to draw. Use a worker. */
public final class Miniatures {
    /** Of all the images that one picture is made from: 128 MiB. */
    private static final long MOST_SOURCE_PIXELS = 1 << 25;

    private static final long FORM_BYTES = 16 << 20;

    private final TileCache cache = new TileCache(FORM_BYTES);

    /** It fits in a square of {@code side} pixels. A collection of images shows its first. */
    public Optional<Bitmap> of(Asset asset, int side) {
        if (asset instanceof TileMap map) {
            return ofMap(map, side);
        }
        if (asset instanceof Tileset tileset) {
            TilesetInfo.Sheet sheet = tileset.info().sheet();
            return (sheet == null ? tileset.tiles().pictures().findFirst() : Optional.of(sheet.image()))
                    .flatMap(picture -> of(picture, side));
        }
        return asset instanceof Template template && template.tileset() != null
                ? Optional.ofNullable(template.tileset()
                                .tileset()
                                .tiles()
                                .picture(Cell.tileId(template.object().tile())))
                        .flatMap(picture -> of(picture, side))
                : Optional.empty();
    }

    public Optional<Bitmap> of(ImageRegion picture, int side) {
        return pixelsOf(picture) > MOST_SOURCE_PIXELS
                ? Optional.empty()
                : images().artOf(picture).map(art -> {
                    double scale = Math.min(1, side / (double) Math.max(art.width(), art.height()));
                    return art.in(new TileArt.Form(
                            atLeastOne(art.width() * scale), atLeastOne(art.height() * scale), 0, false));
                });
    }

    private Optional<Bitmap> ofMap(TileMap map, int side) {
        if (picturesOf(map).distinct().mapToLong(Miniatures::pixelsOf).sum() > MOST_SOURCE_PIXELS) {
            return Optional.empty();
        }
        // At this size, the markers of objects would hide the map.
        List<Layer> art = map.effectiveLayers().stream()
                .filter(layer -> layer instanceof TileLayer || layer instanceof ImageLayer)
                .toList();
        Scene scene = Scene.of(map.withLayers(art), images(), setting -> Optional.empty());
        PixelRect bounds = scene.bounds();
        double scale = side / Math.max(1, Math.max(bounds.width(), bounds.height()));
        int width = atLeastOne(bounds.width() * scale);
        int height = atLeastOne(bounds.height() * scale);
        int[] pixels = Compositor.compose(
                scene, scale, Math.round(bounds.left() * scale), Math.round(bounds.top() * scale), width, height);
        return Arrays.stream(pixels).allMatch(pixel -> pixel == 0)
                ? Optional.empty()
                : Optional.of(new Bitmap(width, height, pixels));
    }

    private TileImages images() {
        return cache.images(shownAsMissing -> {});
    }

    private static Stream<ImageRegion> picturesOf(TileMap map) {
        return Stream.concat(
                map.tilesets().stream()
                        .map(TilesetSlot::tileset)
                        .flatMap(tileset -> tileset.info().sheet() == null
                                ? tileset.tileInfos().values().stream().flatMap(tile -> Stream.ofNullable(tile.image()))
                                : Stream.of(tileset.info().sheet().image())),
                map.allLayers().stream()
                        .flatMap(layer -> layer instanceof ImageLayer picture
                                ? Stream.ofNullable(picture.image())
                                : Stream.empty()));
    }

    private static long pixelsOf(ImageRegion picture) {
        return (long) picture.width() * picture.height();
    }

    private static int atLeastOne(double pixels) {
        return (int) Math.max(1, Math.round(pixels));
    }
}
