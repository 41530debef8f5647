package org.tilewright.render.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.art.TileArt;
import org.tilewright.render.internal.art.TileImages;

/** The sprite of each cell value of one map, made on first use. Tile sizes, offsets and flips live here. Any thread. */
final class Sprites {
    /** A solid tile that covers this much of a cell is taken for ground, which must meet its neighbours. */
    private static final double GROUND_SHARE = 0.8;

    private final TileMap map;
    private final TileImages images;
    private final Map<Long, Sprite> byCell = new ConcurrentHashMap<>();
    private final Lattice lattice;
    private final PixelRect reach;
    private final double grain;
    private final boolean animated;

    Sprites(TileMap map, TileImages images) {
        this.map = new TileMap(map.grid(), map.tilesets(), List.of());
        this.images = images;
        lattice = Lattice.of(map.grid());
        PixelRect covered = cellBox();
        boolean moving = false;
        for (TilesetSlot slot : map.tilesets()) {
            for (ImageRegion sample : slot.tileset().tiles().samples()) {
                ImageRegion picture = images.followingSize(sample);
                if (picture.width() > 0 && picture.height() > 0) {
                    covered = covered.union(coverOf(slot.tileset(), picture.width(), picture.height()));
                }
            }
            moving |= slot.tileset().tileInfos().values().stream()
                    .anyMatch(tile -> tile.animation().size() > 1);
        }
        reach = covered;
        grain = Math.max(Math.sqrt(lattice.cellArea()), Math.max(reach.width(), reach.height()) / 4);
        animated = moving;
    }

    /** Whether these are the sprites of {@code other} too. */
    boolean suit(TileMap other) {
        return map.grid().equals(other.grid()) && map.tilesets().equals(other.tilesets());
    }

    /** Compares the tilesets, and makes no sprite. */
    LongPredicate differingFrom(Sprites other) {
        if (!images.equals(other.images) || !map.grid().equals(other.map.grid()) || !slots().equals(other.slots())) {
            return cell -> true;
        }
        LongStream.Builder tiles = LongStream.builder();
        for (TilesetSlot slot : map.tilesets()) {
            Tileset ours = slot.tileset();
            Tileset theirs = Objects.requireNonNull(other.map.tileset(slot.slot()));
            if (!ours.info().drawing().equals(theirs.info().drawing())
                    || (!(ours.tiles() instanceof Tiles.Collection && theirs.tiles() instanceof Tiles.Collection)
                            && !ours.tiles().equals(theirs.tiles()))) {
                return cell -> true;
            }
            if (!ours.equals(theirs)) {
                changedTiles(ours, theirs).forEach(id -> tiles.add(Cell.of(slot.slot(), id)));
            }
        }
        long[] sorted = tiles.build().sorted().toArray();
        return cell -> Arrays.binarySearch(sorted, Cell.withoutFlags(cell)) >= 0;
    }

    private List<Integer> slots() {
        return map.tilesets().stream().map(TilesetSlot::slot).toList();
    }

    /** Of those that have a picture or an animation of their own. */
    private static Set<Integer> changedTiles(Tileset ours, Tileset theirs) {
        Set<Integer> ids = new HashSet<>(ours.tileInfos().keySet());
        ids.addAll(theirs.tileInfos().keySet());
        ids.removeIf(id -> ours.infoOf(id).equals(theirs.infoOf(id))
                && (ours.infoOf(id).animation().isEmpty() || ours.tiles().equals(theirs.tiles())));
        return ids;
    }

    TileImages images() {
        return images;
    }

    /** The box, relative to a cell's top left, that no sprite leaves. */
    PixelRect reach() {
        return reach;
    }

    /** The size of what is to be seen: the side of a cell, or a quarter of the largest tile's if that is more. */
    double grain() {
        return grain;
    }

    boolean anyAnimated() {
        return animated;
    }

    Sprite of(long cell) {
        return byCell.computeIfAbsent(cell, this::make);
    }

    /** The whole image, from 0,0. */
    Sprite ofImage(ImageSource image) {
        return images.wholeOf(image)
                .map(art -> new Sprite(
                        new Sprite.Look(art, 0, new PixelRect(0, 0, art.width(), art.height()), 0, false), null))
                .orElseGet(this::missing);
    }

    /** The size of a tile's art, from 0,0. One that is missing has the size of a cell. */
    PixelRect sizeOf(long cell) {
        TileArt art = of(cell).look().art();
        return art.equals(TileArt.MISSING) ? cellBox() : new PixelRect(0, 0, art.width(), art.height());
    }

    /** The box of a tile that is given a size, relative to the bottom left of that size. */
    PixelRect boxOf(long cell, double width, double height) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        TileArt art = of(cell).look().art();
        return tileset == null || art.equals(TileArt.MISSING)
                ? new PixelRect(0, -height, width, 0)
                : fit(tileset, new PixelPoint(art.width(), art.height()), width, height, isDiagonal(cell));
    }

    private Sprite make(long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        if (tileset == null) {
            return missing();
        }
        List<AnimationFrame> steps = tileset.infoOf(Cell.tileId(cell)).animation();
        if (steps.size() < 2) {
            return still(
                    tileset, steps.isEmpty() ? Cell.tileId(cell) : steps.get(0).tileId(), cell);
        }
        List<Sprite> frames =
                steps.stream().map(step -> still(tileset, step.tileId(), cell)).toList();
        Timing timing =
                new Timing(steps.stream().map(AnimationFrame::durationMillis).toList());
        return new Sprite(frames.get(0).look(), new Sprite.Animation(frames, timing));
    }

    private Sprite still(Tileset tileset, int tileId, long cell) {
        ImageRegion picture = tileset.tiles().picture(tileId);
        TileArt art = picture == null ? null : images.artOf(picture).orElse(null);
        if (art == null) {
            return missing();
        }
        PixelRect box = place(tileset, art.width(), art.height(), isDiagonal(cell));
        long flips = cell & (Cell.FLIP_HORIZONTAL | Cell.FLIP_VERTICAL | (isHexagonal() ? 0 : Cell.FLIP_DIAGONAL));
        int turn = ((cell & Cell.FLIP_DIAGONAL) == 0 ? 0 : 60) + ((cell & Cell.TURN_120) == 0 ? 0 : 120);
        boolean firm = map.grid().orientation() != Orientation.ORTHOGONAL
                && art.solidPixels() * box.width() * box.height()
                        >= GROUND_SHARE * lattice.cellArea() * art.width() * art.height();
        return new Sprite(new Sprite.Look(art, flips, box, isHexagonal() ? turn : 0, firm), null);
    }

    private Sprite missing() {
        return new Sprite(new Sprite.Look(TileArt.MISSING, 0, cellBox(), 0, false), null);
    }

    private boolean isHexagonal() {
        return map.grid().orientation() == Orientation.HEXAGONAL;
    }

    private boolean isDiagonal(long cell) {
        return !isHexagonal() && (cell & Cell.FLIP_DIAGONAL) != 0;
    }

    /** What a tile covers in a cell, however it is flipped or turned. */
    private PixelRect coverOf(Tileset tileset, int width, int height) {
        PixelRect box = place(tileset, width, height, false);
        if (!isHexagonal()) {
            return box.union(place(tileset, width, height, true));
        }
        double radius = Math.hypot(box.width(), box.height()) / 2;
        return new PixelRect(-radius, -radius, radius, radius)
                .moved(box.centre().x(), box.centre().y());
    }

    /** A tile stands on its cell's bottom left corner. */
    private PixelRect place(Tileset tileset, int width, int height, boolean diagonal) {
        Grid grid = map.grid();
        boolean ownSize = !tileset.info().drawing().sizedToCell();
        return fit(
                        tileset,
                        new PixelPoint(width, height),
                        ownSize ? width : grid.tileWidth(),
                        ownSize ? height : grid.tileHeight(),
                        diagonal)
                .moved(0, lattice.boxHeight());
    }

    /** Relative to the bottom left of the target, which a diagonal flip keeps in place. */
    private static PixelRect fit(
            Tileset tileset, PixelPoint size, double targetWidth, double targetHeight, boolean diagonal) {
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        double scaleX = targetWidth / size.x();
        double scaleY = targetHeight / size.y();
        if (drawing.keepsShape()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        double centreX = (diagonal ? targetHeight : targetWidth) / 2 + drawing.offsetX() * scaleX;
        double centreY = -(diagonal ? targetWidth : targetHeight) / 2 + drawing.offsetY() * scaleY;
        double halfWidth = (diagonal ? size.y() * scaleY : size.x() * scaleX) / 2;
        double halfHeight = (diagonal ? size.x() * scaleX : size.y() * scaleY) / 2;
        return new PixelRect(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight);
    }

    private PixelRect cellBox() {
        return new PixelRect(0, 0, map.grid().tileWidth(), map.grid().tileHeight());
    }
}
