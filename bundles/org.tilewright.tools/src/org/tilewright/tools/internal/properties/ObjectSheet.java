package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.TemplateDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.MapObject;
import org.tilewright.model.MapObject.Trait;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Inheritance;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.ObjectEdits;

/** The properties of objects. What only some shapes have is shown if all the objects have it. */
public final class ObjectSheet {
    /** The label of the row with a text object's words. */
    public static final String TEXT = "Text";

    private final EditSession session;
    private final Set<Integer> ids;
    private final TileMap map;
    /** As the map has them. */
    private final Things<MapObject> own;
    /** With their templates' values. */
    private final Things<MapObject> shown;

    private final Map<Trait, Origin> origins = new EnumMap<>(Trait.class);

    private ObjectSheet(EditSession session, Set<Integer> ids) {
        this.session = session;
        this.ids = ids;
        map = session.map();
        own = new Things<>(
                ObjectEdits.find(map, ids),
                (step, change) -> edit(step, edit -> ObjectEdits.changeOwn(edit, ids, change)));
        shown = new Things<>(
                own.all().stream().map(Detaching.forObjectsOf(map)::detach).toList(),
                (step, change) -> edit(step, edit -> ObjectEdits.change(edit, ids, change)));
    }

    /** The map must have one of the objects at least. Changes are refused while any of them is in a locked layer. */
    public static PropertySheet of(EditSession session, Set<Integer> ids, Surroundings around) {
        return new ObjectSheet(session, ids).sheet(around);
    }

    /** As {@link #of}, without what only an object in a map has. */
    static PropertySheet ofTemplate(EditSession session, Surroundings around) {
        List<Row> rows = new ArrayList<>(
                of(session, Set.of(TemplateDocument.OBJECT), around).rows());
        List.of("X", "Y")
                .forEach(label -> rows.stream()
                        .filter(row -> row.label().equals(label))
                        .findFirst()
                        .ifPresent(rows::remove));
        return new PropertySheet("Template", rows, around);
    }

    private PropertySheet sheet(Surroundings around) {
        CustomRows<MapObject> custom = new CustomRows<>(around, own, this::lineageOf, MapObject::withCustom);
        Attributes<MapObject> rows = new Attributes<>(shown);
        if (own.all().stream().anyMatch(object -> object.instance() != null)) {
            rows.add(new Row("Template", Row.Editor.NONE)
                    .showing(own.shared(object -> object.instance() == null
                            ? ""
                            : object.instance()
                                            .template()
                                            .seenFrom(around.folder())
                                            .text()
                                    + (map.templateOf(object) == null ? " (missing)" : ""))));
        }
        as(Trait.NAME, rows.text("Name", Row.Editor.LINE, MapObject::name, MapObject::withName));
        rows.add(custom.classRow("object"));
        if (all(object -> object.shape() instanceof Shape.Text)) {
            TextRows.of(
                            shown.parts(object -> (Shape.Text) object.shape(), MapObject::withShape),
                            row -> as(Trait.SHAPE, row))
                    .forEach(rows::add);
        }
        as(Trait.VISIBLE, rows.check("Visible", MapObject::visible, MapObject::withVisible));
        poseRows().forEach(rows::add);
        as(Trait.OPACITY, rows.percent("Opacity", MapObject::opacity, MapObject::withOpacity));
        if (all(object -> object.tile() != Cell.EMPTY)) {
            addFlip(rows, "Flip X", Cell.FLIP_HORIZONTAL).noted("Left and right change places");
            addFlip(rows, "Flip Y", Cell.FLIP_VERTICAL).noted("Top and bottom change places");
        }
        int id = own.all().get(0).id();
        return PropertySheet.of(
                own.all().size() > 1 ? Texts.counted(own.all().size(), "object") : id > 0 ? "Object " + id : "Object",
                rows.rows(),
                custom);
    }

    private List<Row> poseRows() {
        Attributes<MapObject.Pose> rows = new Attributes<>(shown.parts(MapObject::pose, MapObject::withPose));
        rows.decimal("X", MapObject.Pose::x, (pose, x) -> pose.at(x, pose.y()));
        rows.decimal("Y", MapObject.Pose::y, (pose, y) -> pose.at(pose.x(), y));
        if (all(object -> object.shape() != Shape.Plain.POINT && !(object.shape() instanceof Shape.Outline))) {
            as(
                    Trait.SIZE,
                    rows.decimal("Width", 0, MapObject.Pose::width, (pose, width) -> pose.sized(width, pose.height())));
            as(
                    Trait.SIZE,
                    rows.decimal(
                            "Height", 0, MapObject.Pose::height, (pose, height) -> pose.sized(pose.width(), height)));
        }
        Row rotation = as(Trait.ROTATION, rows.decimal("Rotation", MapObject.Pose::rotation, MapObject.Pose::turnedTo));
        rotation.displayedAs(rotation.text() + "°");
        if (all(object -> object.shape() instanceof Shape.Outline)) {
            as(
                    Trait.SHAPE,
                    rows.add(new Row("Points", Row.Editor.NONE)
                            .showing(shown.shared(object -> String.valueOf(
                                    ((Shape.Outline) object.shape()).vertices().size())))));
        }
        return rows.rows();
    }

    private Row addFlip(Attributes<MapObject> rows, String label, long flag) {
        return as(
                Trait.TILE,
                rows.check(
                        label,
                        object -> (object.tile() & flag) != 0,
                        (object, on) -> object.withTile(on ? object.tile() | flag : object.tile() & ~flag)));
    }

    private boolean all(Predicate<MapObject> test) {
        return shown.all().stream().allMatch(test);
    }

    /** Marks a row as one that an instance inherits or overrides with this trait. */
    private Row as(Trait trait, Row row) {
        row.from(origins.computeIfAbsent(
                trait,
                unused -> Origin.ofAll(
                        own.all().stream().map(object -> Origin.of(object.owns(trait), templateNameOf(object))))));
        return row.origin().kind() == Origin.Kind.OVERRIDE
                ? row.allowing(Row.Deed.RESET, () -> own.change("Reset Override", object -> reset(object, trait)))
                : row;
    }

    private MapObject reset(MapObject object, Trait trait) {
        MapObject.Instance instance = object.instance();
        if (instance == null || map.templateOf(object) == null) {
            return object;
        }
        Set<Trait> kept = new HashSet<>(instance.overrides());
        kept.remove(trait);
        return (trait == Trait.TILE ? object.withTile(Cell.EMPTY) : object)
                .withInstance(new MapObject.Instance(instance.template(), kept));
    }

    private Optional<String> templateNameOf(MapObject object) {
        return Optional.ofNullable(object.instance())
                .filter(instance -> map.templateOf(object) != null)
                .map(instance -> "template " + instance.template().path().getFileName());
    }

    private Lineage lineageOf(MapObject object) {
        List<Given<CustomData>> given = new ArrayList<>();
        Template template = map.templateOf(object);
        if (template != null) {
            given.add(new Given<>(
                    templateNameOf(object).orElseThrow(), template.object().custom()));
        }
        CustomData tile = Inheritance.fromTile(object, map);
        if (!tile.equals(CustomData.NONE)) {
            long cell = template == null || object.owns(Trait.TILE)
                    ? object.tile()
                    : template.object().tile();
            given.add(new Given<>("tile " + Cell.tileId(cell), tile));
        }
        return new Lineage(object.custom(), given);
    }

    private void edit(String step, Consumer<Transaction> change) {
        requireUnlocked(session.map());
        session.edit(step, edit -> {
            requireUnlocked(edit.preview());
            change.accept(edit);
        });
    }

    private void requireUnlocked(TileMap now) {
        for (ObjectLayer layer : ObjectEdits.layersHolding(now, ids)) {
            if (layer.info().locked()) {
                throw new IllegalArgumentException("Layer \"" + layer.name() + "\" is locked");
            }
        }
    }
}
