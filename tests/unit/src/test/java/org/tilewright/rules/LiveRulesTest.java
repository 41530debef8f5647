package org.tilewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.live.LayoutRules;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;

class LiveRulesTest {
    private static final TilePoint HERE = new TilePoint(0, 0);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,false,8", "2,false,16", "3,false,64", "4,true,16", "5,true,32", "6,false,32"})
    void afterAnyStrokesTheOutputIsThatOfAFullRunInAnyOrderAndChunks(int seed, boolean infinite, int chunkSize)
            throws IOException {
        Function<Link, List<RuleSet.Group>> groups = art -> randomGroups(art, new Random(seed), true);
        try (CaveRig live = new CaveRig(folder.resolve("live"), infinite, chunkSize, groups);
                CaveRig other = new CaveRig(folder.resolve("other"), infinite, 16, groups)) {
            scribble(live, new Random(seed));
            Transaction atOnce = other.begin();
            atOnce.paint(
                            other.values,
                            Region.of(new TileRect(0, 0, CaveRig.WIDTH, CaveRig.HEIGHT)),
                            Ink.from(live.document.map().tileLayer(live.values).cells(), Shift.by(0, 0)),
                            Progress.IGNORED)
                    .settle()
                    .commit();
            other.regenerate();

            for (String output : List.of("A", "B")) {
                assertEquals(other.art(output), live.art(output));
                assertTrue(live.art(output).size() > 100);
            }
            assertEquals(List.of(), live.remarks);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theOutputIsWhatTestingEachRuleAtEachCellGives(int seed) throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, art -> randomGroups(art, new Random(seed), false))) {
            scribble(rig, new Random(seed));
            RuleSet read = new Product().documents.assets().rulesIn(rig.file());

            assertEquals(PlainRules.run(read.groups().subList(0, 2), rig), rig.art("A"));
            assertTrue(rig.planes("A").size() > 1);
        }
    }

    @Test
    void aFileGivesBackWhatWasWritten() throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, art -> randomGroups(art, new Random(1), true))) {
            RuleSet read = new Product().documents.assets().rulesIn(rig.file());

            assertEquals(randomGroups(new Link("art.tsx", rig.folder), new Random(1), true), read.groups());
            assertEquals("\"V\" 2", read.values().get(1).name());
        }
    }

    @Test
    void aStrokeAndItsArtAreOneStepAndAHandPaintedCellStaysUntilReleased() throws Exception {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            History history = rig.document.accelerator().history();
            rig.paint(new TileRect(0, 0, 2, 1), 1);
            assertEquals(Map.of(HERE, List.of(7), new TilePoint(1, 0), List.of(7)), rig.art("A"));
            history.undo();
            assertEquals(Map.of(), rig.art("A"));
            history.redo();

            TileLayer art = rig.planes("A").get(0);
            rig.begin().set(art.id(), 0, 0, art.cells().get(0, 0) + 2).commit();
            rig.paint(new TileRect(0, 0, 2, 1), 0);
            rig.document.save().await();
            assertEquals(0, new Product().run("automap", rig.document.file()).exit());
            assertFalse(rig.document.knownFile().hasNewVersion());
            rig.paint(new TileRect(0, 0, 1, 1), 1);
            assertEquals(Map.of(HERE, List.of(9)), rig.art("A"));

            Transaction release = rig.begin();
            LiveRules.release(release, Region.EMPTY);
            release.commit();
            assertEquals(Map.of(HERE, List.of(7)), rig.art("A"));
        }
    }

    @Test
    void theCommandLineRegeneratesAfterTheRulesHaveChanged() throws Exception {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);
            rig.document.save().await();
            Files.writeString(rig.file(), Files.readString(rig.file()).replace("[7]", "[12]"));

            assertEquals(new Product.Result(0, "", ""), new Product().run("automap", rig.document.file()));
            try (MapDocument saved = new Product().open(rig.document.file())) {
                assertEquals(
                        12, Cell.tileId(saved.map().tileLayers().get(1).cells().get(0, 0)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rules": 1 | Rules": 2     | line 1: These rules have version 2, and this Tilewright reads version 1
            "1"       | "wall"        | line 18: "wall" is no condition
            "1"       | "1 1"         | line 18: A pattern is square, so this row needs 1 words, not 2
            "tiles"   | "tile"        | line 20: "tile" is none of id, enabled, pattern, tiles,
            [7]       | [7], "chance": 50 | line 20: "chance" must be from 0 to 1, not 50
            """)
    void faultyRulesSayWhereAndLeaveTheStrokeAndTheArt(String old, String faulty, String cause) throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);
            Files.writeString(rig.file(), Files.readString(rig.file()).replace(old, faulty) + "\n");
            rig.paint(new TileRect(0, 0, 1, 1), 2);

            assertTrue(
                    rig.remarks.get(0).startsWith("The rules did not run. cave.tilerules, " + cause),
                    rig.remarks::toString);
            assertEquals(2, rig.valueAt(0, 0));
            assertEquals(Map.of(HERE, List.of(7)), rig.art("A"));
        }
    }

    @ParameterizedTest
    @EnumSource(StandardLayout.class)
    void theAssistantsRulesPlaceTilesThatMeet(StandardLayout layout) throws IOException {
        Map<Integer, Integer> masks = new TreeMap<>();
        layout.masks().stream().filter(mask -> mask >= 0).forEach(mask -> masks.put(mask, mask));
        try (CaveRig rig = new CaveRig(
                folder,
                false,
                16,
                art -> List.of(new RuleSet.Group(
                        "", "A", art, true, false, LayoutRules.of(layout, masks, Rule.Condition.is(1), 1))))) {
            Random random = new Random(1);
            Transaction edit = rig.begin();
            for (int i = 0; i < (layout.kind() == WangSet.Kind.CORNER ? 500 : 6000); i++) {
                edit.set(rig.values, random.nextInt(CaveRig.WIDTH), random.nextInt(CaveRig.HEIGHT), Cell.of(1, 0));
            }
            edit.commit();

            Map<TilePoint, List<Integer>> art = rig.art("A");
            art.forEach((cell, tiles) -> IntStream.of(2, 4).forEach(side -> {
                TilePoint next = new TilePoint(cell.x() + (side == 2 ? 1 : 0), cell.y() + (side == 4 ? 1 : 0));
                int beyond = art.getOrDefault(next, List.of(0)).get(0);
                for (int along = -1; along <= 1 && next.x() < CaveRig.WIDTH && next.y() < CaveRig.HEIGHT; along++) {
                    assertEquals(
                            tiles.get(0) >> (side + along) & 1, beyond >> (side + 4 - along) % 8 & 1, cell::toString);
                }
            }));
            assertEquals(
                    masks.size() - (layout.kind() == WangSet.Kind.CORNER ? 1 : 0),
                    Set.copyOf(art.values()).size());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatAutoMappingWritesOnLiveArtIsNotHandPainted(boolean selecting) throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);

            autoMap(rig, selecting, "output_A", 10, 0);

            assertEquals(Map.of(HERE, List.of(7)), rig.art("A"));
            assertEquals(
                    List.of("Values", "A"),
                    rig.document.map().layers().stream().map(Layer::name).toList());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void valuesThatAutoMappingWritesGetTheirArtEvenOutsideTheSelection(boolean selecting) throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);

            autoMap(rig, selecting, "output_Values", 0, 257);

            assertEquals(Map.of(HERE, List.of(7), new TilePoint(1, 0), List.of(7)), rig.art("A"));
        }
    }

    @Test
    void withoutTheTilesetOfTheValuesTheArtIsLeftAlone() throws Exception {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);
            rig.document.save().await();
            Files.delete(rig.folder.resolve("values.tsx"));
            Product.Result result = new Product().run("automap", rig.document.file());

            assertEquals(2, result.exit());
            assertTrue(result.err().contains("values.tsx: The tileset of the values cannot be read"), result.err());
        }
    }

    @Test
    void neitherASecondRuleSetNorACopyOfALayerLosesArt() throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule);
                EditSession session = new EditSession(rig.document.accelerator(), rig.product.tools, Runnable::run)) {
            rig.paint(new TileRect(0, 0, 1, 1), 1);
            session.layers().select(rig.planes("A").get(0).id());
            new LayerEdits(session).duplicate();
            assertEquals(
                    List.of(3, 1),
                    List.of(rig.document.map().layers().size(), rig.planes("A").size()));

            Transaction second = rig.begin();
            rig.product
                    .rules
                    .live()
                    .addLayer(second, Files.copy(rig.file(), rig.folder.resolve("more.tilerules")), "More");
            second.commit();
            assertTrue(rig.remarks.get(0).contains("draw on \"A\" too"), rig.remarks::toString);
            assertEquals(Map.of(HERE, List.of(7)), rig.art("A"));
        }
    }

    @Test
    void aChangeBeforeTheCommitDoesNotMakeRegeneratedCellsHandPainted() throws IOException {
        try (CaveRig rig = new CaveRig(folder, false, 16, LiveRulesTest::oneRule)) {
            rig.begin().set(rig.values, 0, 0, Cell.of(1, 0)).settle().commit();
            rig.paint(new TileRect(9, 9, 1, 1), 1);
            Transaction all = rig.begin();
            rig.product.rules.live().regenerate(all, Progress.IGNORED);
            all.settle();
            rig.begin().setVisible(rig.values, false).commit();
            all.commit();

            rig.paint(new TileRect(0, 0, 1, 1), 0);
            assertEquals(Set.of(new TilePoint(9, 9)), rig.art("A").keySet());
        }
    }

    /** One rule finds value 1, which is gid 257, and writes two cells from there. The selection is the map's first cell. */
    private static void autoMap(CaveRig rig, boolean selecting, String output, int... gids) throws IOException {
        Path rules = Files.writeString(rig.folder.resolve("rules.tmx"), Tmx.map(2, 1, "", """
        <tileset firstgid='1' source='art.tsx'/><tileset firstgid='257' source='values.tsx'/>
        <layer name='input_Values'>%s</layer><layer name='%s'>%s</layer>
        """.formatted(
                        Tmx.data("csv", 257, 0), output, Tmx.data("csv", gids))));
        Transaction edit = rig.begin();
        rig.product.rules.apply(
                rig.document,
                Optional.of(rules),
                selecting ? Region.of(new TileRect(0, 0, 1, 1)) : Region.EMPTY,
                edit,
                0,
                Progress.IGNORED);
        edit.commit();
    }

    private static List<RuleSet.Group> oneRule(Link art) {
        return List.of(new RuleSet.Group(
                "Walls",
                "A",
                art,
                true,
                false,
                List.of(Rule.of(1, Map.of(HERE, Rule.Condition.is(1)), List.of(Rule.Block.of(7))))));
    }

    private static void scribble(CaveRig rig, Random random) {
        for (int stroke = 0; stroke < 60; stroke++) {
            rig.paint(
                    new TileRect(
                                    random.nextInt(-3, CaveRig.WIDTH),
                                    random.nextInt(-3, CaveRig.HEIGHT),
                                    4 + random.nextInt(12),
                                    4 + random.nextInt(12))
                            .intersection(new TileRect(0, 0, CaveRig.WIDTH, CaveRig.HEIGHT)),
                    random.nextInt(4));
        }
    }

    private static List<RuleSet.Group> randomGroups(Link art, Random random, boolean lucky) {
        return IntStream.range(0, 3)
                .mapToObj(group -> new RuleSet.Group(
                        "G" + group,
                        group < 2 ? "A" : "B",
                        art,
                        true,
                        false,
                        IntStream.range(0, 12)
                                .mapToObj(rule -> randomRule(12 * group + rule, random, lucky))
                                .toList()))
                .toList();
    }

    private static Rule randomRule(int id, Random random, boolean lucky) {
        Map<TilePoint, Rule.Condition> conditions = new HashMap<>(Map.of(HERE, Rule.Condition.is(random.nextInt(4))));
        for (int more = 1 + random.nextInt(3); more > 0; more--) {
            conditions.put(
                    new TilePoint(random.nextInt(-3, 4), random.nextInt(-3, 4)),
                    new Rule.Condition(
                            Set.copyOf(List.of(random.nextInt(4), random.nextInt(4))), random.nextBoolean()));
        }
        Rule.Block block = new Rule.Block(
                new TileRect(random.nextInt(-Rule.REACH, Rule.REACH), random.nextInt(-2, 2), 2, 2),
                List.of(id, -1, id + 1, id + 2));
        List<Rule.Block> tiles = random.nextInt(12) == 0
                ? List.of()
                : random.nextInt(5) == 0
                        ? List.of(block)
                        : lucky ? List.of(Rule.Block.of(id), Rule.Block.of(id + 100)) : List.of(Rule.Block.of(id));
        return new Rule(
                id,
                random.nextInt(12) > 0,
                new Rule.Shape(conditions, random.nextBoolean(), random.nextBoolean(), random.nextInt(-2, 3)),
                random.nextInt(3) > 0
                        ? Rule.Period.EVERY_CELL
                        : new Rule.Period(2, 3, random.nextInt(3), -1, Rule.Bond.values()[random.nextInt(3)]),
                lucky && random.nextBoolean()
                        ? new Rule.Luck(0.7, random.nextBoolean() ? 1 : 0.5, 4)
                        : Rule.Luck.ALWAYS,
                tiles,
                random.nextInt(3) > 0);
    }
}
