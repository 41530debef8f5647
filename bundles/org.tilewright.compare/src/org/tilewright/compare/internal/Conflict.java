package org.tilewright.compare.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.model.Region;

/**
 * Something that both sides have changed. The merged asset has our side.
 *
 * @param layerId where it is, or 0; likewise {@code objectId}
 * @param edits make it their side; there are none if it can only be mended by hand
 */
public record Conflict(String subject, String ours, String theirs, int layerId, int objectId, List<Edit> edits) {
    public Region cells() {
        return edits.stream()
                .flatMap(edit ->
                        edit.value() instanceof CellChanges changes ? Stream.of(changes.region()) : Stream.empty())
                .reduce(Region.EMPTY, Region::union);
    }

    /** The ids of those that it is about, in a tileset's own file. */
    public Set<Integer> tiles() {
        return edits.stream()
                .map(Edit::path)
                .filter(path -> path.size() > 1 && path.get(0).equals("tiles"))
                .map(path -> (Integer) path.get(1))
                .collect(Collectors.toSet());
    }

    @Override
    public String toString() {
        return subject + ": ours " + ours + ", theirs " + theirs;
    }
}
