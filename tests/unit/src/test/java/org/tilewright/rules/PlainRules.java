package org.tilewright.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilewright.model.Cell;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Live rules without chance, as the manual tells them: each rule at each cell. */
final class PlainRules {
    private static final TileRect MAP = new TileRect(0, 0, CaveRig.WIDTH, CaveRig.HEIGHT);

    private PlainRules() {}

    /** As {@link CaveRig#art}. */
    static Map<TilePoint, List<Integer>> run(List<RuleSet.Group> groups, CaveRig rig) {
        Map<TilePoint, List<Integer>> stacks = new HashMap<>();
        Set<TilePoint> stopped = new HashSet<>();
        for (RuleSet.Group group : groups) {
            Set<TilePoint> skipped = new HashSet<>();
            for (Rule rule : group.rules().stream().filter(Rule::enabled).toList()) {
                for (int turn = 0; turn < 4 * MAP.cellCount(); turn++) {
                    TilePoint sign = new TilePoint(
                            turn / MAP.cellCount() % 2 == 0 ? 1 : -1, turn / MAP.cellCount() < 2 ? 1 : -1);
                    TilePoint cell = new TilePoint(turn % MAP.width(), turn / MAP.width() % MAP.height());
                    if (!stopped.contains(cell) && !skipped.contains(cell) && matches(rule, cell, sign, rig)) {
                        rule.tiles().forEach(block -> place(block, cell, sign, stacks));
                        (rule.tiles().isEmpty() ? skipped : rule.stops() ? stopped : new HashSet<TilePoint>())
                                .add(cell);
                    }
                }
            }
        }
        return stacks;
    }

    private static boolean matches(Rule rule, TilePoint cell, TilePoint sign, CaveRig rig) {
        Rule.Shape shape = rule.shape();
        return (sign.x() > 0 || shape.mirrorX())
                && (sign.y() > 0 || shape.mirrorY())
                && rule.period().includes(cell.x(), cell.y())
                && shape.conditions().entrySet().stream().allMatch(each -> {
                    int x = cell.x() + sign.x() * each.getKey().x();
                    int y = cell.y() + sign.y() * each.getKey().y();
                    int value = MAP.contains(x, y) || shape.outside() == Rule.Shape.NEAREST
                            ? rig.valueAt(
                                    Math.max(0, Math.min(x, MAP.width() - 1)),
                                    Math.max(0, Math.min(y, MAP.height() - 1)))
                            : shape.outside();
                    return value != Rule.Shape.FAILS && each.getValue().holdsFor(value);
                });
    }

    private static void place(Rule.Block block, TilePoint cell, TilePoint sign, Map<TilePoint, List<Integer>> stacks) {
        TileRect area = block.area();
        for (int i = 0; i < block.ids().size(); i++) {
            TilePoint at = new TilePoint(
                    cell.x() + sign.x() * (area.x() + i % area.width()),
                    cell.y() + sign.y() * (area.y() + i / area.width()));
            if (block.ids().get(i) >= 0 && MAP.contains(at.x(), at.y())) {
                stacks.computeIfAbsent(at, unused -> new ArrayList<>())
                        .add(0, (int) (block.ids().get(i)
                                | (sign.x() < 0 ? Cell.FLIP_HORIZONTAL : 0)
                                | (sign.y() < 0 ? Cell.FLIP_VERTICAL : 0)));
            }
        }
    }
}
