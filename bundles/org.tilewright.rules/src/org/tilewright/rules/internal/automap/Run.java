package org.tilewright.rules.internal.automap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.model.internal.Shares;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.internal.Cells;

/** One rule map's work on one area of a map. */
final class Run {
    private final RuleMap rules;
    private final RuleTargets targets;
    private final Region area;
    private final Optional<Accelerator> indexed;
    private final Dice dice;

    /** The map's accelerator is {@code indexed} for a large area, where its index spares looking at most cells. */
    Run(Transaction edit, RuleMap rules, Region area, Optional<Accelerator> indexed, Dice dice) {
        this.rules = rules;
        this.area = area;
        this.indexed = indexed;
        this.dice = dice;
        targets = new RuleTargets(edit, rules);
    }

    /** Gives the cells that were written, by the name of their layer. */
    Map<String, Region> apply(Progress progress) {
        if (rules.deletesTiles) {
            targets.clear(
                    Regions.union(rules.layers.inputs.stream()
                            .map(input -> Regions.filledIn(Cells.within(
                                    area, targets.layer(input.target()).cells(), Progress.IGNORED)))),
                    done -> progress.report(0));
        }
        int count = rules.rules.size();
        List<List<Regions.Block>> matches = new ArrayList<>();
        for (int i = 0; i < count && !rules.inOrder; i++) {
            matches.add(matchesOf(i, Shares.of(progress.between(0, 0.8), i, count)));
        }
        for (int i = 0; i < count; i++) {
            Progress share = Shares.of(progress.between(rules.inOrder ? 0 : 0.8, 1), i, count);
            AutoRule rule = rules.rules.get(i);
            Applying applying = new Applying(rule, dice.with(-1 - i));
            if (rules.inOrder
                    && rule.alternatives().stream()
                            .flatMap(List::stream)
                            .anyMatch(check -> rule.writes(check.target(), tile -> true))) {
                // Each match may make or spoil the next, so this rule cannot be shared out.
                BiPredicate<Integer, Integer> test = testOf(i);
                Regions.forEachCell(Regions.blocksOf(placesFor(rule)), share, (x, y) -> {
                    if (test.test(x, y)) {
                        applying.visit(x, y);
                    }
                });
            } else {
                Regions.forEachCell(
                        rules.inOrder ? matchesOf(i, share) : matches.get(i), share.between(1, 1), applying);
            }
        }
        return targets.finish();
    }

    private List<Regions.Block> matchesOf(int index, Progress progress) {
        BiPredicate<Integer, Integer> test = testOf(index);
        List<Regions.Block> found = new ArrayList<>();
        Regions.inParallel(
                Regions.blocksOf(placesFor(rules.rules.get(index))),
                progress,
                block -> {
                    for (int y = 0; y < block.rows.length; y++) {
                        for (long rest = block.rows[y]; rest != 0; rest &= rest - 1) {
                            block.rows[y] &= test.test(block.left + Long.numberOfTrailingZeros(rest), block.top + y)
                                    ? -1
                                    : ~Long.lowestOneBit(rest);
                        }
                    }
                    return Optional.of(block)
                            .filter(some -> Arrays.stream(some.rows).anyMatch(row -> row != 0));
                },
                block -> block.ifPresent(found::add));
        return found;
    }

    private BiPredicate<Integer, Integer> testOf(int index) {
        AutoRule rule = rules.rules.get(index);
        TileRect scan = targets.map.grid().infinite() ? TileRect.NONE : scanOf(rule);
        Dice own = dice.with(index);
        return (x, y) -> rule.options().isDue(x, y, scan)
                && own.at(x, y) < rule.options().probability()
                && matches(rule, x, y);
    }

    private boolean matches(AutoRule rule, int x, int y) {
        for (List<AutoRule.Check> checks : rule.alternatives()) {
            int held = 0;
            while (held < checks.size() && holds(checks.get(held), x, y)) {
                held++;
            }
            if (held == checks.size()) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(AutoRule.Check check, int x, int y) {
        return check.holdsFor(targets.read(check.target(), x + check.x(), y + check.y()));
    }

    /** Where the top left of a rule's input may lie in a finite map. */
    private TileRect scanOf(AutoRule rule) {
        return placesIn(rule, rules.matchesOutside ? -1 : 1);
    }

    /** Those at which the input is wholly in the map (1), or touches it (-1). */
    private TileRect placesIn(AutoRule rule, int sign) {
        Grid grid = targets.map.grid();
        int across = rule.input().width() - 1;
        int down = rule.input().height() - 1;
        return new TileRect(
                sign < 0 ? -across : 0,
                sign < 0 ? -down : 0,
                Math.max(0, grid.width() - sign * across),
                Math.max(0, grid.height() - sign * down));
    }

    private Region placesFor(AutoRule rule) {
        boolean infinite = targets.map.grid().infinite();
        TileRect input = rule.input();
        Region places = Regions.swept(
                        area, new TileRect(1 - input.width(), 1 - input.height(), input.width(), input.height()))
                .within(infinite ? TileRect.EVERYWHERE : scanOf(rule));
        if (indexed.isEmpty() || !rule.alternatives().stream().allMatch(checks -> isAnchored(rule, checks))) {
            return places;
        }
        Bitplane near = new Bitplane();
        rule.alternatives().forEach(checks -> addPlacesWithTile(checks.get(0), indexed.orElseThrow(), near));
        Region found = places.intersection(Region.of(near));
        return infinite || !(rules.wraps || rules.overflows)
                ? found
                : found.union(places.minus(Region.of(placesIn(rule, 1))));
    }

    /** Whether the first check needs a tile that the rule's own output cannot have brought. */
    private boolean isAnchored(AutoRule rule, List<AutoRule.Check> checks) {
        return !checks.isEmpty()
                && checks.get(0).needsTile()
                && !(rules.inOrder
                        && rule.writes(
                                checks.get(0).target(),
                                tile -> checks.get(0).allowed().stream()
                                        .anyMatch(want -> Cell.withoutFlags(want.cell()) == tile)));
    }

    /** The index knows the map that was committed, so the chunks that differ from that count too. */
    private void addPlacesWithTile(AutoRule.Check check, Accelerator accelerator, Bitplane places) {
        Consumer<TileRect> add = chunk ->
                places.add(new TileRect(chunk.x() - check.x(), chunk.y() - check.y(), chunk.width(), chunk.height()));
        CellGrid now = targets.layer(check.target()).cells();
        Optional<TileLayer> committed = RuleTargets.tileLayerOf(accelerator.map(), check.target());
        now.forEachDifference(
                committed.map(TileLayer::cells).orElse(CellGrid.empty(now.chunkSize())),
                TileRect.EVERYWHERE,
                (x, y, chunk) -> add.accept(now.areaOf(x, y)));
        committed.ifPresent(layer -> check.allowed()
                .forEach(want -> targets.ownOf(want.cell())
                        .ifPresent(tile ->
                                accelerator.index().chunksWith(layer.id(), tile).forEach(add))));
    }

    /** Writes one rule's output at its matches. */
    private final class Applying implements Region.CellVisitor {
        private final AutoRule rule;
        private final Dice picks;
        private final double[] weights;
        private final Set<AutoRule.Writing> barred = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Map<String, Bitplane> taken = new HashMap<>();

        Applying(AutoRule rule, Dice picks) {
            this.rule = rule;
            this.picks = picks;
            weights =
                    rule.choices().stream().mapToDouble(AutoRule.Choice::weight).toArray();
            Stream.concat(rule.always().stream(), rule.choices().stream().flatMap(choice -> choice.writings().stream()))
                    .filter(writing -> !rule.options().ignoreLock() && targets.isLocked(writing.output()))
                    .forEach(barred::add);
        }

        @Override
        public void visit(int x, int y) {
            List<AutoRule.Writing> writings = new ArrayList<>(rule.always());
            if (weights.length > 0) {
                writings.addAll(rule.choices().get(picks.pickAt(x, y, weights)).writings());
            }
            if (!rule.options().noOverlap() || claim(writings, x, y)) {
                writings.stream()
                        .filter(writing -> !barred.contains(writing))
                        .forEach(writing -> targets.write(rule, writing, x, y));
            }
        }

        /** Returns false if an earlier match has any of the cells. */
        private boolean claim(List<AutoRule.Writing> writings, int x, int y) {
            List<Runnable> claims = new ArrayList<>();
            for (AutoRule.Writing writing : writings) {
                Bitplane cells = taken.computeIfAbsent(writing.output().target(), name -> new Bitplane());
                for (TilePoint step : writing.covered()) {
                    if (cells.contains(x + step.x(), y + step.y())) {
                        return false;
                    }
                    claims.add(() -> cells.add(x + step.x(), y + step.y()));
                }
            }
            claims.forEach(Runnable::run);
            return true;
        }
    }
}
