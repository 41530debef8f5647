package org.tilewright.benchmarks.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.rules.internal.Dice;

/** The baseline: each rule is tested at each cell of a plain array, as far as its first condition that fails. */
final class EveryRule {
    private final int[] values;
    private final int side;
    private final List<Rule> rules = new ArrayList<>();
    private final int[] groupOf;
    /** For each rule and condition: a column, a row, and a bit for each value that it holds for. */
    private final int[][] checks;

    /** The rules must stop, have one tile at most, and neither mirror nor have a period or noise. */
    EveryRule(List<RuleSet.Group> groups, int[] values, int side) {
        this.values = values;
        this.side = side;
        groups.forEach(group -> rules.addAll(group.rules()));
        groupOf = IntStream.range(0, groups.size())
                .flatMap(index -> groups.get(index).rules().stream().mapToInt(rule -> index))
                .toArray();
        checks = rules.stream()
                .map(rule -> rule.shape().conditions().entrySet().stream()
                        .sorted(Comparator.comparingInt(
                                each -> Math.abs(each.getKey().x())
                                        + Math.abs(each.getKey().y())))
                        .flatMapToInt(each -> IntStream.of(
                                each.getKey().x(),
                                each.getKey().y(),
                                IntStream.range(0, 4)
                                        .filter(each.getValue()::holdsFor)
                                        .map(value -> 1 << value)
                                        .sum()))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** A tile id for each cell, or -1. */
    int[] run() {
        Dice dice = new Dice("0".hashCode());
        int[] tiles = new int[values.length];
        for (int i = 0; i < tiles.length; i++) {
            int x = i % side;
            int y = i / side;
            int skipped = -1;
            tiles[i] = -1;
            for (int index = 0; index < checks.length; index++) {
                if (holds(checks[index], x, y) && tiles[i] < 0 && groupOf[index] != skipped) {
                    Rule rule = rules.get(index);
                    if (rule.tiles().isEmpty()) {
                        skipped = groupOf[index];
                    } else if (rule.luck().chance() >= 1
                            || dice.with(rule.id()).at(x, y) < rule.luck().chance()) {
                        tiles[i] = rule.tiles().get(0).ids().get(0);
                    }
                }
            }
        }
        return tiles;
    }

    private boolean holds(int[] conditions, int x, int y) {
        for (int i = 0; i < conditions.length; i += 3) {
            int value = values[
                    Math.max(0, Math.min(side - 1, y + conditions[i + 1])) * side
                            + Math.max(0, Math.min(side - 1, x + conditions[i]))];
            if ((conditions[i + 2] >> value & 1) == 0) {
                return false;
            }
        }
        return true;
    }
}
