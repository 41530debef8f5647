package org.tilewright.tools.internal.objects;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;

/** A template and its file. */
public record ChosenTemplate(Path file, Template template) {
    /** Empty unless the object is an instance whose template could be read. */
    static Optional<ChosenTemplate> of(MapObject object, TileMap map) {
        return Optional.ofNullable(map.templateOf(object))
                .map(template -> new ChosenTemplate(
                        Objects.requireNonNull(object.instance()).template().path(), template));
    }

    /** It overrides nothing, and has no id yet. */
    MapObject instanceAt(double x, double y) {
        return MapObject.of(new MapObject.Pose(x, y, 0, 0, 0), Shape.Plain.RECTANGLE, Cell.EMPTY)
                .withInstance(new MapObject.Instance(Link.to(file), Set.of()));
    }

    /** A map that knows the template already has its latest version. */
    void addTo(Transaction edit) {
        if (!edit.preview().templates().containsKey(file)) {
            edit.change(map -> map.withTemplate(file, template));
        }
    }
}
