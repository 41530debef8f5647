package org.tilewright.benchmarks.rules;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Transaction;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.live.LayoutRules;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.rules.internal.live.ValueTiles;

/** A world with one more layer, of three values in patches, and a hundred rules that read it. */
final class Cave implements AutoCloseable {
    private static final int RULES = 100;
    private static final int DABS = 200;
    private static final double PATCH_CELLS = 9;

    private final MapDocument document;
    private final LiveRules live;
    private final int side;
    private final int layer;
    private final long wall;
    private final int[] values;
    private final List<RuleSet.Group> groups = new ArrayList<>();

    Cave(OurServices services, Path world) throws IOException {
        document = services.open(world);
        live = services.rules().live();
        side = document.map().grid().width();
        AssetFiles files = services.documents().assets();
        Path art = world.resolveSibling("art.tsx");
        files.write(document.map().tilesets().get(0).tileset(), art, WriteGate.OPEN);
        addGroups(Link.to(art));
        Path file = world.resolveSibling("cave.tilerules");
        RuleSet rules = new RuleSet(
                Link.to(world.resolveSibling("values.tsx")),
                IntStream.rangeClosed(1, 3)
                        .mapToObj(number -> new RuleSet.Value(number, "", -1))
                        .toList(),
                groups);
        files.write(rules, file, WriteGate.OPEN);
        new ValueTiles(files).update(rules, 16, 16);

        Dice noise = new Dice(1);
        values = IntStream.range(0, side * side)
                .map(i -> Math.max(0, Math.min(3, (int) (noise.noiseAt(i % side, i / side, PATCH_CELLS) * 8) - 2)))
                .toArray();
        Transaction edit = document.accelerator().begin("Values");
        layer = live.addLayer(edit, file, "Values");
        wall = ValueTiles.cellOf(edit.preview(), rules, 1).orElseThrow();
        edit.paint(
                        layer,
                        Region.of(document.map().grid().area()),
                        (x, y) -> values[y * side + x] == 0 ? Cell.EMPTY : wall - 1 + values[y * side + x],
                        Progress.IGNORED)
                .settle()
                .commit();
    }

    /** From a map with no art to its commit. It leaves the art there. */
    long regenerate() throws ProblemException {
        if (document.accelerator().history().undoName().equals(Optional.of("Art"))) {
            document.accelerator().history().undo();
        }
        long start = System.nanoTime();
        Transaction edit = document.accelerator().begin("Art");
        live.regenerate(edit, Progress.IGNORED);
        edit.settle().commit();
        return System.nanoTime() - start;
    }

    /** A diagonal of walls, three cells wide, with a commit for each dab. It is undone afterwards. */
    long stroke() {
        History history = document.accelerator().history();
        CellGrid before = art();
        long start = System.nanoTime();
        history.beginGroup("Stroke");
        for (int dab = 0; dab < DABS; dab++) {
            document.accelerator()
                    .begin("Stroke")
                    .fill(layer, new TileRect(20 + dab, 20 + dab, 3, 3), wall)
                    .commit();
        }
        history.endGroup();
        long nanos = System.nanoTime() - start;
        if (art().equals(before)) {
            throw new BenchmarkException("The art did not follow the stroke.");
        }
        history.undo();
        return nanos;
    }

    /** Tests every rule at every cell, and holds the result against the art. */
    long testEverything() {
        EveryRule plain = new EveryRule(groups, values, side);
        long start = System.nanoTime();
        int[] tiles = plain.run();
        long nanos = System.nanoTime() - start;
        CellGrid art = art();
        if (IntStream.range(0, tiles.length)
                .anyMatch(i -> tiles[i]
                        != (art.get(i % side, i / side) == Cell.EMPTY ? -1 : (int) art.get(i % side, i / side)))) {
            throw new BenchmarkException("The two ways gave different art.");
        }
        return nanos;
    }

    @Override
    public void close() {
        document.close();
    }

    private CellGrid art() {
        return document.map().tileLayers().stream()
                .filter(each -> each.name().equals("Art"))
                .findFirst()
                .orElseThrow()
                .cells();
    }

    /** The assistant's rules for each value, under some for details, which have 5×5 patterns and chance. */
    private void addGroups(Link art) {
        int id = 1;
        for (StandardLayout layout : List.of(StandardLayout.BLOB, StandardLayout.EDGES, StandardLayout.CORNERS)) {
            Map<Integer, Integer> masks = new TreeMap<>();
            layout.masks().stream().filter(mask -> mask >= 0).forEach(mask -> masks.put(masks.size(), mask));
            groups.add(new RuleSet.Group(
                    "",
                    "Art",
                    art,
                    true,
                    false,
                    LayoutRules.of(layout, masks, Rule.Condition.is(groups.size() + 1), id)));
            id += masks.size();
        }
        Random random = new Random(1);
        groups.add(
                0,
                new RuleSet.Group(
                        "",
                        "Art",
                        art,
                        true,
                        false,
                        IntStream.rangeClosed(id, RULES)
                                .mapToObj(own -> Rule.of(
                                                own,
                                                Map.of(
                                                        new TilePoint(0, 0),
                                                        Rule.Condition.is(random.nextInt(4)),
                                                        new TilePoint(random.nextInt(-2, 3), 2),
                                                        Rule.Condition.is(random.nextInt(4)),
                                                        new TilePoint(-2, random.nextInt(-2, 2)),
                                                        Rule.Condition.is(random.nextInt(4))
                                                                .opposite()),
                                                List.of(Rule.Block.of(own % Worlds.TILE_COUNT)))
                                        .withLuck(new Rule.Luck(0.1, 1, 1)))
                                .toList()));
    }
}
