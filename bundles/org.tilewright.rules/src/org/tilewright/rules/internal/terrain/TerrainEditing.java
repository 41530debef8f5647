package org.tilewright.rules.internal.terrain;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.render.PixelPoint;
import org.tilewright.rules.internal.Meaning;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.tilesets.EditedTileset;

/** The terrain that is chosen in a tileset's editor, and the edits of its set. Owner only. */
public final class TerrainEditing {
    private final EditedTileset subject;
    private final Supplier<Surroundings> around;
    private int set;
    /** 0 while the set itself is chosen. */
    private int colour = 1;

    private boolean drawing;

    public TerrainEditing(EditedTileset subject, Supplier<Surroundings> around) {
        this.subject = subject;
        this.around = around;
    }

    /** The nearest to the choice that the tileset has now. */
    public Optional<Terrain> chosen() {
        List<WangSet> sets = subject.tileset().wangSets();
        int index = Math.min(set, sets.size() - 1);
        return sets.isEmpty()
                ? Optional.empty()
                : Optional.of(new Terrain(
                        1, index, Math.min(colour, sets.get(index).colours().size())));
    }

    public Optional<WangSet> chosenSet() {
        return chosen().map(terrain -> subject.tileset().wangSets().get(terrain.set()));
    }

    public void choose(Terrain terrain) {
        set = terrain.set();
        colour = terrain.colour();
    }

    public List<Meaning> rows() {
        TilesetSlot slot = new TilesetSlot(1, subject.tileset(), null, 0);
        return IntStream.range(0, slot.tileset().wangSets().size())
                .boxed()
                .flatMap(index -> Meaning.ofSet(
                        slot,
                        index,
                        Terrain.allIn(slot, index).stream()
                                .filter(terrain -> terrain.colour() > 0)
                                .toList())
                        .stream())
                .toList();
    }

    public TerrainSheets sheets() {
        return new TerrainSheets(subject.tileset(), chosen().orElseThrow().set(), around.get(), subject::edit);
    }

    public void addSet() {
        choose(new Terrain(1, subject.tileset().wangSets().size(), 1));
        subject.edit(
                "Add Terrain Set",
                tileset -> TerrainSheets.withSets(tileset, sets -> sets.add(Labelling.newSet(sets))));
    }

    public void addTerrain() {
        colour = chosenSet().orElseThrow().colours().size() + 1;
        sheets().set().change("Add Terrain", Labelling::withTerrain);
    }

    /** The terrain, or else the set. */
    public void remove() {
        Terrain terrain = chosen().orElseThrow();
        if (terrain.colour() == 0) {
            subject.edit(
                    "Remove Terrain Set",
                    tileset -> TerrainSheets.withSets(tileset, sets -> sets.remove(terrain.set())));
        } else {
            sheets().set().change("Remove Terrain", old -> Labelling.withoutTerrain(old, terrain.colour()));
        }
    }

    /** The place is in shares of the tile's picture. All that is drawn until {@link #lift} is one undo step. */
    public void draw(int tileId, double x, double y, boolean erasing, boolean whole) {
        int drawn = erasing ? 0 : chosen().orElseThrow().colour();
        Optional<PixelPoint> place = new LabelPicture(chosenSet().orElseThrow(), subject.tileset()).placeAt(x, y);
        if ((erasing || drawn > 0) && (whole || place.isPresent())) {
            if (!drawing) {
                subject.history().beginGroup("Label Tiles");
            }
            drawing = true;
            sheets().set()
                    .change("Label Tiles", old -> Labelling.painted(old, tileId, place.filter(point -> !whole), drawn));
        }
    }

    public void lift() {
        if (drawing) {
            subject.history().endGroup();
        }
        drawing = false;
    }
}
