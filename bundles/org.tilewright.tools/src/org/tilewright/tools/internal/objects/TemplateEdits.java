package org.tilewright.tools.internal.objects;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Detaching;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.stamps.TilesetMatch;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** The commands that tie the selected objects to templates, and untie them. */
public record TemplateEdits(EditSession session) {
    /** That of the first selected instance. */
    public Optional<ChosenTemplate> ofSelection() {
        return ObjectEdits.find(session.map(), session.objects().ids()).stream()
                .flatMap(object -> ChosenTemplate.of(object, session.map()).stream())
                .findFirst();
    }

    /** Of the one selected object as it is shown. Why there can be none is an {@link IllegalArgumentException}. */
    public Template draft() {
        Set<Integer> ids = ObjectEdits.unlocked(session.map(), session.objects().ids());
        if (session.objects().ids().size() > 1) {
            throw new IllegalArgumentException("A template is made from one object");
        }
        Detaching detaching = Detaching.forObjectsOf(session.map());
        MapObject shown = detaching.detach(ObjectEdits.find(session.map(), ids).get(0));
        if (shown.instance() != null) {
            throw new IllegalArgumentException("The object's own template is missing");
        }
        MapObject object = shown.withId(0).withPose(shown.pose().at(0, 0));
        TilesetSlot slot = MapTilesets.find(session.map().withTilesets(detaching.tilesets()), Cell.slot(shown.tile()))
                .orElse(null);
        if (slot == null) {
            return new Template(object, null);
        }
        if (slot.link() == null) {
            throw new IllegalArgumentException("A template cannot use the embedded tileset "
                    + slot.tileset().name() + ". Export the tileset first.");
        }
        return new Template(
                object.withTile(Cell.inSlot(1, shown.tile())), new TilesetSlot(1, slot.tileset(), slot.link(), 1));
    }

    /** Makes the selected objects instances that override nothing. They keep their ids and places. */
    public void replaceWith(ChosenTemplate chosen) {
        session.easel().setTemplate(chosen);
        edit("Replace with Template", (edit, ids) -> {
            chosen.addTo(edit);
            ObjectEdits.changeOwn(edit, ids, object -> instanceFor(object, chosen));
        });
    }

    /** Lets clicks place it. */
    public void place(ChosenTemplate chosen) {
        session.easel().setTemplate(chosen);
        session.objects().select(Set.of());
        session.selectTool(InsertTemplateTool.ID);
    }

    /** Drops all that the selected instances override, properties too. */
    public void reset() {
        edit("Reset to Template", (edit, ids) -> {
            TileMap map = edit.preview();
            ObjectEdits.changeOwn(
                    edit,
                    ids,
                    object -> ChosenTemplate.of(object, map)
                            .map(chosen -> instanceFor(object, chosen))
                            .orElse(object));
        });
    }

    /** The selected instances keep their look and their values, and follow no template. */
    public void detach() {
        edit("Detach from Template", (edit, ids) -> {
            Detaching detaching = Detaching.forObjectsOf(edit.preview());
            Set<Integer> slots = ObjectEdits.find(edit.preview(), ids).stream()
                    .map(object -> Cell.slot(detaching.detach(object).tile()))
                    .collect(Collectors.toSet());
            edit.change(map -> TilesetMatch.withAll(
                    detaching.tilesets().stream()
                            .filter(slot -> slots.contains(slot.slot()))
                            .toList(),
                    map));
            ObjectEdits.changeOwn(edit, ids, detaching::detach);
        });
    }

    private static MapObject instanceFor(MapObject object, ChosenTemplate chosen) {
        MapObject fresh =
                chosen.instanceAt(object.pose().x(), object.pose().y()).withId(object.id());
        MapObject.Instance old = object.instance();
        // The link keeps its spelling.
        return old != null && old.template().path().equals(chosen.file())
                ? fresh.withInstance(new MapObject.Instance(old.template(), Set.of()))
                : fresh;
    }

    private void edit(String name, BiConsumer<Transaction, Set<Integer>> work) {
        Set<Integer> ids = session.objects().ids();
        session.edit(name, edit -> work.accept(edit, ObjectEdits.unlocked(edit.preview(), ids)));
    }
}
