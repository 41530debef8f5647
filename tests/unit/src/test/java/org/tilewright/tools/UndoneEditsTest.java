package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WorldLayout;
import org.tilewright.documents.WriteGate;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileMap;
import org.tilewright.model.World;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.Product;
import org.tilewright.testing.Rows;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.objects.ChosenTemplate;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.Sketch;
import org.tilewright.tools.internal.objects.Stacking;
import org.tilewright.tools.internal.objects.TemplateEdits;
import org.tilewright.tools.internal.properties.ProjectSheets;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.properties.TilesetSheets;
import org.tilewright.tools.internal.properties.Topics;
import org.tilewright.tools.internal.properties.WorldSheets;
import org.tilewright.tools.internal.stamps.LastCopy;

/** Whatever is done to a map can be saved and read back, and undoing it all gives the first bytes. */
class UndoneEditsTest {
    private static final List<String> DRAG_TOOLS = List.of(
            "selectObjects",
            "selectObjects",
            "editPoints",
            "insertRectangle",
            "insertEllipse",
            "insertCapsule",
            "insertPoint",
            "insertText",
            "insertTile",
            "insertTemplate",
            "stamp",
            "eraser",
            "bucket");
    private static final List<String> TYPED = List.of("7", "0.25", "true", "#80ff0000", "north", "a <b> & \"c\"\n", "");

    private final ObjectClipboard clipboard = new ObjectClipboard(new LastCopy());

    @TempDir
    Path folder;

    private Random random;
    private GameRig game;
    private ObjectRig rig;

    @ParameterizedTest
    @CsvSource({"tmx,1", "tmx,2", "tmx,3", "tmj,4", "tmj,5"})
    void undoingEverythingGivesTheFirstBytes(String extension, int seed) throws Exception {
        random = new Random(seed);
        try (GameRig opened = new GameRig(folder, extension)) {
            game = opened;
            rig = game.objects;
            String original = Files.readString(game.document.file());
            List<Runnable> edits = edits();
            for (int round = 0; round < 4; round++) {
                Collections.shuffle(edits, random);
                edits.forEach(edit -> {
                    selectSome();
                    edit.run();
                });
                TileMap read = game.readBack();
                assertEquals(shownIn(game.document.map()), shownIn(read));
            }
            assertTrue(Set.copyOf(rig.steps()).size() > 35, rig.steps()::toString);
            assertNotEquals(original, game.saved());

            rig.tiles.history().goTo(0);
            assertEquals(original, game.saved());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void soItIsWithAProjectATilesetAndAWorld(int seed) throws Exception {
        random = new Random(seed);
        try (GameRig opened = new GameRig(folder, "tmx")) {
            Path worldFile = Files.writeString(
                    opened.file("all.world"),
                    "{ \"maps\": [\n {\"fileName\": \"map.tmx\", \"x\": 0, \"y\": 0}\n], \"type\": \"world\" }\n");
            try (AssetDocument<Project> project =
                            opened.assets.openProject(opened.file("game.tiled-project"), Owner.thisThread());
                    TilesetDocument tileset = opened.assets.openTileset(opened.file("tiles.tsx"), Owner.thisThread());
                    AssetDocument<World> world = opened.assets.openWorld(worldFile, Owner.thisThread())) {
                editAndUndo(project, () -> {
                    ProjectSheets sheets = new ProjectSheets(project.asset(), opened.folder, project::edit);
                    ProjectSheets.Part part = random.nextInt(8) == 0
                            ? sheets.add(any(List.of(
                                    ProjectSheets.Kind.CLASS, ProjectSheets.Kind.ENUM, ProjectSheets.Kind.COMMAND)))
                            : any(sheets.parts());
                    return new ProjectSheets(project.asset(), opened.folder, project::edit).sheetOf(part);
                });
                editAndUndo(tileset, () -> {
                    TilesetSheets sheets = new TilesetSheets(
                            tileset.asset(),
                            new Surroundings(project.asset(), opened.folder, Optional.empty()),
                            tileset::edit);
                    return random.nextBoolean() ? sheets.ofTileset() : sheets.ofTiles(Set.of(random.nextInt(4)));
                });
                WorldLayout layout = opened.product.documents.worlds().load(worldFile);
                editAndUndo(world, () -> {
                    WorldSheets sheets = new WorldSheets(layout.of(world.asset()), project.asset(), world::edit);
                    return random.nextBoolean()
                            ? sheets.ofWorld()
                            : sheets.of(world.asset().maps().get(0));
                });
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"tmx,1", "tmj,2"})
    void aMoveChangesOneLineForEachValueAtMost(String extension, int linesForBoth) throws Exception {
        try (GameRig opened = new GameRig(folder, extension)) {
            for (MapObject object : opened.objects.objects()) {
                String before = opened.saved();
                opened.select(object.id());
                new Arranging(opened.session).nudge(1, -1, true);

                assertEquals(
                        linesForBoth, Rows.changedLines(before, opened.saved()).size());
            }
        }
    }

    private void editAndUndo(AssetDocument<?> document, Supplier<PropertySheet> sheets) throws IOException {
        String original = Files.readString(document.file());
        for (int edit = 0; edit < 120; edit++) {
            editAnyRow(sheets.get());
        }
        document.save(WriteGate.OPEN);
        assertTrue(document.accelerator().history().position() > 20);
        assertEquals(document.asset(), new Product().documents.assets().peek(document.file()));
        assertNotEquals(original, Files.readString(document.file()));

        document.accelerator().history().goTo(0);
        document.save(WriteGate.OPEN);
        assertEquals(original, Files.readString(document.file()));
    }

    private List<Runnable> edits() {
        EditSession session = rig.session;
        ObjectCommands commands = new ObjectCommands(session);
        Arranging arranging = new Arranging(session);
        LayerEdits layers = new LayerEdits(session);
        TemplateEdits templates = new TemplateEdits(session);
        ChosenTemplate crate = new ChosenTemplate(
                game.file("crate.tx"), session.map().templates().get(game.file("crate.tx")));
        List<Runnable> edits = new ArrayList<>(List.of(
                () -> {
                    commands.duplicate();
                    selectSome();
                    commands.delete();
                },
                commands::openOrClose,
                arranging::snapToGrid,
                () -> commands.restack(any(List.of(Stacking.values()))),
                () -> commands.moveToLayer(
                        any(ObjectEdits.layersOf(session.map())).id()),
                () -> commands.toNewLayer(random.nextBoolean()),
                () -> arranging.nudge(1, -1, random.nextBoolean()),
                () -> arranging.flip(random.nextBoolean()),
                () -> arranging.turn(90),
                () -> arranging.align(any(List.of(Arranging.Alignment.values()))),
                () -> {
                    clipboard.cut(session);
                    clipboard.paste(session, random.nextBoolean());
                },
                () -> dragKnob("selectObjects", Sketch.Kind.RESIZE),
                () -> dragKnob("selectObjects", Sketch.Kind.TURN),
                () -> {
                    session.objects()
                            .select(rig.objects().stream().map(MapObject::id).toList());
                    dragKnob("editPoints", any(List.of(Sketch.Kind.POINT, Sketch.Kind.MIDDLE)));
                },
                () -> {
                    PixelPoint first = anyPlace();
                    rig.tool("insertPolygon")
                            .click(first)
                            .click(first.plus(60, 5))
                            .click(first.plus(9, 70))
                            .click(first);
                },
                () -> {
                    templates.replaceWith(crate);
                    arranging.turn(90);
                    templates.reset();
                },
                () -> {
                    templates.replaceWith(crate);
                    templates.detach();
                },
                layers::duplicate,
                layers::mergeDown,
                layers::group,
                () -> layers.step(random.nextBoolean())));
        DRAG_TOOLS.forEach(tool -> edits.add(() -> rig.tool(tool).drag(anyPlace(), anyPlace())));
        for (String topic : List.of(Topics.OBJECT, Topics.OBJECT, Topics.OBJECT, Topics.LAYER, "Map")) {
            edits.add(() -> {
                game.topics.turnTo(topic);
                IntStream.range(0, 6)
                        .forEach(edit -> editAnyRow(game.topics.sheet().orElseThrow()));
            });
        }
        return edits;
    }

    /** Many texts do not suit their rows, and are refused. Locks and the grid are left alone, so that other edits can go on. */
    private void editAnyRow(PropertySheet sheet) {
        Row row = random.nextInt(4) == 0
                ? Rows.of(
                        sheet,
                        sheet.rows().stream()
                                .filter(each -> each.adder().isPresent())
                                .findFirst()
                                .orElse(sheet.rows().get(0))
                                .label())
                : any(sheet.rows());
        while (row.hasChildren() && !row.children().isEmpty() && random.nextBoolean()) {
            row = any(row.children());
        }
        Row.Adder adder = row.adder().orElse(null);
        try {
            if (adder != null) {
                adder.edit()
                        .accept(
                                "p" + random.nextInt(20),
                                adder.types().isEmpty()
                                        ? new PropertyValue.Items(List.of())
                                        : any(adder.types()).blank());
            } else if (random.nextInt(4) == 0) {
                row.deed(any(List.of(Row.Deed.values()))).ifPresent(Runnable::run);
            } else if (!List.of("Locked", "Visible", "Tile width", "Tile height")
                    .contains(row.label())) {
                row.set(any(row.choices().isEmpty() ? TYPED : row.choices()));
            }
        } catch (IllegalArgumentException refused) {
            assertFalse(refused.getMessage().isBlank());
        }
    }

    private void selectSome() {
        rig.tiles.settle();
        rig.tool("selectObjects")
                .run(session -> session.objects()
                        .select(Stream.generate(() -> any(rig.objects()).id())
                                .limit(1 + random.nextInt(2))
                                .toList()));
    }

    private void dragKnob(String tool, Sketch.Kind kind) {
        List<PixelPoint> knobs = rig.tool(tool).knobs(kind);
        if (!knobs.isEmpty()) {
            rig.drag(any(knobs), anyPlace());
        }
    }

    /** What an instance stores for the values that it does not override means nothing. */
    private static List<Layer> shownIn(TileMap map) {
        return Detaching.of(map).layers();
    }

    private PixelPoint anyPlace() {
        return new PixelPoint(random.nextDouble(256), random.nextDouble(256));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
