package org.tilewright.rules.internal.live;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.tools.internal.tilesets.Shades;

/** Pictures of a rule set's patterns: a value's colour where it must be, under a cross where it must not. */
public record RulePictures(RuleSet rules, Shades shades) {
    public static final int SIDE = 2 * Rule.RADIUS + 1;

    /** Pixels. A smaller cell is just red. */
    private static final int LEAST_CROSS = 12;

    private static final int EMPTY = 0xFF_16181C;
    private static final int FILLED = 0xFF_D9DCE1;
    private static final int UNKNOWN = 0xFF_808080;
    private static final int BLANK = Argb.premultiply(0x30_808080);
    private static final int CENTRE = 0xFF_8A93A0;
    private static final int CROSS = 0xFF_E5322D;

    /** Opaque, and {@code side} pixels wide. It shows the cells within {@code radius} of the middle one. */
    public Bitmap of(Rule.Shape shape, int radius, int side) {
        int cell = Math.max(2, side / (2 * radius + 1));
        int start = (side - cell * (2 * radius + 1)) / 2;
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, i -> {
            int x = i % side - start;
            int y = i / side - start;
            TilePoint step = new TilePoint(Math.floorDiv(x, cell) - radius, Math.floorDiv(y, cell) - radius);
            if (Math.max(Math.abs(step.x()), Math.abs(step.y())) > radius
                    || x % cell == cell - 1
                    || y % cell == cell - 1) {
                return shades.backdrop();
            }
            boolean frame = step.equals(new TilePoint(0, 0))
                    && Math.min(Math.min(x % cell, y % cell), cell - 2 - Math.max(x % cell, y % cell)) < cell / 12;
            return frame
                    ? CENTRE
                    : Optional.ofNullable(shape.conditions().get(step))
                            .map(condition -> colourAt(condition, x % cell, y % cell, cell - 1))
                            .orElse(Argb.over(BLANK, shades.backdrop()));
        });
        return new Bitmap(side, side, pixels);
    }

    /** Of a value, of 0 for the empty cell. */
    public int colourOf(int value) {
        return value == 0 ? EMPTY : valueOf(value).map(RuleSet.Value::argb).orElse(UNKNOWN);
    }

    public String describe(Rule.Condition condition) {
        return condition.equals(Rule.Condition.FILLED)
                ? "Any value"
                : condition.values().stream()
                        .sorted()
                        .map(value -> value == 0
                                ? "Empty"
                                : valueOf(value).map(RuleSet.Value::title).orElse("Value " + value))
                        .collect(Collectors.joining(" or ", condition.negated() ? "Not " : "", ""));
    }

    /** Several values lie side by side. */
    private int colourAt(Rule.Condition condition, int x, int y, int size) {
        if (condition.equals(Rule.Condition.FILLED)) {
            return FILLED;
        }
        List<Integer> values = condition.values().stream().sorted().toList();
        int colour = colourOf(values.get(x * values.size() / size));
        int width = size / 10;
        boolean crossed = Math.abs(x - y) <= width || Math.abs(x + y - size + 1) <= width;
        return !condition.negated()
                ? colour
                : size < LEAST_CROSS
                        ? Argb.mix(shades.backdrop(), CROSS, 0x70)
                        : crossed ? CROSS : Argb.mix(shades.backdrop(), colour, 0x60);
    }

    private Optional<RuleSet.Value> valueOf(int number) {
        return rules.values().stream().filter(value -> value.number() == number).findFirst();
    }
}
