package org.tilewright.render.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.art.TileImages;

/** One version of a map at one moment, as sprites in drawing order. Immutable; any thread may draw it. */
public final class Scene {
    /** How far a line or a letter may reach past its figure's bounds, in pixels of the finished picture. */
    static final double FIGURE_SPILL = 3;

    private static final double GHOST_OPACITY = 0.6;
    /** No layer of a map has it. */
    private static final int GHOST_ID = Integer.MIN_VALUE;

    final Sprites sprites;
    final Scenery scenery;
    private final TileMap map;
    private final List<Layer> layers;
    private final Optional<Ground> ground;
    private final long millis;
    /** Threads may race here, since a rectangle's fields are final. */
    private @Nullable PixelRect bounds;

    private Scene(
            TileMap map, Sprites sprites, Scenery scenery, List<Layer> layers, Optional<Ground> ground, long millis) {
        this.map = map;
        this.sprites = sprites;
        this.scenery = scenery;
        this.layers = layers;
        this.ground = ground;
        this.millis = millis;
    }

    /** It reads the images that objects and image layers show. */
    public static Scene of(TileMap map, TileImages images, Lettering lettering) {
        Sprites sprites = new Sprites(map, images);
        return whole(map, sprites, new Scenery(map, sprites, new Letterings(lettering), Map.of()));
    }

    /** The scene of all of another version of the map. It shares the sprites made so far. */
    public Scene showing(TileMap next) {
        return showing(next, images());
    }

    /** As {@link #showing(TileMap)}, with other versions of the images. */
    public Scene showing(TileMap next, TileImages images) {
        Sprites suited = images.equals(images()) && sprites.suit(next) ? sprites : new Sprites(next, images);
        return whole(next, suited, scenery.suiting(next, suited));
    }

    /** This scene under a ghost: see-through tiles that are not in the map, placed as those of {@code layer} are. */
    public Scene under(CellGrid tiles, LayerInfo layer) {
        LayerInfo info = LayerInfo.named(GHOST_ID, "")
                .withOpacity(GHOST_OPACITY)
                .withOffset(layer.offsetX(), layer.offsetY())
                .withParallax(layer.parallaxX(), layer.parallaxY());
        return withLayers(Stream.concat(layers.stream(), Stream.of(new TileLayer(info, TileRect.EVERYWHERE, tiles)))
                .toList());
    }

    /** With shapes in the ARGB colours of their classes, as are the versions that follow from it. */
    public Scene coloured(Map<String, Integer> classColours) {
        return new Scene(map, sprites, scenery.coloured(map, sprites, classColours), layers, ground, millis);
    }

    /** With animations as they are this long after their start. */
    public Scene at(long newMillis) {
        return new Scene(map, sprites, scenery, layers, ground, newMillis);
    }

    /** With or without the {@link Ground} under its layers. */
    public Scene grounded(boolean onGround) {
        return new Scene(
                map, sprites, scenery, layers, onGround ? Optional.of(Ground.of(map)) : Optional.empty(), millis);
    }

    /** With just some of its {@link #layers}, whose offsets may be changed. */
    public Scene withLayers(List<Layer> some) {
        return new Scene(map, sprites, scenery, List.copyOf(some), ground, millis);
    }

    public TileMap map() {
        return map;
    }

    public TileImages images() {
        return sprites.images();
    }

    /** Those that are drawn, from the bottom, with their groups' values applied. None is a group. */
    public List<Layer> layers() {
        return layers;
    }

    public Optional<Ground> ground() {
        return ground;
    }

    public long millis() {
        return millis;
    }

    /** The map's rectangle, or the used part of an infinite map, widened by offsets and by image layers. */
    public PixelRect bounds() {
        PixelRect known = bounds;
        if (known == null) {
            known = MapBounds.of(map);
            bounds = known;
        }
        return known;
    }

    /** The box, relative to a cell's top left, that no tile leaves. */
    public PixelRect reach() {
        return sprites.reach();
    }

    /** The pixels that the tiles of {@code cells} can cover, overhang included. */
    public PixelRect reachOf(Projection projection, TileRect cells) {
        return projection.reachOf(cells, reach());
    }

    public boolean hasObjectLayer() {
        return scenery.hasObjectLayer();
    }

    /** None unless that is an object layer. It may be hidden. */
    public PlacedObjects objectsOf(int layerId) {
        return scenery.objectsOf(layerId);
    }

    public Sprite spriteOf(long cell) {
        return sprites.of(cell);
    }

    /** If so, {@link #spriteOf} gives the same in both. */
    public boolean sharesSpritesWith(Scene other) {
        return sprites.equals(other.sprites);
    }

    /** Tells quickly which cells may have another sprite in {@code other}. */
    public LongPredicate spritesDifferingFrom(Scene other) {
        return sprites.differingFrom(other.sprites);
    }

    /** The premultiplied colour by which a layer's tiles are multiplied. */
    public static int tintOf(Layer layer) {
        return Figure.tintOf(layer.info(), 1);
    }

    /** A rectangle that holds the cells whose tiles may touch {@code area}. */
    public TileRect cellsReaching(TileLayer layer, PixelRect area) {
        return Projection.of(map.grid(), layer.info())
                .cellsReaching(area, reach())
                .intersection(layer.area());
    }

    /** In drawing order, at least the cells whose tiles may touch {@code area}. */
    public List<CellRun> runsOf(TileLayer layer, PixelRect area) {
        return Projection.of(map.grid(), layer.info()).runsOf(cellsReaching(layer, area), area, reach());
    }

    /** About how many cells of one layer the camera sees, or all of the map's if those are fewer. */
    public double cellsOn(Camera camera) {
        PixelRect view = camera.visibleArea().widenedBy(reach());
        return Math.min(view.width() * view.height() / Lattice.of(map.grid()).cellArea(), (double)
                map.grid().area().cellCount());
    }

    /** Whether a picture at {@code scale} has nothing to show in {@code area}. */
    public boolean isBlankIn(PixelRect area, double scale) {
        return ground.isEmpty() && hasNoLayerIn(area.grownBy(FIGURE_SPILL / scale));
    }

    /** As {@link #isBlankIn(PixelRect, double)}, but for the backdrop around its ground. */
    public boolean isBackdropIn(PixelRect area, double scale) {
        PixelRect near = area.grownBy(FIGURE_SPILL / scale);
        return ground.filter(shape -> !PixelRect.around(shape.outline()).intersects(near))
                        .isPresent()
                && hasNoLayerIn(near);
    }

    private boolean hasNoLayerIn(PixelRect area) {
        return layers.stream().allMatch(layer -> isBlankIn(layer, area));
    }

    boolean isBlankIn(Layer layer, PixelRect area) {
        return layer instanceof TileLayer tiles
                ? tiles.cells().hasNoChunkIn(cellsReaching(tiles, area))
                : !scenery.hasFigureIn(layer, area);
    }

    /** Gives every sprite that may touch {@code area}. */
    void draw(PixelRect area, SpriteSink sink) {
        CellDrawing cells = null;
        for (Layer layer : layers) {
            if (!(layer instanceof TileLayer tiles)) {
                scenery.figuresIn(layer, area.grownBy(2 * FIGURE_SPILL / sink.scale()))
                        .forEach(figure -> figure.draw(layer.info(), millis, sink));
            } else if (!isBlankIn(tiles, area)) {
                cells = cells == null ? new CellDrawing(this, sink) : cells;
                cells.draw(tiles, area);
            }
        }
    }

    private static Scene whole(TileMap map, Sprites sprites, Scenery scenery) {
        List<Layer> shown = map.effectiveLayers().stream()
                .filter(layer -> layer.info().visible() && !(layer instanceof GroupLayer))
                .toList();
        return new Scene(map, sprites, scenery, shown, Optional.empty(), 0);
    }
}
