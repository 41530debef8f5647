package org.tilewright.formats.tiled.internal.read;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;

/** Reads the objects of one map, template or tile, among which ids are unique. */
final class ObjectReader {

    private final Reading reading;
    private final Looks looks;
    private final GidTable gids;
    private final Ids ids = new Ids();

    ObjectReader(Reading reading, GidTable gids) {
        this.reading = reading;
        this.gids = gids;
        looks = reading.looks();
    }

    Ids ids() {
        return ids;
    }

    ObjectLayer readLayer(Element layer, LayerInfo info) throws ProblemException {
        List<MapObject> objects = new ArrayList<>();
        for (Element object : layer.children("object")) {
            objects.add(read(object));
        }
        return new ObjectLayer(
                info,
                objects,
                looks.colour(layer.get("color"), 0),
                looks.is(layer.get("draworder"), "index", "topdown"));
    }

    MapObject read(Element object) throws ProblemException {
        MapObject.Pose pose = new MapObject.Pose(
                object.get("x").number(0),
                object.get("y").number(0),
                object.get("width").number(0),
                object.get("height").number(0),
                object.get("rotation").number(0));
        Element shape = object.child("ellipse", "point", "capsule", "polygon", "polyline", "text");
        Field template = object.get("template");
        return new MapObject(
                ids.of(object),
                object.get("name").text(),
                pose,
                shape == null ? Shape.Plain.RECTANGLE : shapeOf(shape),
                tileOf(object),
                looks.opacity(object.get("opacity")),
                looks.flag(object.get("visible"), true),
                reading.typedCustomOf(object),
                template.isSet()
                        ? new MapObject.Instance(template.validLink(), overridesOf(object, pose, shape != null))
                        : null);
    }

    private long tileOf(Element object) throws ProblemException {
        try {
            return gids.cellOf(object.get("gid").gid());
        } catch (IllegalArgumentException unknownTile) {
            throw object.error(String.valueOf(unknownTile.getMessage()));
        }
    }

    private static Set<MapObject.Trait> overridesOf(Element object, MapObject.Pose pose, boolean hasShape) {
        return EnumSet.allOf(MapObject.Trait.class).stream()
                .filter(trait -> switch (trait) {
                    case SIZE -> pose.width() > 0 && pose.height() > 0;
                    case SHAPE -> hasShape;
                    case TILE -> object.get("gid").isSet();
                    case NAME, ROTATION, OPACITY, VISIBLE ->
                        object.get(Spelling.word(trait)).isSet();
                })
                .collect(Collectors.toSet());
    }

    private Shape shapeOf(Element shape) throws ProblemException {
        return switch (shape.name()) {
            case "ellipse" -> Shape.Plain.ELLIPSE;
            case "point" -> Shape.Plain.POINT;
            case "capsule" -> Shape.Plain.CAPSULE;
            case "text" -> textOf(shape);
            default ->
                new Shape.Outline(verticesOf(shape.get("points")), shape.name().equals("polygon"));
        };
    }

    private static List<Shape.Vertex> verticesOf(Field points) throws ProblemException {
        List<Shape.Vertex> vertices = new ArrayList<>();
        for (String point :
                points.text().isBlank() ? new String[0] : points.text().strip().split("\\s+", -1)) {
            int comma = point.indexOf(',');
            double x = Spelling.parseNumber(point.substring(0, Math.max(0, comma)));
            double y = Spelling.parseNumber(point.substring(comma + 1));
            if (Double.isNaN(x) || Double.isNaN(y)) {
                throw new Field(points.owner(), points.name(), point, points.line()).bad("pairs such as 1.5,2");
            }
            vertices.add(new Shape.Vertex(x, y));
        }
        return vertices;
    }

    private Shape.Text textOf(Element text) {
        return new Shape.Text(
                text.content(),
                text.get("fontfamily").text(Shape.Text.USUAL_FONT),
                looks.integer(text.get("pixelsize"), Shape.Text.USUAL_SIZE),
                looks.colour(text.get("color"), Shape.Text.USUAL_COLOUR),
                EnumSet.allOf(Shape.TextStyle.class).stream()
                        .filter(style -> looks.flag(text.get(Spelling.word(style)), style == Shape.TextStyle.KERNING))
                        .collect(Collectors.toSet()),
                looks.choice(text.get("halign"), Shape.Across.LEFT),
                looks.choice(text.get("valign"), Shape.Down.TOP));
    }
}
