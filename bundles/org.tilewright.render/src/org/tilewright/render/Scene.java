package org.tilewright.render;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;

/** One version of a map as sprites in drawing order. Immutable; any thread may draw it. */
public final class Scene {
    /** Cells read at a time while drawing. */
    private static final int BAND_CELLS = 1 << 13;

    private static final int RECENT_SPRITES = 1 << 10;

    private static final double GHOST_OPACITY = 0.6;

    private final TileMap map;
    private final Sprites sprites;
    private final List<TileLayer> layers = new ArrayList<>();

    private Scene(TileMap map, Sprites sprites) {
        this(map, sprites, ghostOf(CellGrid.empty(chunkSizeOf(map)), 0, 0));
    }

    /** There is always a ghost, if only an empty one, so that showing one redoes just the pages that it covers. */
    private Scene(TileMap map, Sprites sprites, TileLayer ghost) {
        this.map = map;
        this.sprites = sprites;
        for (Layer layer : map.effectiveLayers()) {
            if (layer instanceof TileLayer tiles && layer.info().visible()) {
                layers.add(tiles);
            }
        }
        layers.add(ghost);
    }

    /** The scene of the map in {@code file}; a map that cannot be drawn is a problem with that file. */
    public static Scene of(Path file, TileMap map, TileImages images) throws ProblemException {
        Orientation orientation = map.grid().orientation();
        if (orientation != Orientation.ORTHOGONAL) {
            throw new ProblemException(
                    file, 0, "This map is " + orientation.label() + ", and only orthogonal maps can be drawn");
        }
        return new Scene(map, new Sprites(map, images));
    }

    public static boolean leavesOut(Layer layer) {
        return layer instanceof ObjectLayer || layer instanceof ImageLayer;
    }

    /** Says so if the map shows layers that a scene leaves out. */
    public static Optional<Problem> omissionIn(Path file, TileMap map) {
        return map.effectiveLayers().stream()
                .filter(layer -> layer.info().visible() && leavesOut(layer))
                .findAny()
                .map(layer -> new Problem(file, 0, "Object and image layers are kept, but not drawn"));
    }

    /** The scene of another version of the map. It shares the sprites made so far. */
    public Scene showing(TileMap next) {
        return new Scene(next, sprites.suit(next) ? sprites : new Sprites(next, sprites.images()));
    }

    /** The scene of just {@code area} of some cells, with this map's tiles. */
    public Scene showing(CellGrid cells, TileRect area) {
        TileLayer layer = new TileLayer(LayerInfo.named(1, ""), area, cells);
        return showing(new TileMap(map.grid(), map.tilesets(), List.of(layer)));
    }

    /** This scene under a ghost: see-through tiles that are not in the map. */
    public Scene under(CellGrid tiles, Projection place) {
        return new Scene(map, sprites, ghostOf(tiles, place.offsetX(), place.offsetY()));
    }

    public TileMap map() {
        return map;
    }

    /** The map's rectangle, or the used part of an infinite map, widened by the offsets of its layers. */
    public PixelRect bounds() {
        Grid grid = map.grid();
        TileRect cells = TileRect.NONE;
        if (grid.infinite()) {
            for (TileLayer layer : map.tileLayers()) {
                cells = cells.union(layer.cells().bounds());
            }
        }
        if (cells.isEmpty()) {
            cells = new TileRect(0, 0, Math.max(1, grid.width()), Math.max(1, grid.height()));
        }
        PixelRect bounds = new Projection(grid, 0, 0).pixelsOf(cells);
        for (Layer layer : map.effectiveLayers()) {
            if (!(layer instanceof GroupLayer)) {
                bounds = bounds.union(Projection.of(grid, layer.info()).pixelsOf(cells));
            }
        }
        return new PixelRect(
                Math.floor(bounds.left()),
                Math.floor(bounds.top()),
                Math.ceil(bounds.right()),
                Math.ceil(bounds.bottom()));
    }

    /** The pixels that the tiles of {@code cells} can cover, overhang included. */
    public PixelRect reachOf(Projection projection, TileRect cells) {
        PixelRect reach = sprites.reach();
        return new PixelRect(
                projection.left(cells.x()) + reach.left(),
                projection.top(cells.y()) + reach.top(),
                projection.left(cells.right() - 1) + reach.right(),
                projection.top(cells.bottom() - 1) + reach.bottom());
    }

    Sprite spriteOf(long cell) {
        return sprites.of(cell);
    }

    /** Whether only cells can differ between the two pictures. */
    boolean differsOnlyInCells(Scene other) {
        return sprites.equals(other.sprites)
                && map.info().background() == other.map.info().background()
                && layers.stream()
                        .map(Layer::info)
                        .toList()
                        .equals(other.layers.stream().map(Layer::info).toList());
    }

    /** A box around the cells that reach into {@code area} and differ in {@code other}, or null if there are none. */
    @Nullable
    PixelRect changeWithin(PixelRect area, Scene other) {
        PixelRect change = null;
        for (int i = 0; i < layers.size(); i++) {
            CellGrid cells = layers.get(i).cells();
            TileRect[] changed = {TileRect.NONE};
            cells.forEachDifference(
                    other.layers.get(i).cells(),
                    cellsReaching(layers.get(i), area),
                    (x, y, chunk) -> changed[0] = changed[0].union(cells.areaOf(x, y)));
            if (!changed[0].isEmpty()) {
                PixelRect pixels = reachOf(projectionOf(layers.get(i)), changed[0]);
                change = change == null ? pixels : change.union(pixels);
            }
        }
        return change;
    }

    boolean isBlankIn(PixelRect area) {
        return layers.stream().allMatch(layer -> layer.cells().hasNoChunkIn(cellsReaching(layer, area)));
    }

    /** Gives every sprite that may touch {@code area}. */
    void draw(PixelRect area, SpriteSink sink) {
        RecentSprites recent = new RecentSprites();
        for (TileLayer layer : layers) {
            TileRect cells = cellsReaching(layer, area);
            if (!layer.cells().hasNoChunkIn(cells)) {
                int opacity = (int) Math.round(layer.info().opacity() * 0xFF);
                sink.tint(Argb.scale(Argb.premultiply(layer.info().tint()), opacity));
                drawLayer(layer, cells, recent, sink);
            }
        }
    }

    private void drawLayer(TileLayer layer, TileRect cells, RecentSprites recent, SpriteSink sink) {
        Projection projection = projectionOf(layer);
        boolean downward = map.grid().renderOrder().isDownward();
        boolean rightward = map.grid().renderOrder().isRightward();
        int width = cells.width();
        int bandHeight = Math.max(1, Math.min(cells.height(), BAND_CELLS / width));
        long[] band = new long[width * bandHeight];
        for (int done = 0; done < cells.height(); done += bandHeight) {
            int rows = Math.min(bandHeight, cells.height() - done);
            int top = downward ? cells.y() + done : cells.bottom() - done - rows;
            layer.cells().read(new TileRect(cells.x(), top, width, rows), band);
            for (int i = 0; i < rows; i++) {
                int row = downward ? i : rows - 1 - i;
                double y = projection.top(top + row);
                for (int j = 0; j < width; j++) {
                    int column = rightward ? j : width - 1 - j;
                    long cell = band[row * width + column];
                    if (cell != Cell.EMPTY) {
                        sink.sprite(recent.of(cell), projection.left(cells.x() + column), y);
                    }
                }
            }
        }
    }

    private TileRect cellsReaching(TileLayer layer, PixelRect area) {
        PixelRect reach = sprites.reach();
        PixelRect widened = new PixelRect(
                area.left() - (reach.right() - map.grid().tileWidth()),
                area.top() - (reach.bottom() - map.grid().tileHeight()),
                area.right() - reach.left(),
                area.bottom() - reach.top());
        return projectionOf(layer).cellsIn(widened).intersection(layer.area());
    }

    private static TileLayer ghostOf(CellGrid tiles, double offsetX, double offsetY) {
        LayerInfo info = LayerInfo.named(0, "").withOpacity(GHOST_OPACITY).withOffset(offsetX, offsetY);
        return new TileLayer(info, TileRect.EVERYWHERE, tiles);
    }

    private static int chunkSizeOf(TileMap map) {
        List<TileLayer> tileLayers = map.tileLayers();
        return tileLayers.isEmpty()
                ? CellGrid.DEFAULT_CHUNK_SIZE
                : tileLayers.get(0).cells().chunkSize();
    }

    private Projection projectionOf(TileLayer layer) {
        return Projection.of(map.grid(), layer.info());
    }

    /** Spares most cells the look-up in the shared table. */
    private final class RecentSprites {
        private final long[] cells = new long[RECENT_SPRITES];
        private final Sprite[] found = new Sprite[RECENT_SPRITES];

        Sprite of(long cell) {
            int at = Cell.hash(cell) & (RECENT_SPRITES - 1);
            if (cells[at] != cell) {
                cells[at] = cell;
                found[at] = sprites.of(cell);
            }
            return found[at];
        }
    }
}
