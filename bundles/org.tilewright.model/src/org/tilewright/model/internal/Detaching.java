package org.tilewright.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Gives instances their templates' values, so that they name no template. Those whose template is missing stay. */
public final class Detaching {
    private final TileMap map;
    private final List<TilesetSlot> tilesets;

    private Detaching(TileMap map) {
        this.map = map;
        tilesets = new ArrayList<>(map.tilesets());
    }

    /** For one object at a time. Its {@link #tilesets} are complete from the start, so any thread may use it. */
    public static Detaching forObjectsOf(TileMap map) {
        Detaching detaching = new Detaching(map);
        new TreeMap<>(map.templates())
                .values().stream()
                        .map(Template::tileset)
                        .filter(Objects::nonNull)
                        .forEach(detaching::slotFor);
        return detaching;
    }

    /** The map's, and then those that only its templates have. */
    public List<TilesetSlot> tilesets() {
        return List.copyOf(tilesets);
    }

    /** The map gains the tilesets that its templates need. External tilesets stay as their files have them. */
    public static TileMap of(TileMap map) {
        Detaching detaching = new Detaching(map);
        return map.withEachLayer(detaching::detach)
                .withTilesets(detaching.tilesets)
                .withEmbeddedTilesets(Detaching::of);
    }

    /** For the collision shapes of its tiles. */
    public static Tileset of(Tileset tileset) {
        return tileset.withEachShape(shape -> {
            Template template = tileset.templateOf(shape);
            return template == null ? shape : shape.detachedFrom(template.object(), Cell.EMPTY);
        });
    }

    private Layer detach(Layer layer) {
        return layer instanceof ObjectLayer objects
                ? objects.withObjects(
                        objects.objects().stream().map(this::detach).toList())
                : layer;
    }

    /** Its tile is of one of the {@link #tilesets}. */
    public MapObject detach(MapObject object) {
        Template template = map.templateOf(object);
        if (template == null) {
            return object;
        }
        long tile = template.object().tile();
        if (tile != Cell.EMPTY && template.tileset() != null && !object.owns(MapObject.Trait.TILE)) {
            tile = Cell.inSlot(slotFor(template.tileset()), tile);
        }
        return object.detachedFrom(template.object(), tile);
    }

    /** Adds a template's tileset unless the map has it, linked or embedded. */
    private int slotFor(TilesetSlot wanted) {
        for (TilesetSlot slot : tilesets) {
            boolean same = (slot.link() != null && wanted.link() != null)
                    ? slot.link().path().equals(wanted.link().path())
                    : slot.tileset().equals(wanted.tileset());
            if (same) {
                return slot.slot();
            }
        }
        int slot = tilesets.stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1;
        tilesets.add(new TilesetSlot(slot, wanted.tileset(), wanted.link(), 0));
        return slot;
    }
}
