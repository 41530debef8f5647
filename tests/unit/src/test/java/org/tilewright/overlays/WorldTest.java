package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WorldLayout;
import org.tilewright.documents.WriteGate;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.World;
import org.tilewright.overlays.internal.worlds.Visiting;
import org.tilewright.overlays.internal.worlds.WorldArranging;
import org.tilewright.render.internal.Ground;
import org.tilewright.testing.Rows;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.worlds.WorldEdits;

class WorldTest {
    private static final int DIM_GREEN = 0xFF_00B400;
    private static final int DIM_RED = 0xFF_B40000;
    private static final long AMPLE = Long.MAX_VALUE;

    @TempDir
    Path folder;

    @Test
    void neighboursAreDrawnDimmedAndAClickGoesThere() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            List<Path> visited = new ArrayList<>();
            world.view.setPointer(new Visiting(world.rig.stage, map -> visited.add(map.file())));
            assertEquals(
                    List.of(StageRig.BLUE, DIM_GREEN, DIM_GREEN, Ground.BACKDROP),
                    Stream.of(31.5, 32.0, 63.5, 64.5)
                            .map(x -> world.colourAt(x, 20))
                            .toList());

            world.drag(50, 20, 50, 20);
            world.drag(50, 20, 20, 20);
            assertEquals(List.of(world.file(1, 0)), visited);
            assertFalse(world.rig.document.isDirty());
        }
    }

    @Test
    void aStrokeAcrossABorderPaintsBothMapsAsOneStep() throws Exception {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            String original = Files.readString(world.file(1, 0));
            world.drag(20, 12, 44, 12);
            MapDocument east = world.kept.get(0);
            History home = world.rig.document.accelerator().history();
            assertEquals(
                    List.of(StageRig.RED, DIM_RED, DIM_GREEN),
                    Stream.of(28, 44, 52).map(x -> world.colourAt(x, 12)).toList());
            assertEquals(Optional.of(east), world.rig.product.documents.find(world.file(1, 0)));
            assertEquals(
                    List.of(List.of("Paint"), List.of("Paint")),
                    List.of(home.names(), east.accelerator().history().names()));

            home.undo();
            assertFalse(east.isDirty() || world.rig.document.isDirty());
            east.accelerator().history().redo();
            assertTrue(east.isDirty() && world.rig.document.isDirty());
            east.save().await();
            assertTrue(Files.readString(east.file()).contains("source=\"tiles.png\""));
            home.undo();
            east.save().await();
            assertEquals(original, Files.readString(east.file()));
        }
    }

    @Test
    void undoKeepsWhatWasDoneInTheOtherMapSince() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            world.rig.stage.session().selectTool("org.tilewright.eraser");
            world.drag(20, 12, 44, 12);
            Accelerator east = world.kept.get(0).accelerator();
            east.begin("Later").set(1, 3, 3, Cell.EMPTY).commit();
            world.rig.document.accelerator().history().undo();

            assertEquals(List.of("Erase", "Later", "Undo Erase"), east.history().names());
            assertEquals(15, east.map().tileLayer(1).cells().filledCount());
            world.kept.remove(0).close();
            world.rig.document.accelerator().history().redo();
            world.settle();
            assertEquals(DIM_GREEN, world.colourAt(44, 12));
        }
    }

    @Test
    void aWideBrushAtACornerPaintsFourMaps() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 2, AMPLE)) {
            EditSession session = world.rig.stage.session();
            session.setBrush(session.brush().withSize(3));
            world.drag(28, 28, 28, 28);

            assertEquals(
                    List.of(DIM_RED, DIM_RED, DIM_RED, DIM_GREEN),
                    List.of(
                            world.colourAt(36, 20),
                            world.colourAt(20, 36),
                            world.colourAt(36, 36),
                            world.colourAt(44, 36)));
            session.accelerator().history().undo();
            assertEquals(
                    List.of(false, false, false),
                    world.kept.stream().map(MapDocument::isDirty).toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name="L1"      | name="Other"         | It has no layer "L1"
            name="L1"      | name="L1" locked="1" | Layer "L1" is locked
            tilewidth="8"  | tilewidth="4"        | Its cells do not line up with these
            """)
    void aMapThatCannotTakeAStrokeSaysWhy(String old, String changed, String reason) throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            Files.writeString(
                    world.file(1, 0), Files.readString(world.file(1, 0)).replaceFirst(old, changed));
            world.view.rest();
            world.settle();
            world.drag(20, 12, 44, 12);

            assertEquals(List.of("map_1_0.tmx is not painted. " + reason + "."), world.failures);
            assertEquals(List.of(), world.kept);
            assertEquals(StageRig.RED, world.colourAt(28, 12));
        }
    }

    @Test
    void aNeighbourShowsTheUnsavedEditsOfItsEditorUntilThatCloses() throws IOException {
        try (WorldRig world = new WorldRig(folder, 3, 1, AMPLE)) {
            try (MapDocument far = world.rig.product.documents.open(
                    world.file(2, 0), world.rig.owner, Settings.DEFAULT, Progress.IGNORED)) {
                world.settle();
                far.accelerator().begin("Erase").set(1, 0, 0, Cell.EMPTY).commit();
                world.settle();
                assertNotEquals(DIM_GREEN, world.colourAt(68, 4));
            }
            world.settle();
            assertEquals(DIM_GREEN, world.colourAt(68, 4));
        }
    }

    @Test
    void ofAThousandMapsOnlyThoseNearTheViewAreReadAndKept() throws IOException {
        long budget = 2 << 20;
        try (WorldRig world = new WorldRig(folder, 250, 4, budget)) {
            assertEquals(999, world.view.maps().size());
            for (int x = 0; x < 1600; x += 40) {
                world.read.clear();
                world.rig.stage.viewport().zoomTo(12, 0, 0);
                world.rig.stage.viewport().centreOn(x + 48, 48);
                world.settle();

                assertTrue(world.view.isSharp());
                assertTrue(world.read.size() <= 12, world.read::toString);
                assertTrue(world.view.heldBytes() <= budget, () -> String.valueOf(world.view.heldBytes()));
                assertEquals(DIM_GREEN, world.colourAt(x + 48, 48));
            }
        }
    }

    @Test
    void aMapThatCannotBeReadIsMarkedAndNotTriedAgain() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            Files.writeString(world.file(1, 0), "<<<<<<< ours");
            world.view.rest();
            world.settle();

            assertTrue(world.view.maps().iterator().next().failure().isPresent());
            assertEquals(0, world.rig.waitASecond());
        }
    }

    @Test
    void aDraggedMapSticksToItsNeighbourAndGetsAnEntryThatWinsOverThePattern() throws IOException {
        try (WorldRig world = new WorldRig(folder, 3, 1, AMPLE);
                AssetDocument<World> document =
                        world.rig.product.documents.assets().openWorld(folder.resolve("all.world"), world.rig.owner)) {
            WorldArranging arranging = world.arrange(document);
            world.lookAt(4, 48, 32);
            world.drag(80, 16, 37, 49.5);

            assertEquals(List.of("map_2_0.tmx 24 32", "map_0_0.tmx 0 0", "map_1_0.tmx 32 0"), placesOf(arranging));
            arranging.removeSelected();
            assertEquals("map_2_0.tmx 64 0", placesOf(arranging).get(2));
            arranging.removeSelected();
            assertEquals(
                    List.of("Move Map", "Remove Map"),
                    document.accelerator().history().names());
            assertEquals(
                    "A pattern places this map. Rename its file, or change the pattern.",
                    world.rig.stage.notices().shown().get(0).text());
        }
    }

    @Test
    void addedMapsLineUpAndAMoveIsOneLineForEachValue() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            AssetFiles files = world.rig.product.documents.assets();
            files.write(WorldEdits.EMPTY, folder.resolve("new.world"), WriteGate.OPEN);
            try (AssetDocument<World> document = files.openWorld(folder.resolve("new.world"), world.rig.owner)) {
                WorldArranging arranging = world.arrange(document);
                arranging.add(Stream.of(world.file(1, 0), world.file(0, 0))
                        .map(file -> WorldEdits.entryFor(file, world.rig.document.map()))
                        .toList());
                assertEquals(List.of("map_1_0.tmx 0 0", "map_0_0.tmx 32 0"), placesOf(arranging));
                document.save(WriteGate.OPEN);
                String before = Files.readString(document.file());

                world.lookAt(4, 48, 32);
                world.drag(48, 16, 48, 41);
                document.save(WriteGate.OPEN);
                assertEquals(List.of("\"y\": 24"), Rows.changedLines(before, Files.readString(document.file())));
            }
        }
    }

    @Test
    void erasingWithTheOtherButtonErasesInTheNeighbourWhateverTheTool() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            EditSession session = world.rig.stage.session();
            session.movePointer(new TilePoint(3, 1));
            session.pressToErase();
            session.movePointer(new TilePoint(5, 1));
            session.release();

            TileMap east = world.kept.get(0).map();
            assertEquals(14, east.tileLayer(1).cells().filledCount());
            assertEquals(1, east.tilesets().size());
        }
    }

    @Test
    void aNameWithAHugeNumberDoesNotSpoilThePattern() throws IOException {
        try (WorldRig world = new WorldRig(folder, 2, 1, AMPLE)) {
            Files.copy(world.file(1, 0), folder.resolve("map_20260101120000_1.tmx"));
            WorldLayout layout = world.rig.product.documents.worlds().load(folder.resolve("all.world"));

            assertEquals(List.of(), layout.problems());
            assertEquals(2, layout.maps().size());
        }
    }

    private static List<String> placesOf(WorldArranging arranging) {
        return arranging.layout().maps().stream()
                .map(map -> map.map().path().getFileName() + " " + map.x() + " " + map.y())
                .toList();
    }
}
