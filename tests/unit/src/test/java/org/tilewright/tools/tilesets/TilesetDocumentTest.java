package org.tilewright.tools.tilesets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.Save;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Tileset;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Frames;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.SheetChange;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

class TilesetDocumentTest {
    private final Product product = new Product();
    private final AssetFiles files = product.documents.assets();
    private final ManualOwner owner = new ManualOwner();

    @TempDir
    Path folder;

    private Sheets sheets;
    private Path file;

    @BeforeEach
    void writeTileset() throws IOException {
        sheets = new Sheets(folder);
        file = sheets.writeTileset();
    }

    @Test
    void changesShowInEveryMapAndItsHistoryUntilTheyAreDropped() throws Exception {
        try (MapDocument first = product.open(sheets.writeMap("a.tmx"))) {
            first.accelerator().begin("Paint").set(1, 0, 0, Cell.of(1, 2)).commit();
            TilesetDocument tileset = files.openTileset(file, owner);
            rename(tileset, "edited");
            first.accelerator().history().undo();
            try (MapDocument later = product.open(sheets.writeMap("b.tmx"))) {
                assertEquals(List.of("edited", "edited"), namesIn(first, later));
                assertFalse(first.isDirty() || later.isDirty());
                tileset.accelerator().history().undo();
                assertEquals(List.of("tiles", "tiles"), namesIn(first, later));
                assertFalse(tileset.isDirty());
                tileset.accelerator().history().redo();

                tileset.close();

                assertEquals(List.of("tiles", "tiles"), namesIn(first, later));
                assertEquals(Sheets.tileset(), Files.readString(file));
            }
        }
    }

    @Test
    void aChangeDuringAMapsSaveLeavesTheMapClean() throws Exception {
        try (MapDocument map = product.open(sheets.writeMap("a.tmx"));
                TilesetDocument tileset = files.openTileset(file, owner)) {
            map.accelerator().begin("Paint").set(1, 0, 0, Cell.of(1, 2)).commit();
            CompletableFuture<String> renamed = new CompletableFuture<>();
            Save save = map.save(write -> {
                renamed.join();
                write.run();
            });
            rename(tileset, "edited");
            renamed.complete("");
            save.await();

            assertEquals(List.of("edited"), namesIn(map));
            assertFalse(map.isDirty());
        }
    }

    @Test
    void aSlotThatComesLaterWithAnOldCopyFollowsTheFile() throws Exception {
        Path bare = Files.writeString(folder.resolve("bare.tmx"), Tmx.map(1, 1, "", ""));
        try (MapDocument map = product.open(bare);
                TilesetDocument tileset = files.openTileset(file, owner)) {
            Tileset copied = tileset.tileset();
            rename(tileset, "first");
            Transaction paste = map.accelerator().begin("Paste");
            MapTilesets.add(paste, copied, Optional.of(folder.resolve("x/../tiles.tsx")));
            paste.commit();
            assertEquals(List.of("first"), namesIn(map));

            map.accelerator().history().undo();
            rename(tileset, "second");
            map.accelerator().history().redo();
            assertEquals(List.of("second"), namesIn(map));
        }
    }

    @Test
    void aSaveChangesOnlyWhatWasEditedAndTakingAnEditBackLeavesNoTrace() throws Exception {
        try (TilesetDocument tileset = files.openTileset(file, owner)) {
            tileset.edit("Class", old -> TilesetEdits.withTileClass(old, Set.of(1, 4), "lava"));
            tileset.edit("Probability", old -> TilesetEdits.withProbability(old, Set.of(1), 0.25));
            tileset.save(WriteGate.OPEN);
            assertEquals(
                    Sheets.tileset()
                            .replace(
                                    " <tile id=\"4\" type=\"water\">",
                                    " <tile id=\"1\" type=\"lava\" probability=\"0.25\"/>\n <tile id=\"4\" type=\"lava\">"),
                    Files.readString(file));
            assertFalse(tileset.isDirty());

            tileset.edit(
                    "Back",
                    old -> TilesetEdits.withTileClass(
                            TilesetEdits.withTileClass(TilesetEdits.withProbability(old, Set.of(1), 1), Set.of(1), ""),
                            Set.of(4),
                            "water"));
            tileset.save(WriteGate.OPEN);
            assertEquals(Sheets.tileset(), Files.readString(file));
            assertThrows(
                    IllegalArgumentException.class,
                    () -> TilesetEdits.withProbability(tileset.tileset(), Set.of(1), -1));
        }
    }

    @Test
    void aSheetThatIsCutAnewIsSavedSoAndAsksForNoRemap() throws Exception {
        Cutting cutting = new Cutting(4, 5, 1, 2);
        try (TilesetDocument tileset = files.openTileset(file, owner)) {
            tileset.edit("Cut", old -> TilesetEdits.withCutting(old, cutting, 0xFF00FF));
            tileset.save(WriteGate.OPEN);
        }
        try (TilesetDocument read = files.openTileset(file, owner)) {
            assertEquals(cutting, Cutting.of(read.tileset()));
            assertEquals(0xFF00FF, read.tileset().tiles().picture(0).image().transparentRgb());
            assertEquals("water", read.tileset().infoOf(4).custom().className());
            assertEquals(Optional.empty(), SheetChange.measure(read.tileset()));
        }
    }

    @Test
    void aCopyListsWhatItsFormatLeavesOut() throws Exception {
        Path odd = Files.writeString(
                folder.resolve("odd.tsx"), Sheets.tileset().replace("<wangsets>", "<oddity/><wangsets>"));
        try (TilesetDocument tileset = files.openTileset(odd, owner)) {
            assertEquals(List.of(), tileset.saveCopy(folder.resolve("same.tsx"), WriteGate.OPEN));
            assertTrue(tileset.saveCopy(folder.resolve("other.tsj"), WriteGate.OPEN)
                    .toString()
                    .contains("oddity"));
        }
    }

    @Test
    void aSecondTilesetOfAnImageGetsAFreeName() throws Exception {
        ChosenImages images = ChosenImages.read(List.of(folder.resolve("tiles.png")), Optional.empty());
        assertEquals("tiles", images.freeName(List.of("other")));
        assertEquals("tiles-3", images.freeName(List.of("tiles", "tiles-2")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"copy.tsx", "copy.tsj"})
    void allThatTheEditorChangesIsSaved(String name) throws Exception {
        Path copy = folder.resolve(name);
        files.write(
                TilesetEdits.collection(
                        "props",
                        ChosenImages.measure(List.of(sheets.image("a.png", 1, 1), sheets.image("b.png", 1, 2)))),
                copy,
                WriteGate.OPEN);
        List<ImageRegion> more = ChosenImages.measure(List.of(folder.resolve("b.png"), sheets.image("c.png", 4, 1)));
        try (TilesetDocument tileset = files.openTileset(copy, owner)) {
            tileset.edit("Images", old -> TilesetEdits.withImagesAdded(old, more));
            tileset.edit(
                    "Animate",
                    old -> TilesetEdits.withAnimation(old, 1, Frames.appended(List.of(), Set.of(2, 0, 1), 50)));
            tileset.edit(
                    "Rest",
                    old -> TilesetEdits.withoutTiles(
                            TilesetEdits.withClass(TilesetEdits.withOffset(old, -2, 3), "a&b"), Set.of(0)));
            tileset.save(WriteGate.OPEN);
        }
        try (TilesetDocument read = files.openTileset(copy, owner)) {
            Tileset tileset = read.tileset();
            assertEquals(Set.of(1, 2), tileset.tileInfos().keySet());
            assertEquals(
                    List.of(new AnimationFrame(1, 50), new AnimationFrame(2, 50)),
                    tileset.infoOf(1).animation());
            assertEquals(
                    List.of(32, -2, 3, "a&b"),
                    List.of(
                            tileset.tileWidth(),
                            tileset.info().drawing().offsetX(),
                            tileset.info().drawing().offsetY(),
                            tileset.info().custom().className()));
        }
    }

    @Test
    void aNewerFileIsNotOverwrittenUnaskedAndCanBeLoaded() throws Exception {
        try (MapDocument map = product.open(sheets.writeMap("a.tmx"));
                TilesetDocument tileset = files.openTileset(file, owner)) {
            rename(tileset, "ours");
            String theirs = Sheets.tileset().replace("\"tiles\"", "\"their name\"");
            Files.writeString(file, theirs);
            files.refresh(file, AssetKind.TILESET);

            assertThrows(ProblemException.class, () -> tileset.save(WriteGate.OPEN));
            assertThrows(ProblemException.class, () -> files.write(tileset.tileset(), file, WriteGate.OPEN));
            assertEquals(theirs, Files.readString(file));
            assertEquals(List.of("ours"), namesIn(map));

            tileset.reload();
            owner.tasks.runAll();
            assertEquals(List.of("their name"), namesIn(map));
            assertFalse(tileset.isDirty());
        }
    }

    @Test
    void mapsFollowAFileThatNoEditorHasEvenIfItWasMissing() throws Exception {
        Files.delete(file);
        try (MapDocument map = product.open(sheets.writeMap("a.tmx"))) {
            sheets.writeTileset();
            files.refresh(file, AssetKind.TILESET);
            assertEquals(List.of("tiles"), namesIn(map));

            Files.writeString(file, "<tileset");
            assertThrows(ProblemException.class, () -> files.refresh(file, AssetKind.TILESET));
            assertEquals(List.of("tiles"), namesIn(map));

            Files.writeString(file, Sheets.tileset().replace("\"tiles\"", "\"mended\""));
            files.refresh(file, AssetKind.TILESET);
            assertEquals(List.of("mended"), namesIn(map));
            assertFalse(map.isDirty());
        }
    }

    @Test
    void typingInOneFieldIsOneStep() throws Exception {
        try (TilesetDocument document = files.openTileset(file, owner)) {
            EditedTileset edited = new EditedTileset(document.accelerator(), TilesetDocument.SLOT, file);
            for (int tile : List.of(0, 1)) {
                for (String typed : List.of("i", "ic", "ice")) {
                    edited.set("Class", tile, old -> TilesetEdits.withTileClass(old, Set.of(tile), typed));
                }
            }
            assertEquals(2, edited.history().position());

            edited.set("Class", 1, old -> TilesetEdits.withTileClass(old, Set.of(1), ""));
            edited.set("Class", 1, old -> TilesetEdits.withTileClass(old, Set.of(1), "snow"));
            edited.history().undo();
            assertEquals(
                    List.of("ice", ""),
                    Stream.of(0, 1)
                            .map(id -> edited.tileset().infoOf(id).custom().className())
                            .toList());
        }
    }

    @Test
    void framesAreMovedTimedAndRemovedByPlace() {
        List<AnimationFrame> frames = Frames.appended(List.of(), Set.of(0, 1, 2, 3), 10);
        Function<List<AnimationFrame>, List<Integer>> tiles =
                list -> list.stream().map(AnimationFrame::tileId).toList();

        assertEquals(List.of(1, 2, 0, 3), tiles.apply(Frames.moved(frames, Set.of(1, 2), -1)));
        assertEquals(List.of(0, 3, 1, 2), tiles.apply(Frames.moved(frames, Set.of(1, 2), 1)));
        assertEquals(frames, Frames.moved(frames, Set.of(1, 3), 1));
        assertEquals(
                List.of(new AnimationFrame(0, 10), new AnimationFrame(3, 70)),
                Frames.without(Frames.lasting(frames, Set.of(3), 70), Set.of(1, 2)));
    }

    private static void rename(TilesetDocument tileset, String name) {
        tileset.edit("Rename", old -> TilesetEdits.withName(old, name));
    }

    private static List<String> namesIn(MapDocument... maps) {
        return Arrays.stream(maps).map(map -> map.map().tileset(1).name()).toList();
    }
}
