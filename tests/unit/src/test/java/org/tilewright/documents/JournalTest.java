package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.formats.Problem;
import org.tilewright.model.Asset;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CustomData;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Region;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Template;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tileset;
import org.tilewright.model.World;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.RandomAssets;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Tmx;

class JournalTest {
    private static final String MAP =
            Tmx.map(4, 1, "", Tmx.TILESET + " <!-- kept -->\n" + Tmx.csvLayer(1, "", "1,1,1,1"));

    @TempDir
    Path folder;

    private final Product product = new Product();
    private final List<Problem> failures = new CopyOnWriteArrayList<>();
    private Path file;
    private Journals journals;

    @BeforeEach
    void start() throws IOException {
        file = Tmx.write(folder.toRealPath().resolve("game"), MAP);
        journals = new Journals(product.documents, folder.resolve("journals"), failures::add);
    }

    @AfterEach
    void stop() {
        journals.abandon();
        assertEquals(List.of(), failures);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyEditsAndSavesComeBack(int seed) throws Exception {
        RandomAssets.writeFiles(file.getParent());
        RandomAssets random = new RandomAssets(seed, file.getParent());
        file = new Assets()
                .write(random.map(CellEncoding.ZLIB), null, file.resolveSibling(seed % 2 == 0 ? "any.tmx" : "any.tmj"));
        TileMap work;
        try (MapDocument document = product.documents.open(
                file, Owner.thisThread(), new Settings(8 << seed % 4, 64, false, 0), Progress.IGNORED)) {
            for (int step = 0; step < 5; step++) {
                TileMap next = random.edited(document.map());
                document.accelerator()
                        .begin("Edit")
                        .change(map -> next.withVisible(
                                next.layers().get(0).id(),
                                !map.layer(map.layers().get(0).id()).info().visible()))
                        .commit();
                if (step == seed % 4) {
                    document.save().await();
                }
                journals.flush();
            }
            work = document.map();
            journals.abandon();
        }
        Asset onDisk = Samples.read(file);
        List<LostWork> lost = lost();
        Asset recovered =
                lost.isEmpty() ? onDisk : lost.get(0).mergedWith(onDisk).orElseThrow();
        assertEquals(List.of(), Diff.between(recovered, work).differences());
    }

    @Test
    void everyKindOfDocumentIsKept() throws Exception {
        AssetFiles assets = product.documents.assets();
        Path tiles = Files.writeString(file.resolveSibling("t.tsx"), Tmx.TILESET.replace("firstgid=\"1\" ", ""));
        PropertySet one = PropertySet.NONE.with("a", new PropertyValue.Scalar(PropertyValue.Kind.INT, "1"));
        Path rules = file.resolveSibling("r.tilerules");
        assets.write(new RuleSet(Link.to(tiles), List.of(), List.of()), rules, WriteGate.OPEN);
        try (TilesetDocument tileset = assets.openTileset(tiles, Owner.thisThread());
                TemplateDocument template = assets.openTemplate(
                        Files.writeString(file.resolveSibling("t.tx"), "<template><object name='a'/></template>"),
                        Owner.thisThread());
                AssetDocument<World> world = assets.openWorld(
                        Files.writeString(file.resolveSibling("w.world"), "{\"maps\":[]}"), Owner.thisThread());
                AssetDocument<Project> project = assets.openProject(
                        Files.writeString(file.resolveSibling("p.tiled-project"), "{\"folders\":[]}"),
                        Owner.thisThread());
                AssetDocument<RuleSet> ruleSet = assets.openRules(rules, Owner.thisThread())) {
            tileset.edit(
                    "Edit",
                    old -> Tileset.of(
                            "other",
                            8,
                            8,
                            old.info(),
                            Map.of(2, TileInfo.NONE.withCustom(new CustomData("", one))),
                            List.of()));
            template.edit("Edit", old -> new Template(old.object().withName("b"), null));
            world.edit(
                    "Edit",
                    old -> new World(List.of(new World.PlacedMap(Link.to(file), 1, 2, 3, 4)), List.of(), true, one));
            project.edit(
                    "Edit", old -> old.withTypes(List.of(new CustomType.EnumType(1, "E", List.of("x"), false, false))));
            ruleSet.edit(
                    "Edit",
                    old -> old.withGroups(List.of(new RuleSet.Group(
                            "g",
                            "Art",
                            Link.to(tiles),
                            true,
                            false,
                            List.of(Rule.of(
                                    1,
                                    Map.of(new TilePoint(0, 1), Rule.Condition.is(2)),
                                    List.of(Rule.Block.of(3))))))));
            journals.abandon();
            List<LostWork> lost = lost();
            assertEquals(5, lost.size());
            for (LostWork work : lost) {
                Asset recovered =
                        work.mergedWith(new Assets().read(work.file())).orElseThrow();
                assertEquals(
                        List.of(),
                        Diff.between(
                                        recovered,
                                        product.documents
                                                .openFile(work.file())
                                                .orElseThrow()
                                                .asset())
                                .differences());
                assertNotEquals(
                        List.of(),
                        Diff.between(recovered, new Assets().read(work.file())).differences());
            }
        }
    }

    @Test
    void aTearAtAnyByteGivesAllBeforeIt() throws Exception {
        crashAfterPainting(0, 1, 2);
        Path log = logs().get(0);
        byte[] whole = Files.readAllBytes(log);
        byte[] original = Files.readAllBytes(log.resolveSibling("original"));
        TileMap onDisk = Samples.read(file);
        for (int length = 0; length <= whole.length; length++) {
            Files.createDirectories(log.getParent());
            Files.write(log.resolveSibling("original"), original);
            // Some file systems leave zeros where the rest would be.
            Files.write(log, Arrays.copyOf(Arrays.copyOf(whole, length), length % 2 == 0 ? length : whole.length));
            int end = length;
            long lines = IntStream.range(0, whole.length)
                    .filter(i -> whole[i] == '\n' && i <= end)
                    .count();
            List<LostWork> lost = lost();
            TileMap recovered = lost.isEmpty()
                    ? onDisk
                    : (TileMap) lost.get(0).mergedWith(onDisk).orElseThrow();
            assertEquals(
                    Math.max(0, lines - 2),
                    Region.between(
                                    onDisk.tileLayer(1).cells(),
                                    recovered.tileLayer(1).cells())
                            .cellCount(),
                    "cut at " + length);
        }
    }

    @Test
    void anObjectAndItsCopyKeepTheirIds() throws Exception {
        String objects = "<objectgroup id='2'>%s</objectgroup></map>";
        Files.writeString(file, MAP.replace("</map>", objects.formatted("<object id='1' x='0'/>")));
        TileMap work = Samples.read(Files.writeString(
                file.resolveSibling("work.tmx"),
                MAP.replace("</map>", objects.formatted("<object id='1' x='8'/><object id='2' x='0'/>"))));
        try (MapDocument document = product.open(file)) {
            document.asFile().prepare("Copy and move", now -> work).run();
            journals.abandon();
        }
        assertEquals(
                work.layer(2),
                ((TileMap) lost().get(0).mergedWith(Samples.read(file)).orElseThrow()).layer(2));
    }

    @Test
    void aFileThatHasChangedElsewhereIsMerged() throws Exception {
        crashAfterPainting(0);
        Files.writeString(file, MAP.replace("1,1,1,1", "1,1,1,4"));
        try (MapDocument document = product.open(file)) {
            Asset merged = lost().get(0).mergedWith(document.map()).orElseThrow();
            document.asFile().prepare("Recover", now -> merged).run();
            document.save().await();
        }
        assertEquals(MAP.replace("1,1,1,1", "3,1,1,4"), Files.readString(file));
    }

    @Test
    void aFileThatHasChangedInTheSamePlaceGivesACopy() throws Exception {
        crashAfterPainting(0);
        Files.writeString(file, MAP.replace("1,1,1,1", "4,1,1,1"));
        LostWork work = lost().get(0);
        assertEquals(Optional.empty(), work.mergedWith(Samples.read(file)));
        assertEquals(file.resolveSibling("map-recovered.tmx"), work.saveCopy());
        assertEquals(MAP.replace("1,1,1,1", "3,1,1,1"), Files.readString(file.resolveSibling("map-recovered.tmx")));
        work.discard();
        assertEquals(List.of(), lost());
    }

    @Test
    void savingUndoingAndClosingLeaveNothingToRecover() throws Exception {
        List<Integer> counts = new ArrayList<>();
        try (MapDocument document = product.open(file)) {
            for (Callable<?> step : List.<Callable<?>>of(
                    () -> paint(document, 0),
                    () -> document.save().await(),
                    () -> paint(document, 1),
                    Executors.callable(document.accelerator().history()::undo),
                    () -> paint(document, 2))) {
                step.call();
                journals.flush();
                counts.add(logs().size());
            }
        }
        counts.add(logs().size());
        assertEquals(List.of(1, 0, 1, 0, 1, 0), counts);
    }

    @Test
    void aJournalOfALaterReleaseIsNamedAndKept() throws Exception {
        crashAfterPainting(0);
        Path log = logs().get(0);
        Files.writeString(log, Files.readString(log).replaceFirst(",1]", ",2]"));
        assertEquals(List.of(), lost());
        assertTrue(failures.remove(0).cause().startsWith("It has version 2"));
        assertEquals(List.of(log), logs());
    }

    @Test
    void aDiskThatRefusesIsToldOnceAndTriedAgain() throws Exception {
        Path blocker = Files.writeString(folder.resolve("journals"), "");
        try (MapDocument document = product.open(file)) {
            paint(document, 0);
            assertEquals(List.of(false, false), List.of(journals.flush(), journals.flush()));
            assertTrue(failures.remove(0).cause().startsWith("Unsaved changes cannot be kept"));
            Files.delete(blocker);
            assertTrue(journals.flush());
            assertEquals(1, logs().size());
        }
    }

    private void crashAfterPainting(int... columns) throws IOException {
        try (MapDocument document = product.open(file)) {
            for (int column : columns) {
                paint(document, column);
                journals.flush();
            }
            journals.abandon();
        }
    }

    private static TileMap paint(MapDocument document, int column) {
        document.accelerator()
                .begin("Paint")
                .set(1, column, 0, document.cellOf(3))
                .commit();
        return document.map();
    }

    private List<LostWork> lost() {
        Journals next = new Journals(new Product().documents, folder.resolve("journals"), failures::add);
        next.abandon();
        return next.lostWork();
    }

    private List<Path> logs() {
        return Stream.ofNullable(folder.resolve("journals").toFile().listFiles())
                .flatMap(Arrays::stream)
                .map(each -> each.toPath().resolve("log"))
                .filter(Files::exists)
                .toList();
    }
}
