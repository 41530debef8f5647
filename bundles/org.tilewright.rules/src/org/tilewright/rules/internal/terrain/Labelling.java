package org.tilewright.rules.internal.terrain;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tilewright.model.CustomData;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.render.PixelPoint;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.Swatches;
import org.tilewright.tools.internal.properties.ListRows;
import org.tilewright.tools.internal.properties.Texts;

/** Changed copies of a terrain set. Terrains count from 1. */
public final class Labelling {
    private static final int MOST_TERRAINS = 254;

    private Labelling() {}

    public static WangSet newSet(List<WangSet> others) {
        return withTerrain(new WangSet(
                Texts.numbered("Set ", others.stream().map(WangSet::name).toList()),
                WangSet.Kind.CORNER,
                -1,
                List.of(),
                Map.of(),
                CustomData.NONE));
    }

    static WangSet withTerrain(WangSet set) {
        if (set.colours().size() == MOST_TERRAINS) {
            throw new IllegalArgumentException("A set can have " + MOST_TERRAINS + " terrains");
        }
        WangSet.Colour colour = new WangSet.Colour(
                Texts.numbered(
                        "Terrain ",
                        set.colours().stream().map(WangSet.Colour::name).toList()),
                Swatches.unlike(set.colours().stream().map(WangSet.Colour::argb).toList()),
                -1,
                1,
                CustomData.NONE);
        return withTerrains(set, ListRows.changed(set.colours(), all -> all.add(colour)));
    }

    static WangSet withTerrains(WangSet set, List<WangSet.Colour> colours) {
        return new WangSet(set.name(), set.kind(), set.iconTile(), colours, set.tiles(), set.custom());
    }

    /** Its labels go too. */
    static WangSet withoutTerrain(WangSet set, int colour) {
        Map<Integer, Long> labels = new HashMap<>();
        set.tiles()
                .forEach((id, colours) -> labels.put(
                        id,
                        WangLabel.of(colours.stream()
                                .map(each -> each == colour ? 0 : each > colour ? each - 1 : each)
                                .toList())));
        return withTerrains(labelled(set, labels), ListRows.changed(set.colours(), all -> all.remove(colour - 1)));
    }

    /** {@code place} runs from -1 to 1 across the tile. Without one, all of the tile gets the terrain. */
    public static WangSet painted(WangSet set, int tileId, Optional<PixelPoint> place, int colour) {
        if (place.isEmpty()) {
            return labelled(set, Map.of(tileId, WangLabel.of(set.kind(), 0xFF, colour, 0)));
        }
        OptionalInt position =
                WangLabel.nearest(set.kind(), place.get().x(), place.get().y());
        return position.isEmpty()
                ? set
                : labelled(set, Map.of(tileId, WangLabel.with(labelOf(set, tileId), position.getAsInt(), colour)));
    }

    /** A set that has labels of another kind becomes a mixed one. */
    public static WangSet laidOut(
            WangSet set, StandardLayout layout, Map<Integer, Integer> masks, int inside, int outside) {
        Map<Integer, Long> labels = new HashMap<>();
        masks.forEach((id, mask) -> labels.put(id, WangLabel.of(layout.kind(), mask, inside, outside)));
        boolean alone = masks.keySet().containsAll(set.tiles().keySet());
        return labelled(
                new WangSet(
                        set.name(),
                        alone || set.kind() == layout.kind() ? layout.kind() : WangSet.Kind.MIXED,
                        set.iconTile(),
                        set.colours(),
                        set.tiles(),
                        set.custom()),
                labels);
    }

    public static long labelOf(WangSet set, int tileId) {
        return WangLabel.within(set.kind(), WangLabel.of(set.tiles().getOrDefault(tileId, List.of())));
    }

    /** The patterns that no tile has, between each two terrains that meet. A mixed set is held against the blob's 47. */
    public static List<Long> missingIn(Tileset tileset, WangSet set) {
        TilesetInfo.EditingGrid grid = tileset.info().grid();
        TerrainTiles tiles = new TerrainTiles(tileset, set, grid != null && grid.isometric());
        List<Integer> masks = Stream.of(StandardLayout.values())
                .filter(layout -> layout.kind() == set.kind())
                .findFirst()
                .orElseThrow()
                .masks()
                .stream()
                .filter(mask -> mask >= 0)
                .sorted()
                .toList();
        BiFunction<Integer, Integer, List<Long>> lacking = (inside, outside) -> masks.stream()
                .map(mask -> WangLabel.of(set.kind(), mask, inside, outside))
                .filter(label -> label != 0 && !tiles.labels().contains(label))
                .toList();
        Set<Long> missing = new LinkedHashSet<>();
        for (int one = 1; one <= set.colours().size(); one++) {
            missing.addAll(lacking.apply(one, one));
            for (int other = 0; other < one; other++) {
                if (tiles.distance(one, other) == 1) {
                    missing.addAll(Collections.min(
                            List.of(lacking.apply(one, other), lacking.apply(other, one)),
                            Comparator.comparingInt(List::size)));
                }
            }
        }
        return List.copyOf(missing);
    }

    /** A file lists tiles by their ids, so those of one that does are kept in that order. */
    private static WangSet labelled(WangSet set, Map<Integer, Long> labels) {
        List<Integer> ids = List.copyOf(set.tiles().keySet());
        Map<Integer, List<Integer>> tiles = ids.equals(ids.stream().sorted().toList())
                ? new TreeMap<>(set.tiles())
                : new LinkedHashMap<>(set.tiles());
        labels.forEach(
                (id, label) -> tiles.compute(id, (unused, old) -> label == 0 ? null : WangLabel.coloursOf(label)));
        return new WangSet(set.name(), set.kind(), set.iconTile(), set.colours(), tiles, set.custom());
    }
}
