package org.tilewright.rules.internal.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Rule;
import org.tilewright.model.TilePoint;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.StandardLayout;

/** Makes the rules that draw one value with the tiles of a standard layout. */
public final class LayoutRules {
    private LayoutRules() {}

    /** {@code masks} are by tile id. Ids count up from {@code firstId}. */
    public static List<Rule> of(
            StandardLayout layout, Map<Integer, Integer> masks, Rule.Condition inside, int firstId) {
        List<Rule> rules = new ArrayList<>();
        masks.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingInt(Integer::bitCount)))
                .forEach(tile -> {
                    boolean corners = layout.kind() == WangSet.Kind.CORNER;
                    rules.add(Rule.of(
                            firstId + rules.size(),
                            corners
                                    ? aroundBareCorners(tile.getValue(), inside)
                                    : joined(tile.getValue(), layout.kind(), inside),
                            corners && tile.getValue() == 0 ? List.of() : List.of(Rule.Block.of(tile.getKey()))));
                });
        return rules;
    }

    /**
     * A corner has the terrain if any cell at it has the value, so a painted cell is full and its rim lies around it. A
     * pattern cannot say "any", so each names just its bare corners, and the barest are tried first.
     */
    private static Map<TilePoint, Rule.Condition> aroundBareCorners(int mask, Rule.Condition inside) {
        Map<TilePoint, Rule.Condition> conditions = new HashMap<>();
        for (int corner = 1; corner < WangSet.POSITIONS; corner += 2) {
            TilePoint step = StandardLayout.stepTo(corner);
            for (int cell = 0; cell < 4 && (mask >> corner & 1) == 0; cell++) {
                conditions.put(new TilePoint(cell % 2 * step.x(), cell / 2 * step.y()), inside.opposite());
            }
        }
        return conditions;
    }

    /** A blob's corner matters only between two sides that are joined. */
    private static Map<TilePoint, Rule.Condition> joined(int mask, WangSet.Kind kind, Rule.Condition inside) {
        Map<TilePoint, Rule.Condition> conditions = new HashMap<>(Map.of(new TilePoint(0, 0), inside));
        for (int position = 0; position < WangSet.POSITIONS; position++) {
            if (position % 2 == 0
                    || (kind == WangSet.Kind.MIXED
                            && (mask >> (position - 1) & mask >> (position + 1) % WangSet.POSITIONS & 1) != 0)) {
                conditions.put(
                        StandardLayout.stepTo(position), (mask >> position & 1) == 0 ? inside.opposite() : inside);
            }
        }
        return conditions;
    }
}
