package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.Flat;
import org.tilewright.compare.internal.values.Merger;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;

/**
 * The outcome of a three-way merge.
 *
 * @param theirTilesets those that the edits of the conflicts may need
 */
public record Merge(Asset asset, List<Conflict> conflicts, List<TilesetSlot> theirTilesets) {
    /** The three must be of one kind. The result is numbered as {@code ours} is, so that its text can be kept. */
    public static Merge of(Asset base, Asset ours, Asset theirs) {
        if (base instanceof TileMap old && ours instanceof TileMap one && theirs instanceof TileMap other) {
            return new MapMerge(new Sides(old, one, other)).run();
        }
        Merger merger = new Merger();
        Object theirSide = Flat.of(theirs);
        Object merged = merger.merge(Flat.of(base), Flat.of(ours), theirSide);
        return new Merge(
                Flat.assetOf(merged, List.of(ours, theirs)),
                merger.leftOut().stream()
                        .flatMap(new Conflicts(merged, theirSide)::of)
                        .toList(),
                List.of());
    }

    /** For two assets that have no common version: unless they are the same, they conflict as a whole. */
    public static Merge ofStrangers(Asset ours, Asset theirs) {
        Conflict all =
                new Conflict("The whole file", "added", "added", 0, 0, List.of(new Edit(List.of(), Flat.of(theirs))));
        return new Merge(
                ours, Diff.between(theirs, ours).differences().isEmpty() ? List.of() : List.of(all), List.of());
    }

    /**
     * With a conflict for each piece of text that the model has no place for, where the result lacks a side's change.
     *
     * @param kept what the result has once it is written
     */
    public Merge withForeignText(List<String> base, List<String> ours, List<String> theirs, List<String> kept) {
        Map<String, Long> old = counted(base);
        Map<String, Long> one = counted(ours);
        Map<String, Long> other = counted(theirs);
        Map<String, Long> result = counted(kept);
        List<Conflict> all = new ArrayList<>(conflicts);
        Stream.concat(theirs.stream(), ours.stream()).distinct().forEach(text -> {
            long byUs = one.getOrDefault(text, 0L);
            long byThem = other.getOrDefault(text, 0L);
            long before = old.getOrDefault(text, 0L);
            long written = result.getOrDefault(text, 0L);
            if (byThem > before && byThem > written) {
                all.add(ofText("lacks it", text));
            } else if (byThem < before && byThem < written) {
                all.add(ofText(text, "removed"));
            } else if (byUs > before && byUs > written) {
                all.add(ofText(text, "removed what held it"));
            }
        });
        return new Merge(asset, List.copyOf(all), theirTilesets);
    }

    private static Map<String, Long> counted(List<String> texts) {
        return texts.stream().collect(Collectors.groupingBy(text -> text, Collectors.counting()));
    }

    private static Conflict ofText(String ours, String theirs) {
        return new Conflict(
                "Text that is no part of the format",
                ours.replaceAll("\\s+", " "),
                theirs.replaceAll("\\s+", " "),
                0,
                0,
                List.of());
    }
}
