package org.tilewright.rules.internal.live;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Rule;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.Regions;

/** Works out the tiles of one output. They depend only on the values, the rules and the dice. Any thread. */
final class Generator {
    /** Tiles below so many in one cell are left out. */
    static final int MOST_PLANES = 16;

    private static final int SIDE = Window.SIDE;
    private static final int MARGIN = Window.MARGIN;

    private final Program program;
    private final TileMap map;
    private final TileLayer values;
    private final int[] slots;
    private final Dice dice;

    /** {@code slots} are those of the program's tilesets in the map. */
    Generator(Program program, TileMap map, TileLayer values, int[] slots, Dice dice) {
        this.program = program;
        this.map = map;
        this.values = values;
        this.slots = slots;
        this.dice = dice;
    }

    /** A grid for each tile that a cell may stack, from the bottom up. They are right in {@code where}, which is in the map. */
    List<CellGrid> planes(Region where, Progress progress) {
        List<CellGridBuilder> planes = new ArrayList<>();
        inSquares(where, progress, rule -> false, part -> {
            for (int plane = 0; plane < part.planes.size(); plane++) {
                if (plane == planes.size()) {
                    planes.add(blank());
                }
                part.planes.get(plane).build().forEachChunk(TileRect.EVERYWHERE, planes.get(plane)::put);
            }
        });
        return planes.stream().map(CellGridBuilder::build).toList();
    }

    /** The cells in {@code where} at which the wanted rules apply. */
    Region matches(Region where, Predicate<Rule> wanted, Progress progress) {
        Bitplane found = new Bitplane();
        inSquares(where, progress, wanted, part -> part.matched.forEach(row -> found.addRow(row.x, row.y, row.cells)));
        return Region.of(found).intersection(where);
    }

    private void inSquares(Region where, Progress progress, Predicate<Rule> watched, Consumer<Part> taker) {
        Queue<Pass> idle = new ConcurrentLinkedQueue<>();
        Regions.inParallel(
                Regions.blocksOf(where),
                progress,
                block -> {
                    Pass pass = Objects.requireNonNullElseGet(idle.poll(), () -> new Pass(watched));
                    Part part = new Part(new ArrayList<>(), new ArrayList<>());
                    for (int y = 0; y < Regions.Block.SIDE; y += SIDE) {
                        long columns = Arrays.stream(block.rows, y, y + SIDE).reduce(0, (all, row) -> all | row);
                        for (int x = 0; x < Regions.Block.SIDE; x += SIDE) {
                            if ((int) (columns >>> x) != 0) {
                                pass.run(block.left + x, block.top + y, part);
                            }
                        }
                    }
                    idle.add(pass);
                    return part;
                },
                taker);
    }

    private CellGridBuilder blank() {
        return CellGrid.empty(values.cells().chunkSize()).toBuilder();
    }

    private record Part(List<CellGridBuilder> planes, List<Matched> matched) {}

    private record Matched(int x, int y, long cells) {}

    /** Runs the rules on one square after another. */
    private final class Pass {
        private final Predicate<Rule> watched;
        private final Window window = new Window(program, map, values);
        private final int firstRow = MARGIN - program.reach;
        private final int endRow = MARGIN + SIDE + program.reach;
        /** The cells that no rule has stopped, and those of them that the group at hand may have. */
        private final long[] open = new long[Window.SPAN];

        private final long[] openToGroup = new long[Window.SPAN];
        private final int[] depths = new int[SIDE * SIDE];
        /** Each cell's tiles from the top down. */
        private final List<long[]> stack = new ArrayList<>();

        private final long[] plane = new long[SIDE * SIDE];
        private int deepest;

        Pass(Predicate<Rule> watched) {
            this.watched = watched;
        }

        void run(int left, int top, Part part) {
            window.moveTo(left, top);
            Arrays.fill(depths, 0);
            deepest = 0;
            for (int row = firstRow; row < endRow; row++) {
                open[row] = window.inside(row) & -1L >>> (firstRow - endRow) << firstRow;
            }
            int group = -1;
            for (Program.Step step : program.steps) {
                if (step.group != group) {
                    group = step.group;
                    System.arraycopy(open, 0, openToGroup, 0, open.length);
                }
                apply(step, part);
            }
            for (int level = 0; level < deepest; level++) {
                for (int i = 0; i < plane.length; i++) {
                    plane[i] = depths[i] > level ? stack.get(depths[i] - 1 - level)[i] : Cell.EMPTY;
                }
                if (level == part.planes.size()) {
                    part.planes.add(blank());
                }
                part.planes.get(level).write(new TileRect(left, top, SIDE, SIDE), plane);
            }
        }

        private void apply(Program.Step step, Part part) {
            Rule rule = step.rule;
            for (int row = firstRow; row < endRow; row++) {
                long matched = openToGroup[row] == 0 ? 0 : window.matches(step, row, openToGroup[row]);
                if (matched != 0) {
                    Dice own = dice.with(rule.id());
                    matched = thinned(rule, own, row, matched);
                    place(step, own.with(2), row, matched);
                    open[row] &= rule.stops() && !rule.tiles().isEmpty() ? ~matched : -1;
                    openToGroup[row] &= rule.stops() || rule.tiles().isEmpty() ? ~matched : -1;
                    if (watched.test(rule)) {
                        part.matched.add(new Matched(window.left, window.top + row, matched));
                    }
                }
            }
        }

        private long thinned(Rule rule, Dice own, int row, long matched) {
            Rule.Luck luck = rule.luck();
            if (luck.chance() >= 1 && luck.cover() >= 1 && rule.period().equals(Rule.Period.EVERY_CELL)) {
                return matched;
            }
            Dice patches = own.with(1);
            long kept = 0;
            int y = window.top + row;
            for (long rest = matched; rest != 0; rest &= rest - 1) {
                int x = window.left + Long.numberOfTrailingZeros(rest);
                if (own.at(x, y) < luck.chance()
                        && rule.period().includes(x, y)
                        && (luck.cover() >= 1 || patches.noiseAt(x, y, luck.patchSize()) < luck.cover())) {
                    kept |= Long.lowestOneBit(rest);
                }
            }
            return kept;
        }

        private void place(Program.Step step, Dice picks, int row, long matched) {
            List<Rule.Block> choices = step.rule.tiles();
            for (long rest = choices.isEmpty() ? 0 : matched; rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                Rule.Block block = choices.get(
                        choices.size() == 1
                                ? 0
                                : (int) (picks.at(window.left + column, window.top + row) * choices.size()));
                TileRect area = block.area();
                int next = 0;
                for (int y = area.y(); y < area.bottom(); y++) {
                    for (int x = area.x(); x < area.right(); x++) {
                        push(
                                column - MARGIN + x * step.signX,
                                row - MARGIN + y * step.signY,
                                step,
                                block.ids().get(next++));
                    }
                }
            }
        }

        private void push(int x, int y, Program.Step step, int id) {
            if (id >= 0 && x >= 0 && x < SIDE && y >= 0 && y < SIDE && depths[y * SIDE + x] < MOST_PLANES) {
                int depth = depths[y * SIDE + x]++;
                if (depth == stack.size()) {
                    stack.add(new long[SIDE * SIDE]);
                }
                deepest = Math.max(deepest, depth + 1);
                stack.get(depth)[y * SIDE + x] = Cell.of(slots[step.tileset], id) | step.flips;
            }
        }
    }
}
