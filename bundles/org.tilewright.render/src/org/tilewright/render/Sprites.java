package org.tilewright.render;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/** The sprite of each cell value of one map, made on first use. Tile sizes, offsets and flips live here. Any thread. */
final class Sprites {
    private static final Bitmap MISSING_MARKER = missingMarker();

    private final TileMap map;
    private final TileImages images;
    private final Map<Long, Sprite> byCell = new ConcurrentHashMap<>();
    private final PixelRect reach;

    Sprites(TileMap map, TileImages images) {
        this.map = new TileMap(map.grid(), map.tilesets(), List.of());
        this.images = images;
        PixelRect covered = cellBox();
        for (TilesetSlot slot : map.tilesets()) {
            Tiles tiles = slot.tileset().tiles();
            int sizes = tiles instanceof Tiles.Sheet ? Math.min(1, tiles.count()) : tiles.count();
            for (int position = 0; position < sizes; position++) {
                ImageRegion picture = Objects.requireNonNull(tiles.picture(tiles.idAt(position)));
                if (picture.width() > 0 && picture.height() > 0) {
                    covered = covered.union(place(slot.tileset(), picture, false))
                            .union(place(slot.tileset(), picture, true));
                }
            }
        }
        reach = covered;
    }

    /** Whether these are the sprites of {@code other} too. */
    boolean suit(TileMap other) {
        return map.grid().equals(other.grid()) && map.tilesets().equals(other.tilesets());
    }

    TileImages images() {
        return images;
    }

    /** The box, relative to a cell's top left, that no sprite leaves. */
    PixelRect reach() {
        return reach;
    }

    Sprite of(long cell) {
        return byCell.computeIfAbsent(cell, this::make);
    }

    private Sprite make(long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        ImageRegion picture = tileset == null ? null : tileset.tiles().picture(firstFrame(tileset, Cell.tileId(cell)));
        Bitmap image = picture == null ? null : images.get(picture.image()).orElse(null);
        if (tileset == null || picture == null || image == null || !liesWithin(picture, image)) {
            Sprite.Part whole = new Sprite.Part(0, 0, MISSING_MARKER.width(), MISSING_MARKER.height());
            return new Sprite(MISSING_MARKER, whole, 0, cellBox());
        }
        Sprite.Part part = new Sprite.Part(picture.x(), picture.y(), picture.width(), picture.height());
        return new Sprite(image, part, cell & Cell.FLAGS, place(tileset, picture, (cell & Cell.FLIP_DIAGONAL) != 0));
    }

    private static int firstFrame(Tileset tileset, int tileId) {
        List<AnimationFrame> frames = tileset.infoOf(tileId).animation();
        return frames.isEmpty() ? tileId : frames.get(0).tileId();
    }

    private static boolean liesWithin(ImageRegion picture, Bitmap image) {
        return picture.width() > 0
                && picture.height() > 0
                && picture.width() <= image.width() - picture.x()
                && picture.height() <= image.height() - picture.y();
    }

    /** A tile stands on its cell's bottom left corner, and a diagonal flip keeps that corner. */
    private PixelRect place(Tileset tileset, ImageRegion picture, boolean diagonal) {
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        boolean ownSize = !drawing.sizedToCell();
        double targetWidth = ownSize ? picture.width() : map.grid().tileWidth();
        double targetHeight = ownSize ? picture.height() : map.grid().tileHeight();
        double scaleX = targetWidth / picture.width();
        double scaleY = targetHeight / picture.height();
        if (drawing.keepsShape()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        double centreX = (diagonal ? targetHeight : targetWidth) / 2 + drawing.offsetX() * scaleX;
        double centreY =
                map.grid().tileHeight() - (diagonal ? targetWidth : targetHeight) / 2 + drawing.offsetY() * scaleY;
        double halfWidth = (diagonal ? picture.height() * scaleY : picture.width() * scaleX) / 2;
        double halfHeight = (diagonal ? picture.width() * scaleX : picture.height() * scaleY) / 2;
        return new PixelRect(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight);
    }

    private PixelRect cellBox() {
        return new PixelRect(0, 0, map.grid().tileWidth(), map.grid().tileHeight());
    }

    /** A red cross in a frame. */
    private static Bitmap missingMarker() {
        int side = 16;
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, i -> {
            int x = i % side;
            int y = i / side;
            boolean ink = x == y || x + y == side - 1 || x % (side - 1) == 0 || y % (side - 1) == 0;
            return Argb.premultiply(ink ? 0xFF_E5484D : 0x80_301014);
        });
        return new Bitmap(side, side, pixels);
    }
}
