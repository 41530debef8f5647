package org.tilewright.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A whole map. Cells name tilesets by slot, so they survive adding and reordering tilesets.
 *
 * @param templates those that its objects are instances of and that could be read, by absolute path
 * @param layers from bottom to top
 */
public record TileMap(
        Grid grid, MapInfo info, List<TilesetSlot> tilesets, Map<Path, Template> templates, List<Layer> layers)
        implements Asset {
    public TileMap {
        tilesets = List.copyOf(tilesets);
        templates = Map.copyOf(templates);
        layers = List.copyOf(layers);
    }

    public TileMap(Grid grid, List<TilesetSlot> tilesets, List<Layer> layers) {
        this(grid, MapInfo.USUAL, tilesets, Map.of(), layers);
    }

    /** Not API. */
    public TileMap withInfo(MapInfo newInfo) {
        return new TileMap(grid, newInfo, tilesets, templates, layers);
    }

    public TileMap withTilesets(List<TilesetSlot> newTilesets) {
        return new TileMap(grid, info, newTilesets, templates, layers);
    }

    /** A copy that knows the template in this file. Not API. */
    public TileMap withTemplate(Path file, Template template) {
        Map<Path, Template> all = new HashMap<>(templates);
        all.put(file, template);
        return new TileMap(grid, info, tilesets, all, layers);
    }

    /** A copy with every embedded tileset changed. Not API. */
    public TileMap withEmbeddedTilesets(UnaryOperator<Tileset> change) {
        return withTilesets(tilesets.stream()
                .map(slot -> slot.link() == null
                        ? new TilesetSlot(slot.slot(), change.apply(slot.tileset()), null, slot.firstGid())
                        : slot)
                .toList());
    }

    /** A copy with every layer changed, each group after its members. */
    public TileMap withEachLayer(UnaryOperator<Layer> change) {
        return withLayers(changeAll(layers, change));
    }

    /** All but the cells, for seeing whether anything else has changed. Not API. */
    public TileMap withoutCells() {
        return withEachLayer(layer -> layer instanceof TileLayer tiles
                ? tiles.withCells(CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE))
                : layer);
    }

    /** Null if the object is no instance, or its template could not be read. */
    public @Nullable Template templateOf(MapObject object) {
        return object.instance() == null
                ? null
                : templates.get(object.instance().template().path());
    }

    public TileMap withLayers(List<Layer> newLayers) {
        return new TileMap(grid, info, tilesets, templates, newLayers);
    }

    /** Every layer from bottom to top, each group just before its members. */
    public List<Layer> allLayers() {
        List<Layer> all = new ArrayList<>();
        collect(layers, null, false, all);
        return all;
    }

    /** As {@link #allLayers}, but each layer's info has its groups' values applied. */
    public List<Layer> effectiveLayers() {
        List<Layer> all = new ArrayList<>();
        collect(layers, null, true, all);
        return all;
    }

    /** The tile layers among {@link #allLayers}. */
    public List<TileLayer> tileLayers() {
        return allLayers().stream()
                .filter(TileLayer.class::isInstance)
                .map(TileLayer.class::cast)
                .toList();
    }

    /** The layer with this id, found without allocating; an unknown id is an error. */
    public Layer layer(int id) {
        Layer layer = find(layers, id);
        if (layer == null) {
            throw new IllegalArgumentException("The map has no layer with id " + id);
        }
        return layer;
    }

    public Optional<Layer> findLayer(int id) {
        return Optional.ofNullable(find(layers, id));
    }

    /** The lowest id that a new layer may have. */
    public int nextLayerId() {
        return Math.max(
                info.nextLayerId(),
                allLayers().stream().mapToInt(Layer::id).max().orElse(0) + 1);
    }

    /** As {@link #layer}; any other kind of layer is an error too. */
    public TileLayer tileLayer(int id) {
        if (layer(id) instanceof TileLayer tiles) {
            return tiles;
        }
        throw new IllegalArgumentException("Layer \"" + layer(id).name() + "\" is not a tile layer");
    }

    public @Nullable Tileset tileset(int slot) {
        for (int i = 0; i < tilesets.size(); i++) {
            if (tilesets.get(i).slot() == slot) {
                return tilesets.get(i).tileset();
            }
        }
        return null;
    }

    /** Whether {@code cell} is empty or names a tile of one of this map's tilesets. Not API. */
    public boolean accepts(long cell) {
        Tileset tileset = tileset(Cell.slot(cell));
        return cell == Cell.EMPTY || (tileset != null && tileset.tiles().contains(Cell.tileId(cell)));
    }

    /** A copy in which {@code replacement} takes the place of the layer with its id. */
    public TileMap with(Layer replacement) {
        return withLayers(replace(layers, layer(replacement.id()), replacement));
    }

    public TileMap withVisible(int layerId, boolean visible) {
        return with(layer(layerId).withInfo(layer(layerId).info().withVisible(visible)));
    }

    private static List<Layer> changeAll(List<Layer> stack, UnaryOperator<Layer> change) {
        return stack.stream()
                .map(layer -> layer instanceof GroupLayer group
                        ? new GroupLayer(group.info(), changeAll(group.layers(), change))
                        : layer)
                .map(change)
                .toList();
    }

    private static List<Layer> replace(List<Layer> stack, Layer old, Layer replacement) {
        List<Layer> replaced = new ArrayList<>(stack.size());
        for (Layer layer : stack) {
            if (layer.id() == old.id()) {
                replaced.add(replacement);
            } else if (layer instanceof GroupLayer group && find(group.layers(), old.id()) != null) {
                replaced.add(new GroupLayer(group.info(), replace(group.layers(), old, replacement)));
            } else {
                replaced.add(layer);
            }
        }
        return replaced;
    }

    private static @Nullable Layer find(List<Layer> stack, int id) {
        for (int i = 0; i < stack.size(); i++) {
            Layer layer = stack.get(i);
            if (layer.id() == id) {
                return layer;
            }
            Layer member = layer instanceof GroupLayer group ? find(group.layers(), id) : null;
            if (member != null) {
                return member;
            }
        }
        return null;
    }

    private static void collect(List<Layer> stack, @Nullable LayerInfo parent, boolean inherit, List<Layer> all) {
        for (Layer own : stack) {
            Layer layer = inherit && parent != null ? own.withInfo(own.info().within(parent)) : own;
            all.add(layer);
            if (layer instanceof GroupLayer group) {
                collect(group.layers(), group.info(), inherit, all);
            }
        }
    }
}
