package org.tilewright.render;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Orientation;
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
    private final int boxHeight;
    private final PixelRect reach;

    Sprites(TileMap map, TileImages images) {
        this.map = new TileMap(map.grid(), map.tilesets(), List.of());
        this.images = images;
        boxHeight = Lattice.of(map.grid()).boxHeight();
        PixelRect covered = cellBox();
        for (TilesetSlot slot : map.tilesets()) {
            Tiles tiles = slot.tileset().tiles();
            int sizes = tiles instanceof Tiles.Sheet ? Math.min(1, tiles.count()) : tiles.count();
            for (int position = 0; position < sizes; position++) {
                ImageRegion picture = Objects.requireNonNull(tiles.picture(tiles.idAt(position)));
                if (picture.width() > 0 && picture.height() > 0) {
                    covered = covered.union(coverOf(slot.tileset(), picture));
                }
            }
        }
        reach = covered;
    }

    /** Whether these are the sprites of {@code other} too. It makes no difference which rows are shifted. */
    boolean suit(TileMap other) {
        Grid grid = other.grid()
                .withStagger(new Grid.Stagger(
                        other.grid().stagger().columns(),
                        map.grid().stagger().even(),
                        other.grid().stagger().hexSide()));
        return map.grid().equals(grid) && map.tilesets().equals(other.tilesets());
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

    /** The whole image, from 0,0. */
    Sprite ofImage(ImageRegion whole) {
        Bitmap image = images.get(whole.image()).orElse(null);
        if (image == null) {
            return missing();
        }
        Sprite.Part part = new Sprite.Part(0, 0, image.width(), image.height());
        return new Sprite(image, part, 0, new PixelRect(0, 0, image.width(), image.height()), 0);
    }

    /** Where in its image a tile is. One that is missing has the size of a cell. */
    Sprite.Part partOf(long cell) {
        ImageRegion picture = pictureOf(cell);
        return picture == null
                ? new Sprite.Part(0, 0, map.grid().tileWidth(), map.grid().tileHeight())
                : new Sprite.Part(picture.x(), picture.y(), picture.width(), picture.height());
    }

    /** The box of a tile that is given a size, relative to the bottom left of that size. */
    PixelRect boxOf(long cell, double width, double height) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        ImageRegion picture = pictureOf(cell);
        return tileset == null || picture == null
                ? new PixelRect(0, -height, width, 0)
                : fit(tileset, picture, width, height, isDiagonal(cell));
    }

    private Sprite make(long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        ImageRegion picture = pictureOf(cell);
        if (tileset == null || picture == null) {
            return missing();
        }
        Bitmap image = images.get(picture.image()).orElseThrow();
        PixelRect box = place(tileset, picture, isDiagonal(cell));
        if (!isHexagonal()) {
            return new Sprite(image, partOf(cell), cell & Cell.FLAGS, box, 0);
        }
        int turn = ((cell & Cell.FLIP_DIAGONAL) == 0 ? 0 : 60) + ((cell & Cell.TURN_120) == 0 ? 0 : 120);
        return new Sprite(image, partOf(cell), cell & (Cell.FLIP_HORIZONTAL | Cell.FLIP_VERTICAL), box, turn);
    }

    /** Null unless it can be drawn. */
    private @Nullable ImageRegion pictureOf(long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        ImageRegion picture = tileset == null ? null : tileset.tiles().picture(firstFrame(tileset, Cell.tileId(cell)));
        return picture != null
                        && images.get(picture.image())
                                .filter(image -> liesWithin(picture, image))
                                .isPresent()
                ? picture
                : null;
    }

    private Sprite missing() {
        return new Sprite(
                MISSING_MARKER,
                new Sprite.Part(0, 0, MISSING_MARKER.width(), MISSING_MARKER.height()),
                0,
                cellBox(),
                0);
    }

    private boolean isHexagonal() {
        return map.grid().orientation() == Orientation.HEXAGONAL;
    }

    private boolean isDiagonal(long cell) {
        return !isHexagonal() && (cell & Cell.FLIP_DIAGONAL) != 0;
    }

    /** What a tile covers in a cell, however it is flipped or turned. */
    private PixelRect coverOf(Tileset tileset, ImageRegion picture) {
        PixelRect box = place(tileset, picture, false);
        if (!isHexagonal()) {
            return box.union(place(tileset, picture, true));
        }
        double radius = Math.hypot(box.width(), box.height()) / 2;
        return new PixelRect(-radius, -radius, radius, radius)
                .moved(box.left() + box.width() / 2, box.top() + box.height() / 2);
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

    /** A tile stands on its cell's bottom left corner. */
    private PixelRect place(Tileset tileset, ImageRegion picture, boolean diagonal) {
        Grid grid = map.grid();
        boolean ownSize = !tileset.info().drawing().sizedToCell();
        return fit(
                        tileset,
                        picture,
                        ownSize ? picture.width() : grid.tileWidth(),
                        ownSize ? picture.height() : grid.tileHeight(),
                        diagonal)
                .moved(0, boxHeight);
    }

    /** Relative to the bottom left of the target, which a diagonal flip keeps in place. */
    private static PixelRect fit(
            Tileset tileset, ImageRegion picture, double targetWidth, double targetHeight, boolean diagonal) {
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        double scaleX = targetWidth / picture.width();
        double scaleY = targetHeight / picture.height();
        if (drawing.keepsShape()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        double centreX = (diagonal ? targetHeight : targetWidth) / 2 + drawing.offsetX() * scaleX;
        double centreY = -(diagonal ? targetWidth : targetHeight) / 2 + drawing.offsetY() * scaleY;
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
