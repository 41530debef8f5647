package org.tilewright.documents;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.accelerator.Owner;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;

/** A template file that is open for editing, as the only object of a small map. Not API. */
public final class TemplateDocument extends AssetDocument<Template> {
    /** Of the object, in the accelerator's map. */
    public static final int OBJECT = 1;

    private static final int LAYER = 1;
    private static final int CELL = 16;
    private static final int MOST_CELLS_AROUND = 1024;

    TemplateDocument(AssetFiles files, Path file, Owner owner) throws ProblemException {
        super(files, file, AssetKind.TEMPLATE, Template.class, owner, TemplateDocument::holding);
        accelerator().onChange(change -> publish(heldIn(accelerator().map())));
    }

    /** Refuses, in the user's words, a map that would be no template. */
    public static void requireTemplate(TileMap map) {
        if (map.layers().size() != 1
                || !objectsOf(map).stream().map(MapObject::id).toList().equals(List.of(OBJECT))) {
            throw new IllegalArgumentException("A template is always one object");
        }
    }

    @Override
    public void edit(String name, UnaryOperator<Template> change) {
        Template next = change.apply(asset());
        Template stored = asset();
        // What the map does not hold has to be in place before the map changes.
        publish(next);
        if (!next.equals(stored)) {
            accelerator().begin(name).change(map -> holding(next)).commit();
        }
    }

    /** The object's id and place mean nothing in a template, and stay as the file has them. */
    private Template heldIn(TileMap map) {
        MapObject stored = asset().object();
        MapObject edited = objectsOf(map).get(0);
        return new Template(
                edited.withId(stored.id())
                        .withPose(edited.pose()
                                .at(stored.pose().x(), stored.pose().y())),
                map.tilesets().stream().findFirst().orElse(null));
    }

    private static List<MapObject> objectsOf(TileMap map) {
        return map.layers().get(0) instanceof ObjectLayer layer ? layer.objects() : List.of();
    }

    /** The object's place is the map's middle, with room for it to turn. */
    private static TileMap holding(Template template) {
        MapObject object = template.object();
        double reach = object.shape() instanceof Shape.Outline outline
                ? outline.vertices().stream()
                        .mapToDouble(vertex -> Math.hypot(vertex.x(), vertex.y()))
                        .max()
                        .orElse(0)
                : Math.hypot(object.pose().width(), object.pose().height());
        int around = (int) Math.min(MOST_CELLS_AROUND, reach / CELL + 2);
        MapObject placed = object.withId(OBJECT).withPose(object.pose().at(around * CELL, around * CELL));
        return new TileMap(
                Grid.orthogonal(2 * around, 2 * around, CELL, CELL),
                Stream.ofNullable(template.tileset()).toList(),
                List.of(new ObjectLayer(LayerInfo.named(LAYER, "Template"), List.of(placed))));
    }
}
