package org.tilewright.render;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Detaching;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** One version of a map as sprites in drawing order. Immutable; any thread may draw it. */
public final class Scene {
    private static final double GHOST_OPACITY = 0.6;

    private final TileMap map;
    private final Sprites sprites;
    private final Scenery scenery;

    /** Those that are shown, with their groups' values applied. */
    private final List<Layer> layers = new ArrayList<>();

    private Scene(TileMap map, Sprites sprites, Scenery scenery) {
        this(map, sprites, scenery, ghostOf(CellGrid.empty(chunkSizeOf(map)), 0, 0));
    }

    /** There is always a ghost, if only an empty one, so that showing one redoes just the pages that it covers. */
    private Scene(TileMap map, Sprites sprites, Scenery scenery, TileLayer ghost) {
        this.map = map;
        this.sprites = sprites;
        this.scenery = scenery;
        map.effectiveLayers().stream()
                .filter(layer -> layer.info().visible() && !(layer instanceof GroupLayer))
                .forEach(layers::add);
        layers.add(ghost);
    }

    /** It reads the images that objects and image layers show. */
    public static Scene of(TileMap map, TileImages images) {
        Sprites sprites = new Sprites(map, images);
        return new Scene(map, sprites, new Scenery(map, sprites));
    }

    /** Says so if the map shows something that a scene leaves out. */
    public static Optional<Problem> omissionIn(Path file, TileMap map) {
        return Detaching.of(map).effectiveLayers().stream()
                .flatMap(layer ->
                        layer instanceof ObjectLayer objects && layer.info().visible()
                                ? objects.objects().stream()
                                : Stream.empty())
                .filter(object -> object.visible() && object.shape() instanceof Shape.Text)
                .findAny()
                .map(text -> new Problem(file, 0, "Text objects are drawn as their boxes, without the words"));
    }

    /** The scene of another version of the map. It shares the sprites made so far. */
    public Scene showing(TileMap next) {
        Sprites suited = sprites.suit(next) ? sprites : new Sprites(next, sprites.images());
        return new Scene(next, suited, scenery.suits(next) ? scenery : new Scenery(next, suited));
    }

    /** The scene of just {@code area} of some cells, with this map's tiles, and staggered as if it started at {@code at}. */
    public Scene showing(CellGrid cells, TileRect area, TilePoint at) {
        Grid.Stagger stagger = map.grid().stagger();
        boolean odd = ((stagger.columns() ? at.x() - area.x() : at.y() - area.y()) & 1) != 0;
        Grid grid =
                map.grid().withStagger(new Grid.Stagger(stagger.columns(), stagger.even() != odd, stagger.hexSide()));
        return showing(new TileMap(grid, map.tilesets(), List.of(new TileLayer(LayerInfo.named(1, ""), area, cells))));
    }

    /** This scene under a ghost: see-through tiles that are not in the map. */
    public Scene under(CellGrid tiles, Projection place) {
        return new Scene(map, sprites, scenery, ghostOf(tiles, place.offsetX(), place.offsetY()));
    }

    public TileMap map() {
        return map;
    }

    /** The map's rectangle, or the used part of an infinite map, widened by offsets and by image layers. */
    public PixelRect bounds() {
        return MapBounds.of(map);
    }

    /** The pixels that the tiles of {@code cells} can cover, overhang included. */
    public PixelRect reachOf(Projection projection, TileRect cells) {
        return projection.reachOf(cells, sprites.reach());
    }

    Sprite spriteOf(long cell) {
        return sprites.of(cell);
    }

    /** Whether only cells can differ between the two pictures. */
    boolean differsOnlyInCells(Scene other) {
        return sprites.equals(other.sprites)
                && scenery.equals(other.scenery)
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
            if (layers.get(i) instanceof TileLayer layer && other.layers.get(i) instanceof TileLayer old) {
                CellGrid cells = layer.cells();
                TileRect[] changed = {TileRect.NONE};
                cells.forEachDifference(
                        old.cells(),
                        cellsReaching(layer, area),
                        (x, y, chunk) -> changed[0] = changed[0].union(cells.areaOf(x, y)));
                PixelRect pixels = changed[0].isEmpty() ? null : reachOf(projectionOf(layer), changed[0]);
                if (pixels != null && pixels.intersects(area)) {
                    change = change == null ? pixels : change.union(pixels);
                }
            }
        }
        return change;
    }

    boolean isBlankIn(PixelRect area) {
        return layers.stream()
                .allMatch(layer -> layer instanceof TileLayer tiles
                        ? tiles.cells().hasNoChunkIn(cellsReaching(tiles, area))
                        : scenery.figuresIn(layer, area).findAny().isEmpty());
    }

    /** Gives every sprite that may touch {@code area}. One pixel of the sink is {@code pixel} of the map's. */
    void draw(PixelRect area, double pixel, SpriteSink sink) {
        CellRuns runs = new CellRuns(sprites, sink);
        for (Layer layer : layers) {
            if (layer instanceof TileLayer tiles) {
                TileRect cells = cellsReaching(tiles, area);
                if (!tiles.cells().hasNoChunkIn(cells)) {
                    Projection projection = projectionOf(tiles);
                    sink.style(Figure.tintOf(layer.info(), 1), layer.info().blend());
                    projection.forEachRun(cells, area, sprites.reach(), runs.of(tiles.cells(), projection));
                }
            } else {
                // A line may colour the pixel beside it.
                scenery.figuresIn(layer, area.widenedBy(new PixelRect(-pixel, -pixel, pixel, pixel)))
                        .forEach(figure -> figure.draw(layer.info(), sink));
            }
        }
    }

    private TileRect cellsReaching(TileLayer layer, PixelRect area) {
        return projectionOf(layer).cellsReaching(area, sprites.reach()).intersection(layer.area());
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
}
