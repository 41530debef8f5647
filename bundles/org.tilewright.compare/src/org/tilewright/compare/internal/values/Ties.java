package org.tilewright.compare.internal.values;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.MapObject;
import org.tilewright.model.WangSet;
import org.tilewright.model.internal.Traits;

/** Knows the values in which an edit of one part changes what another part means. */
final class Ties {
    private Ties() {}

    /** Whether the edits of the two sides are tied so, and must not be merged part by part. */
    static boolean bind(Object base, Object ours, Object theirs) {
        if (base instanceof WangSet old && ours instanceof WangSet one && theirs instanceof WangSet other) {
            // Labels count terrains, so one that goes or moves, or one that each side adds, changes what the other's
            // labels mean.
            return shiftsTerrains(old, one)
                    || shiftsTerrains(old, other)
                    || (Math.min(one.colours().size(), other.colours().size())
                                    > old.colours().size()
                            && !one.colours().equals(other.colours()));
        }
        if (base instanceof FlatTileset old && ours instanceof FlatTileset one && theirs instanceof FlatTileset other) {
            return (one.isRecutFrom(old) && other.saysOtherThingsOfTilesThan(old))
                    || (other.isRecutFrom(old) && one.saysOtherThingsOfTilesThan(old));
        }
        if (base instanceof Flat.FlatTemplate old
                && ours instanceof Flat.FlatTemplate one
                && theirs instanceof Flat.FlatTemplate other) {
            // A tile's id means nothing in another tileset.
            return !Edit.between(one.tileset(), other.tileset()).isEmpty()
                    && !one.hasTileOf(old)
                    && !other.hasTileOf(old);
        }
        return base instanceof MapObject old
                && ours instanceof MapObject one
                && theirs instanceof MapObject other
                && (yieldsToTemplate(old, one, other) || yieldsToTemplate(old, other, one));
    }

    private static boolean shiftsTerrains(WangSet base, WangSet side) {
        List<String> old = base.colours().stream().map(WangSet.Colour::name).toList();
        List<String> now = side.colours().stream().map(WangSet.Colour::name).toList();
        return now.size() < old.size()
                || IntStream.range(0, old.size())
                        .anyMatch(i ->
                                !old.get(i).isEmpty() && !old.get(i).equals(now.get(i)) && now.contains(old.get(i)));
    }

    /** Whether one side leaves a trait to the template, while the other has changed it. */
    private static boolean yieldsToTemplate(MapObject base, MapObject one, MapObject other) {
        return Stream.of(MapObject.Trait.values())
                .anyMatch(trait ->
                        base.owns(trait) && !one.owns(trait) && other.owns(trait) && !Traits.agree(trait, base, other));
    }
}
