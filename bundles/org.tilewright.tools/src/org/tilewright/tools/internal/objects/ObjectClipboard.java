package org.tilewright.tools.internal.objects;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Progress;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.ObjectPlaces;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** Cut, copy and paste of objects, between all open maps. Tilesets and templates come along. */
@Component(service = ObjectClipboard.class)
public final class ObjectClipboard {
    private final LastCopy last;

    @Activate
    public ObjectClipboard(@Reference LastCopy last) {
        this.last = last;
    }

    public void copy(EditSession session) {
        session.edit("Copy", edit -> hold(session, session.objects().ids()));
    }

    public void cut(EditSession session) {
        session.edit("Cut", edit -> {
            Set<Integer> ids =
                    ObjectEdits.unlocked(edit.preview(), session.objects().ids());
            hold(session, ids);
            ObjectEdits.remove(edit, ids);
            session.objects().select(edit, Set.of());
        });
    }

    /** Centred on the pointer, or on the view if the pointer is elsewhere. {@code inPlace} keeps their places instead. */
    public void paste(EditSession session, boolean inPlace) {
        session.edit(inPlace ? "Paste in Place" : "Paste", edit -> {
            Held copied = last.as(Held.class);
            DrawingTool.refusalOfLayer(session).ifPresent(refusal -> {
                throw new IllegalArgumentException(refusal);
            });
            PixelPoint step = inPlace ? new PixelPoint(0, 0) : stepFor(session, copied);
            Set<Integer> ids = Set.copyOf(ObjectEdits.idsOf(copied.objects));
            List<MapObject> objects = copied.objects.stream()
                    .map(object -> ObjectPlaces.moved(brought(edit, object, copied.map), step))
                    .map(object -> session.accelerator().equals(copied.origin.get())
                            ? object
                            : withReferencesAmong(ids, object))
                    .toList();
            DrawingTool.adding(session, unused -> {}, objects).addTo(edit, Progress.IGNORED);
        });
    }

    private void hold(EditSession session, Set<Integer> ids) {
        Sight sight = session.easel().sight();
        PixelRect box = sight.find(ids).stream()
                .map(seen -> seen.object().bounds())
                .reduce(PixelRect::union)
                .orElseThrow(() -> new IllegalArgumentException("No object is selected"));
        last.hold(
                new Held(
                        new WeakReference<>(session.accelerator()),
                        session.map().withLayers(List.of()),
                        ObjectEdits.find(session.map(), ids),
                        Axes.ofObjectsOn(sight.grid()).ownOf(box.centre())),
                "Objects were copied: choose an object layer for them");
    }

    /** In another map, the id of an object that was left behind would mean some other object. */
    private static MapObject withReferencesAmong(Set<Integer> ids, MapObject object) {
        return object.withCustom(NestedValues.changed(
                object.custom(),
                value -> NestedValues.objectIdOf(value)
                                .filter(id -> id != 0 && !ids.contains(id))
                                .isPresent()
                        ? new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, "0", value.customType())
                        : value));
    }

    private static PixelPoint stepFor(EditSession session, Held copied) {
        PixelPoint target = session.pointer().isPresent()
                ? session.place()
                : session.easel().sight().camera().centre();
        MapObject.Pose first = copied.objects.get(0).pose();
        return session.easel()
                .snapping()
                .stepNear(
                        new PixelPoint(first.x(), first.y()),
                        DrawingTool.placesOf(session).ownOf(target).minus(copied.centre),
                        session.map().grid());
    }

    /** Gives the map what the object needs from {@code source}. */
    public static MapObject brought(Transaction edit, MapObject object, TileMap source) {
        Template template = source.templateOf(object);
        if (template != null && edit.preview().templateOf(object) == null) {
            Path file = Objects.requireNonNull(object.instance()).template().path();
            edit.change(map -> map.withTemplate(file, template));
        }
        return MapTilesets.find(source, Cell.slot(object.tile()))
                .map(wanted -> object.withTile(Cell.inSlot(MapTilesets.adopt(edit, wanted), object.tile())))
                .orElse(object);
    }

    /** {@code map} has no layers, and {@code centre} is as objects measure places. */
    private record Held(WeakReference<Accelerator> origin, TileMap map, List<MapObject> objects, PixelPoint centre) {}
}
