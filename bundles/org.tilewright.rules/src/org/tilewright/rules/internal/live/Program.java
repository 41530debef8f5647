package org.tilewright.rules.internal.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;

/** The rules of one output, with their mirror images spelled out and equal conditions shared. Any thread. */
final class Program {
    final List<Step> steps = new ArrayList<>();
    final List<Test> tests = new ArrayList<>();
    /** The values that conditions name, after 0. Every other value is of one more kind. */
    final List<Integer> kinds = new ArrayList<>(List.of(0));
    /** Those that {@link Step#tileset} counts. */
    final List<Path> tilesets = new ArrayList<>();
    /** How far a condition lies from its cell. */
    int radius;
    /** How far a tile lands from its cell. */
    int reach;

    Program(List<RuleSet.Group> groups) {
        for (int index = 0; index < groups.size(); index++) {
            RuleSet.Group group = groups.get(index);
            for (Rule rule : group.rules()) {
                if (rule.enabled()) {
                    add(rule, index, indexIn(tilesets, group.tileset().path()));
                }
            }
        }
    }

    private void add(Rule rule, int group, int tileset) {
        Rule.Shape shape = rule.shape();
        radius = Math.max(radius, shape.radius());
        reach = Math.max(
                reach, rule.tiles().stream().mapToInt(Rule.Block::reach).max().orElse(0));
        shape.conditions().values().forEach(condition -> condition.values().forEach(value -> indexIn(kinds, value)));
        for (int signY = 1; signY >= (shape.mirrorY() ? -1 : 1); signY -= 2) {
            for (int signX = 1; signX >= (shape.mirrorX() ? -1 : 1); signX -= 2) {
                steps.add(new Step(rule, group, tileset, signX, signY, checksOf(shape, signX, signY)));
            }
        }
    }

    /** A test, a column and a row for each condition. */
    private int[] checksOf(Rule.Shape shape, int signX, int signY) {
        return shape.conditions().entrySet().stream()
                .flatMapToInt(each -> IntStream.of(
                        indexIn(tests, new Test(each.getValue(), shape.outside())),
                        each.getKey().x() * signX,
                        each.getKey().y() * signY))
                .toArray();
    }

    private static <T> int indexIn(List<T> known, T item) {
        if (!known.contains(item)) {
            known.add(item);
        }
        return known.indexOf(item);
    }

    /** {@code outside} is as in {@link Rule.Shape}. */
    record Test(Rule.Condition condition, int outside) {}

    /** One rule, mirrored along each axis whose sign is -1. */
    static final class Step {
        final Rule rule;
        final int group;
        final int tileset;
        final int signX;
        final int signY;
        final int[] checks;
        final int radius;
        final long flips;

        Step(Rule rule, int group, int tileset, int signX, int signY, int[] checks) {
            this.rule = rule;
            this.group = group;
            this.tileset = tileset;
            this.signX = signX;
            this.signY = signY;
            this.checks = checks;
            radius = rule.shape().radius();
            flips = (signX < 0 ? Cell.FLIP_HORIZONTAL : 0) | (signY < 0 ? Cell.FLIP_VERTICAL : 0);
        }
    }
}
