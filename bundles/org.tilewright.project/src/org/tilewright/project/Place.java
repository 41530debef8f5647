package org.tilewright.project;

import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.TileRect;

/**
 * Where something is in a file.
 *
 * @param text in the user's words, without the cell
 * @param layerId 0 if it does not apply; likewise {@code objectId}
 * @param cells empty if they do not apply
 */
public record Place(String text, int layerId, int objectId, TileRect cells) {
    public static final Place WHOLE = of("");

    public static Place of(String text) {
        return new Place(text, 0, 0, TileRect.NONE);
    }

    public static Place of(Layer layer) {
        return new Place(named("Layer", layer.name()), layer.id(), 0, TileRect.NONE);
    }

    public static Place of(Layer layer, MapObject object) {
        return new Place(
                named(object.id() > 0 ? "Object " + object.id() : "Object", object.name()),
                layer.id(),
                object.id(),
                TileRect.NONE);
    }

    public Place at(int column, int row) {
        return new Place(text, layerId, objectId, new TileRect(column, row, 1, 1));
    }

    /** A part of it, as in: property "key". {@code name} may be empty. */
    public Place within(String part, String name) {
        return new Place(
                (text.isEmpty() ? Character.toUpperCase(part.charAt(0)) + part.substring(1) : text + ", " + part)
                        + named("", name),
                layerId,
                objectId,
                cells);
    }

    /** With the cell. */
    @Override
    public String toString() {
        return cells.isEmpty() ? text : text + ", cell " + cells.x() + "," + cells.y();
    }

    private static String named(String what, String name) {
        return name.isEmpty() ? what : what + " \"" + name + "\"";
    }
}
