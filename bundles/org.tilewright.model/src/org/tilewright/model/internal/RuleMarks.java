package org.tilewright.model.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;

/** The custom properties by which a map's layers and tiles take part in live rules. Tiled keeps them as any others. */
public final class RuleMarks {
    /** On a layer of values: the file of its rules. */
    public static final String RULES = "tilewright.rules";

    public static final String SEED = "tilewright.seed";
    /** On a layer of values: the optional groups that run, a name to a line. */
    public static final String GROUPS = "tilewright.groups";
    /** On a layer of values: how many cells of the map one cell of its rules is wide and high. */
    public static final String STEP = "tilewright.step";
    /** On a layer that rules draw on: the name of their output. */
    public static final String OUTPUT = "tilewright.output";
    /** On a layer of imported tiles that rules cannot draw, but clear where they run: the name of their output. */
    public static final String REPLACED_BY = "tilewright.replacedBy";
    /** On a layer that marks the cells which were painted by hand: the name of their output. */
    public static final String PINS = "tilewright.pins";
    /** On a tile: the value that it stands for. */
    public static final String VALUE = "value";
    /** On such a tile too, which tells it from a game's own with a property called value. */
    public static final String COLOUR = "color";

    private RuleMarks() {}

    /** Present for a layer of values. */
    public static Optional<Path> rulesOf(Layer layer) {
        return layer instanceof TileLayer
                        && layer.info().custom().properties().byName().get(RULES) instanceof PropertyValue.FileLink file
                        && !file.link().text().isEmpty()
                ? Links.pathOf(file.link())
                : Optional.empty();
    }

    public static boolean isOutput(Layer layer) {
        return !textOf(layer.info().custom(), OUTPUT).isEmpty();
    }

    /** "" if it has no such property. */
    public static String textOf(CustomData custom, String name) {
        return custom.properties().byName().get(name) instanceof PropertyValue.Scalar scalar ? scalar.text() : "";
    }

    /** 0 for the empty cell, and for a tile that stands for no value. */
    public static int valueOf(TileMap map, long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        return tileset == null ? 0 : valueOf(tileset.infoOf(Cell.tileId(cell)));
    }

    public static int valueOf(TileInfo tile) {
        String text = textOf(tile.custom(), VALUE);
        return !textOf(tile.custom(), COLOUR).isEmpty() && text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    }

    /** For a copy of a layer, which rules must not take for one of theirs. */
    public static CustomData unmarked(CustomData custom) {
        Map<String, PropertyValue> kept =
                new LinkedHashMap<>(custom.properties().byName());
        kept.keySet().removeAll(List.of(RULES, OUTPUT, REPLACED_BY, PINS));
        return new CustomData(custom.className(), new PropertySet(kept));
    }

    public static LayerInfo marked(LayerInfo layer, String name, PropertyValue value) {
        return layer.withCustom(new CustomData(
                layer.custom().className(), layer.custom().properties().with(name, value)));
    }

    public static LayerInfo marked(LayerInfo layer, String name, String text) {
        return marked(layer, name, new PropertyValue.Scalar(PropertyValue.Kind.STRING, text));
    }
}
