package org.tilewright.compare.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilewright.model.TileMap;

/** One kind of thing that a map numbers, and that may have other numbers in another version. */
interface Numbered {
    /** In the order in which they are to be aligned, since each is recognised by those before it too. */
    List<Numbered> ALL = List.of(new NumberedTilesets(), new NumberedLayers(), new NumberedObjects());

    /** In the order of the file. */
    List<Integer> idsIn(TileMap map);

    /** The lowest id that was never used. */
    int nextIdIn(TileMap map);

    /** Which things of an earlier and a later version are the same, however they were edited. */
    Map<Integer, Integer> lineage(TileMap from, TileMap to);

    /** Which things two sides have both added, among those that are new to each. */
    Map<Integer, Integer> twins(TileMap from, Set<Integer> newThere, TileMap to, Set<Integer> newHere);

    /** With all that refers to them. */
    TileMap renumbered(TileMap map, Map<Integer, Integer> ids);
}
