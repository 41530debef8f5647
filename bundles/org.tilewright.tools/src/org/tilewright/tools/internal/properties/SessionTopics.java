package org.tilewright.tools.internal.properties;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** The topics of an edit session, which follow what is chosen in it for as long as it lives. */
public record SessionTopics(EditSession session, Supplier<Path> file, Supplier<Project> project) {
    /** The map, and its selected layers, objects, tileset and tiles. */
    public Topics ofMap() {
        Topics topics = new Topics()
                .add("Map", () -> true, () -> MapSheet.of(session, around()))
                .add(Topics.LAYER, () -> !layerIds().isEmpty(), () -> LayerSheet.of(session, layerIds(), around()));
        TilesetChoice tilesets = session.tilesets();
        addObjectsTo(topics)
                .add(
                        Topics.TILESET,
                        () -> tilesets.current().isPresent(),
                        () -> sheetsOf(tilesets.current().orElseThrow()).ofTileset())
                .add(
                        Topics.TILE,
                        () -> !tileIds().isEmpty(),
                        () -> sheetsOf(tilesets.current().orElseThrow()).ofTiles(tileIds()));
        tilesets.onChange(choice -> topics.turnTo(Topics.TILESET));
        session.onStamp(stamp -> topics.turnTo(Topics.TILE));
        AtomicReference<List<Integer>> layers = new AtomicReference<>(layerIds());
        session.onChoice(unused -> {
            if (!layerIds().equals(layers.getAndSet(layerIds()))
                    && !(topics.current().equals(Optional.of(Topics.OBJECT)) && holdsSelectedObject())) {
                topics.turnTo(Topics.LAYER);
            }
        });
        return topics;
    }

    /** Adds the selected objects. */
    public Topics addObjectsTo(Topics topics) {
        session.accelerator().onChange(change -> {
            // No sheet shows cells, and a redrawn widget holds up the next move of a stroke.
            if (!change.before().withoutCells().equals(change.after().withoutCells())) {
                topics.changed();
            }
        });
        session.objects().onChange(ids -> {
            if (ids.isEmpty()) {
                topics.changed();
            } else {
                topics.turnTo(Topics.OBJECT);
            }
        });
        // A click on an object that is selected already changes nothing else.
        session.onPointer(unused -> {
            if (session.gesture().isPresent()
                    && topics.applies(Topics.OBJECT)
                    && !topics.current().equals(Optional.of(Topics.OBJECT))) {
                topics.turnTo(Topics.OBJECT);
            }
        });
        return topics.add(
                Topics.OBJECT,
                () -> !session.objects().ids().isEmpty(),
                () -> ObjectSheet.of(session, session.objects().ids(), around()));
    }

    /** Of the only object of a template, whether or not it is selected. */
    public Topics ofTemplate() {
        Topics topics = new Topics()
                .add(
                        "Template",
                        () -> true,
                        () -> ObjectSheet.ofTemplate(
                                session, new Surroundings(project.get(), folder(), Optional.empty())));
        session.accelerator().onChange(change -> topics.changed());
        return topics;
    }

    /** A click on an object also makes its layer the current one. */
    private boolean holdsSelectedObject() {
        return ObjectEdits.layersHolding(session.map(), session.objects().ids()).stream()
                .anyMatch(layer -> layerIds().contains(layer.id()));
    }

    private Surroundings around() {
        return new Surroundings(project.get(), folder(), Optional.of(session.map()));
    }

    private Path folder() {
        return file.get().resolveSibling("");
    }

    private List<Integer> layerIds() {
        return new LayerEdits(session).selectedIds();
    }

    private Set<Integer> tileIds() {
        return session.tilesets()
                .current()
                .map(slot -> TilesetChoice.tilesOf(session.stamp(), slot.slot()))
                .orElse(Set.of());
    }

    private TilesetSheets sheetsOf(TilesetSlot slot) {
        Link link = slot.link();
        return new TilesetSheets(
                slot.tileset(),
                new Surroundings(
                        project.get(), link == null ? folder() : link.path().resolveSibling(""), Optional.empty()),
                (step, change) -> {
                    if (link != null) {
                        throw new IllegalArgumentException(link.path().getFileName()
                                + " is a file of its own. Change it with Tileset > Edit Tileset");
                    }
                    session.edit(step, edit -> MapTilesets.change(edit, slot.slot(), change));
                });
    }
}
