package org.tilewright.model;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One live rule.
 *
 * @param id seeds its chance, so that this stays when rules are moved
 * @param tiles one is picked for each match. With none, a match keeps the rest of the group off the cell
 * @param stops whether a match keeps the later rules of its output off the cell. Not API.
 */
public record Rule(int id, boolean enabled, Shape shape, Period period, Luck luck, List<Block> tiles, boolean stops) {
    /** How far from its cell a condition may lie. */
    public static final int RADIUS = 3;
    /** How far from its cell a tile may land. */
    public static final int REACH = 12;

    public Rule {
        tiles = List.copyOf(tiles);
    }

    /** It stops, and runs wherever its conditions hold. Beyond the map's edge, the nearest cell goes on. */
    public static Rule of(int id, Map<TilePoint, Condition> conditions, List<Block> tiles) {
        return new Rule(
                id,
                true,
                new Shape(conditions, false, false, Shape.NEAREST),
                Period.EVERY_CELL,
                Luck.ALWAYS,
                tiles,
                true);
    }

    public Rule withId(int next) {
        return new Rule(next, enabled, shape, period, luck, tiles, stops);
    }

    public Rule withEnabled(boolean next) {
        return new Rule(id, next, shape, period, luck, tiles, stops);
    }

    public Rule withShape(Shape next) {
        return new Rule(id, enabled, next, period, luck, tiles, stops);
    }

    public Rule withPeriod(Period next) {
        return new Rule(id, enabled, shape, next, luck, tiles, stops);
    }

    public Rule withLuck(Luck next) {
        return new Rule(id, enabled, shape, period, next, tiles, stops);
    }

    public Rule withTiles(List<Block> next) {
        return new Rule(id, enabled, shape, period, luck, next, stops);
    }

    public Rule withStops(boolean next) {
        return new Rule(id, enabled, shape, period, luck, tiles, next);
    }

    /** That a cell has one of some values, or none of them. The empty cell's value is 0. */
    public record Condition(Set<Integer> values, boolean negated) {
        public static final Condition FILLED = new Condition(Set.of(0), true);

        public Condition {
            values = Set.copyOf(values);
        }

        public static Condition is(int value) {
            return new Condition(Set.of(value), false);
        }

        public Condition opposite() {
            return new Condition(values, !negated);
        }

        public boolean holdsFor(int value) {
            return values.contains(value) != negated;
        }
    }

    /**
     * The pattern of values that a rule looks for.
     *
     * @param conditions by their step from the cell
     * @param mirrorX whether the pattern is tried mirrored too, with mirrored tiles
     * @param outside the value of cells beyond the map's edge, or {@link #NEAREST} or {@link #FAILS}
     */
    public record Shape(Map<TilePoint, Condition> conditions, boolean mirrorX, boolean mirrorY, int outside) {
        public static final int NEAREST = -1;
        public static final int FAILS = -2;

        public Shape {
            conditions = Map.copyOf(conditions);
        }

        public Shape withConditions(Map<TilePoint, Condition> next) {
            return new Shape(next, mirrorX, mirrorY, outside);
        }

        public int radius() {
            return conditions.keySet().stream()
                    .mapToInt(step -> Math.max(Math.abs(step.x()), Math.abs(step.y())))
                    .max()
                    .orElse(0);
        }
    }

    /** A rule runs in every so many columns and rows. */
    public record Period(int columns, int rows, int offsetX, int offsetY, Bond bond) {
        public static final Period EVERY_CELL = new Period(1, 1, 0, 0, Bond.NONE);

        public boolean includes(int x, int y) {
            int across = bond == Bond.ROWS ? Math.floorDiv(y - offsetY, rows) & 1 : 0;
            int down = bond == Bond.COLUMNS ? Math.floorDiv(x - offsetX, columns) & 1 : 0;
            return Math.floorMod(x - offsetX + across, columns) == 0 && Math.floorMod(y - offsetY + down, rows) == 0;
        }
    }

    /** Whether every other row or column of a period slips by a cell, as bricks do. */
    public enum Bond {
        NONE,
        ROWS,
        COLUMNS
    }

    /**
     * What thins a rule's matches out.
     *
     * @param chance of each cell, from 0 to 1
     * @param cover about the share of the map that patches of noise leave to the rule
     * @param patchSize in cells
     */
    public record Luck(double chance, double cover, double patchSize) {
        public static final Luck ALWAYS = new Luck(1, 1, 6);
    }

    /** Tile ids row by row, with -1 for none. The area is counted from the cell that matched. */
    public record Block(TileRect area, List<Integer> ids) {
        public Block {
            ids = List.copyOf(ids);
        }

        public static Block of(int id) {
            return new Block(new TileRect(0, 0, 1, 1), List.of(id));
        }

        public int reach() {
            return Math.max(Math.max(-area.x(), area.right() - 1), Math.max(-area.y(), area.bottom() - 1));
        }
    }
}
