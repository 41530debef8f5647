package org.tilewright.tools.internal.objects;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.Ids;
import org.tilewright.tools.internal.maps.LayerKind;
import org.tilewright.tools.internal.maps.LayerStack;
import org.tilewright.tools.internal.maps.NewLayer;

/** The commands that select objects, or add and remove the selected ones. Those in locked layers are left alone. */
public record ObjectCommands(EditSession session) {
    /** The visible ones of the selected layers, and of those in selected groups. */
    public void selectAll() {
        session.objects().select(selectable().toList());
    }

    public void selectNone() {
        if (editsPoints()) {
            session.easel().setCorners(Set.of());
        } else {
            session.objects().select(Set.of());
        }
    }

    public void invert() {
        session.objects()
                .select(selectable()
                        .filter(id -> !session.objects().ids().contains(id))
                        .toList());
    }

    /** While points are chosen, it deletes those. */
    public void delete() {
        if (editsPoints()) {
            deletePoints();
        } else {
            edit("Delete", (edit, ids) -> {
                ObjectEdits.remove(edit, ids);
                session.objects().select(edit, Set.of());
            });
        }
    }

    /** The copies lie on their originals, and are selected. */
    public void duplicate() {
        edit("Duplicate", (edit, ids) -> {
            TileMap before = edit.preview();
            List<MapObject> originals = ObjectEdits.find(before, ids);
            Ids fresh = new Ids(before);
            List<MapObject> copies = fresh.copiesOf(originals);
            Iterator<MapObject> next = copies.iterator();
            TileMap after = before;
            for (ObjectLayer layer : ObjectEdits.layersHolding(before, ids)) {
                after = ObjectEdits.appended(
                        after,
                        layer.id(),
                        layer.objects().stream()
                                .filter(object -> ids.contains(object.id()))
                                .map(object -> next.next())
                                .toList());
            }
            TileMap result = fresh.notedIn(after);
            edit.change(map -> result);
            session.objects().select(edit, ObjectEdits.idsOf(copies));
        });
    }

    /** Copies or moves them to a new layer over all others, which has the offset and parallax of the highest that they come from. */
    public void toNewLayer(boolean cut) {
        Set<Integer> ids = session.objects().ids();
        session.edit(cut ? "Layer via Cut" : "Layer via Copy", edit -> {
            Set<Integer> taken = ObjectEdits.unlocked(edit.preview(), ids);
            LayerInfo from = ObjectEdits.layersHolding(edit.preview(), taken).stream()
                    .map(Layer::info)
                    .reduce((lower, upper) -> upper)
                    .orElse(LayerInfo.named(0, ""));
            int layerId = NewLayer.onTop(
                    edit,
                    LayerKind.OBJECT,
                    info -> info.withOffset(from.offsetX(), from.offsetY())
                            .withParallax(from.parallaxX(), from.parallaxY()));
            if (cut) {
                ObjectEdits.moveToLayer(edit, taken, layerId);
            }
            session.objects()
                    .select(
                            edit,
                            cut ? taken : ObjectEdits.add(edit, layerId, ObjectEdits.find(edit.preview(), taken)));
        });
    }

    /** Of one object, whether or not it is selected. */
    public void setVisible(int id, boolean visible) {
        session.edit(
                visible ? "Show Object" : "Hide Object",
                edit -> ObjectEdits.change(
                        edit, ObjectEdits.unlocked(edit.preview(), Set.of(id)), object -> object.withVisible(visible)));
    }

    public void moveToLayer(int layerId) {
        edit("Move", " to Layer", (edit, ids) -> {
            ObjectEdits.layersOf(edit.preview()).stream()
                    .filter(layer -> layer.id() == layerId && layer.info().locked())
                    .forEach(layer -> {
                        throw new IllegalArgumentException("Layer \"" + layer.name() + "\" is locked");
                    });
            ObjectEdits.moveToLayer(edit, ids, layerId);
            session.objects().select(edit, ids);
        });
    }

    /** Within each layer's list. Returns whether that shows, which it does not in a layer that is drawn from the top down. */
    public boolean restack(Stacking way) {
        edit(
                way.verb,
                way.ending,
                (edit, ids) -> edit.change(map -> ObjectEdits.withLists(map, ids, objects -> way.apply(objects, ids))));
        return ObjectEdits.layersHolding(session.map(), session.objects().ids()).stream()
                .allMatch(ObjectLayer::drawnInOrder);
    }

    /** Turns polygons into polylines, and polylines into polygons. */
    public void openOrClose() {
        edit(
                "Open or Close",
                (edit, ids) -> ObjectEdits.change(
                        edit,
                        ids,
                        object -> object.shape() instanceof Shape.Outline outline
                                        && outline.vertices().size() > 2
                                ? object.withShape(new Shape.Outline(outline.vertices(), !outline.closed()))
                                : object));
    }

    private boolean editsPoints() {
        return session.tool().orElse(null) instanceof EditPointsTool
                && !session.easel().corners().isEmpty();
    }

    private void deletePoints() {
        Set<Easel.Corner> corners = session.easel().corners();
        session.edit(corners.size() == 1 ? "Delete Point" : "Delete Points", edit -> {
            ObjectEdits.change(
                    edit,
                    ObjectEdits.unlocked(edit.preview(), session.objects().ids()),
                    object -> withoutPoints(object, corners));
            edit.alongside(
                    () -> session.easel().setCorners(Set.of()),
                    () -> session.easel().setCorners(corners));
        });
    }

    /** A polygon of two points is a polyline. */
    private static MapObject withoutPoints(MapObject object, Set<Easel.Corner> corners) {
        if (!(object.shape() instanceof Shape.Outline outline)) {
            return object;
        }
        List<Shape.Vertex> kept = IntStream.range(0, outline.vertices().size())
                .filter(i -> !corners.contains(new Easel.Corner(object.id(), i)))
                .mapToObj(outline.vertices()::get)
                .toList();
        if (kept.size() == outline.vertices().size()) {
            return object;
        }
        if (kept.size() < 2) {
            throw new IllegalArgumentException("A line needs two points. Press Esc, then Del, to delete all of it.");
        }
        return object.withShape(new Shape.Outline(kept, outline.closed() && kept.size() > 2));
    }

    private Stream<Integer> selectable() {
        Set<Integer> layers = LayerStack.withMembers(
                session.map(), LayerStack.idsOf(session.layers().selected()));
        Detaching detaching = Detaching.forObjectsOf(session.map());
        return ObjectEdits.layersOf(session.map()).stream()
                .filter(layer -> layers.contains(layer.id())
                        && layer.info().visible()
                        && !layer.info().locked())
                .flatMap(layer -> layer.objects().stream())
                .filter(object -> detaching.detach(object).visible())
                .map(MapObject::id);
    }

    private void edit(String verb, BiConsumer<Transaction, Set<Integer>> work) {
        edit(verb, "", work);
    }

    private void edit(String verb, String ending, BiConsumer<Transaction, Set<Integer>> work) {
        Set<Integer> ids = session.objects().ids();
        session.edit(
                ObjectEdits.stepName(verb, ids.size()) + ending,
                edit -> work.accept(edit, ObjectEdits.unlocked(edit.preview(), ids)));
    }
}
