package org.tilewright.tools.internal.maps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;

/** The edits of a session's selected layers. Each is one undo step, and takes the choice of layers along. */
public record LayerEdits(EditSession session) {
    /** The current one first. */
    public List<Integer> selectedIds() {
        return Stream.concat(session.layer().stream(), session.layers().selected().stream())
                .map(Layer::id)
                .distinct()
                .toList();
    }

    public void selectAll() {
        session.layers()
                .select(Stream.concat(session.layer().stream(), session.map().allLayers().stream())
                        .map(Layer::id)
                        .toList());
    }

    /** Above the current layer, in its group. */
    public void add(LayerKind kind) {
        session.edit("Add " + kind.noun, edit -> {
            TileMap map = edit.preview();
            Ids ids = new Ids(map);
            List<Layer> added = List.of(kind.emptyFor(map, ids.newLayer()));
            TileMap longer = session.layer()
                    .map(current -> LayerStack.inserted(map, LayerPlace.above(current.id()), added))
                    .orElseGet(() -> map.withLayers(added));
            finish(edit, ids.notedIn(longer), added);
        });
    }

    /** An empty name is ignored. */
    public void rename(int id, String name) {
        if (!name.isBlank()) {
            session.edit("Rename Layer", edit -> edit.change(changing(List.of(id), info -> info.withName(name))));
        }
    }

    /** Each copy goes above its original. */
    public void duplicate() {
        editSelected("Duplicate", (edit, originals) -> {
            TileMap map = edit.preview();
            Ids ids = new Ids(map);
            List<Layer> copies = ids.copiesOf(map, originals);
            for (int i = 0; i < copies.size(); i++) {
                Layer copy = copies.get(i);
                map = LayerStack.inserted(
                        map,
                        LayerPlace.above(originals.get(i).id()),
                        List.of(copy.withInfo(copy.info().withName(copy.name() + " copy"))));
            }
            finish(edit, ids.notedIn(map), copies);
        });
    }

    /** It is refused if any layer that would go is locked. */
    public void delete() {
        editSelected("Delete", (edit, layers) -> {
            Set<Integer> gone = LayerStack.withMembers(edit.preview(), LayerStack.idsOf(layers));
            for (Layer layer : edit.preview().effectiveLayers()) {
                if (gone.contains(layer.id()) && layer.info().locked()) {
                    throw Edits.locked(layer);
                }
            }
            edit.change(map -> LayerStack.without(Ids.reserved(map), gone));
            // The choice finds a new layer itself; this brings the old ones back on undo.
            session.layers().select(edit, List.of());
        });
    }

    public boolean canMergeDown() {
        return selectedIds().stream()
                .anyMatch(id -> Merge.targetOf(session.map(), id).isPresent());
    }

    /** From the top down, each selected layer that has one of its kind below it. */
    public void mergeDown() {
        List<Integer> selected = LayerStack.idsOf(session.layers().selected());
        session.run("Merge Layer Down", (edit, progress) -> {
            List<Integer> targets = new ArrayList<>();
            for (int done = 0; done < selected.size(); done++) {
                int id = selected.get(selected.size() - 1 - done);
                Optional<Layer> target = Merge.targetOf(edit.preview(), id);
                if (target.isPresent()) {
                    Merge.addTo(edit, id, target.get(), Shares.of(progress, done, selected.size()));
                    targets.add(target.get().id());
                }
            }
            if (!targets.isEmpty()) {
                session.layers().select(edit, targets);
            }
        });
    }

    /** The group takes the place of the top one. */
    public void group() {
        editSelected("Group", (edit, members) -> {
            TileMap map = edit.preview();
            Ids ids = new Ids(map);
            Layer group = LayerKind.GROUP.emptyFor(map, ids.newLayer());
            TileMap withGroup = LayerStack.inserted(
                    map, LayerPlace.above(members.get(members.size() - 1).id()), List.of(group));
            finish(
                    edit,
                    ids.notedIn(LayerStack.moved(
                            withGroup, LayerStack.idsOf(members), new LayerPlace(LayerPlace.Side.TOP_OF, group.id()))),
                    List.of(group));
        });
    }

    public boolean canUngroup() {
        return session.layers().selected().stream()
                .anyMatch(layer -> layer instanceof GroupLayer
                        || LayerStack.parentOf(session.map(), layer.id()).isPresent());
    }

    /** A group gives way to its members, and any other layer leaves its group. They take on the group's values, so as to look the same. */
    public void ungroup() {
        editSelected("Ungroup", (edit, layers) -> {
            TileMap map = edit.preview();
            List<Layer> freed = new ArrayList<>();
            for (int i = layers.size() - 1; i >= 0; i--) {
                Layer layer = layers.get(i);
                Optional<GroupLayer> left =
                        layer instanceof GroupLayer group ? Optional.of(group) : LayerStack.parentOf(map, layer.id());
                if (left.isPresent()) {
                    GroupLayer group = left.get();
                    List<Layer> leaving = (layer instanceof GroupLayer ? group.layers() : List.of(layer))
                            .stream()
                                    .map(member -> member.withInfo(member.info().within(group.info())))
                                    .toList();
                    map = LayerStack.inserted(
                            LayerStack.without(Ids.reserved(map), LayerStack.idsOf(leaving)),
                            LayerPlace.above(group.id()),
                            leaving);
                    map = layer instanceof GroupLayer ? LayerStack.without(map, List.of(group.id())) : map;
                    freed.addAll(0, leaving);
                }
            }
            finish(edit, map, freed);
        });
    }

    public boolean canStep(boolean up) {
        return !LayerStack.stepped(session.map(), selectedIds(), up).equals(session.map());
    }

    /** One row up or down the list, into and out of groups. */
    public void step(boolean up) {
        editSelected(
                up ? "Raise" : "Lower",
                (edit, layers) -> edit.change(map -> LayerStack.stepped(map, LayerStack.idsOf(layers), up)));
    }

    public void move(List<Integer> ids, LayerPlace place) {
        session.edit(
                named("Move", ids), edit -> edit.change(map -> MapLimits.checked(LayerStack.moved(map, ids, place))));
    }

    /** Turns it on for all of them, or off if all have it on. */
    public void toggle(LayerSwitch which, List<Integer> ids) {
        boolean on = !ids.stream().map(session.map()::layer).allMatch(which::isOn);
        session.edit(named(which.verb(on), ids), edit -> edit.change(changing(ids, info -> which.set(info, on))));
    }

    /** As {@link #toggle}, for the layers that are not selected, not inside a selected group and not around a selected layer. */
    public void toggleOthers(LayerSwitch which) {
        Set<Integer> spared = LayerStack.withMembers(session.map(), selectedIds());
        List<Layer> others = session.map().allLayers().stream()
                .filter(layer ->
                        Collections.disjoint(spared, LayerStack.withMembers(session.map(), List.of(layer.id()))))
                .toList();
        boolean on = !others.stream().allMatch(which::isOn);
        session.edit(
                which.verb(on) + " Other Layers",
                edit -> edit.change(changing(LayerStack.idsOf(others), info -> which.set(info, on))));
    }

    public Plan opacity(double opacity) {
        UnaryOperator<TileMap> change = changing(selectedIds(), info -> info.withOpacity(opacity));
        return new Plan("Change Opacity", Plan.Showing.RESULT, (edit, progress) -> edit.change(change));
    }

    public Plan change(LayerProperties properties) {
        List<Integer> ids = selectedIds();
        return new Plan(
                "Change Layer Properties",
                Plan.Showing.RESULT,
                (edit, progress) -> edit.change(map ->
                        map.withEachLayer(layer -> ids.contains(layer.id()) ? properties.applyTo(layer) : layer)));
    }

    /** The edit gets those of the selected layers that are not inside another, from the bottom up. */
    private void editSelected(String verb, BiConsumer<Transaction, List<Layer>> change) {
        List<Integer> ids = selectedIds();
        session.edit(named(verb, ids), edit -> {
            List<Layer> layers = LayerStack.outermost(edit.preview(), ids);
            if (!layers.isEmpty()) {
                change.accept(edit, layers);
            }
        });
    }

    /** The top one of {@code chosen} becomes current. */
    private void finish(Transaction edit, TileMap after, List<Layer> chosen) {
        TileMap before = edit.preview();
        if (!after.equals(before)) {
            Edits.replace(edit, before, MapLimits.checked(after));
            List<Integer> ids = new ArrayList<>(LayerStack.idsOf(chosen));
            Collections.reverse(ids);
            session.layers().select(edit, ids);
        }
    }

    private static UnaryOperator<TileMap> changing(List<Integer> ids, UnaryOperator<LayerInfo> change) {
        return map -> map.withEachLayer(
                layer -> ids.contains(layer.id()) ? layer.withInfo(change.apply(layer.info())) : layer);
    }

    static String named(String verb, List<Integer> ids) {
        return verb + (ids.size() == 1 ? " Layer" : " Layers");
    }
}
