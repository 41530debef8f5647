package org.tilewright.compare.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.model.TileMap;

/** Three versions of a map. */
record Sides(TileMap base, TileMap ours, TileMap theirs) {
    /** The same things get the numbers that ours has for them, and different things get different numbers. Ours stays as it is. */
    Sides aligned() {
        Sides sides = this;
        for (Numbered things : Numbered.ALL) {
            sides = sides.aligned(things);
        }
        return sides;
    }

    /** Gives the things of {@code map} the ids in {@code pairs}. The others keep theirs, unless those are {@code taken}. */
    static Map<Integer, Integer> completed(
            Numbered things, TileMap map, Map<Integer, Integer> pairs, Set<Integer> taken, int next) {
        List<Integer> own = things.idsIn(map);
        IntSummaryStatistics used =
                Stream.concat(own.stream(), taken.stream()).mapToInt(id -> id).summaryStatistics();
        int highest = Math.max(Math.max(used.getMax(), next - 1), things.nextIdIn(map) - 1);
        int lowest = Math.min(used.getMin(), 0);
        Map<Integer, Integer> ids = new HashMap<>(pairs);
        for (int id : own) {
            if (!ids.containsKey(id)) {
                ids.put(id, !taken.contains(id) ? id : id > 0 ? ++highest : --lowest);
            }
        }
        return ids;
    }

    static TileMap renumbered(Numbered things, TileMap map, Map<Integer, Integer> ids) {
        Map<Integer, Integer> changed = new HashMap<>(ids);
        changed.entrySet().removeIf(each -> each.getKey().equals(each.getValue()));
        return changed.isEmpty() ? map : things.renumbered(map, changed);
    }

    private Sides aligned(Numbered things) {
        Set<Integer> taken = new HashSet<>(things.idsIn(ours));
        int next = Math.max(things.nextIdIn(ours), things.nextIdIn(theirs));
        Map<Integer, Integer> baseIds = completed(things, base, things.lineage(base, ours), taken, next);
        Map<Integer, Integer> pairs = new HashMap<>();
        things.lineage(base, theirs).forEach((old, now) -> pairs.put(now, Objects.requireNonNull(baseIds.get(old))));
        Set<Integer> newToUs = new HashSet<>(taken);
        newToUs.removeAll(new HashSet<>(baseIds.values()));
        Set<Integer> newToThem = new HashSet<>(things.idsIn(theirs));
        newToThem.removeAll(pairs.keySet());
        pairs.putAll(things.twins(theirs, newToThem, ours, newToUs));
        taken.addAll(baseIds.values());
        return new Sides(
                renumbered(things, base, baseIds),
                ours,
                renumbered(things, theirs, completed(things, theirs, pairs, taken, next)));
    }
}
