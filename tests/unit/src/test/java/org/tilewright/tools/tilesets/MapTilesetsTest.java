package org.tilewright.tools.tilesets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.stamps.SavedStamps;
import org.tilewright.tools.internal.stamps.TileClipboard;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.ColumnRemap;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.SheetChange;
import org.tilewright.tools.internal.tilesets.TilesetChoice;
import org.tilewright.tools.internal.tilesets.TilesetEdits;
import org.tilewright.tools.internal.tilesets.TilesetSteps;

class MapTilesetsTest {
    private static final TileRect ROW = new TileRect(0, 0, 3, 1);

    private final Product product = new Product();
    private final AssetFiles files = product.documents.assets();
    private final ManualOwner owner = new ManualOwner();
    private final ManualExecutor workers = new ManualExecutor();

    @TempDir
    Path folder;

    private Sheets sheets;
    private MapDocument map;
    private EditSession session;

    @BeforeEach
    void openMap() throws IOException {
        sheets = new Sheets(folder);
        sheets.writeTileset();
        open();
    }

    @AfterEach
    void closeMap() {
        map.close();
    }

    @Test
    void typingOnInAnEmbeddedTilesetsFieldUndoesNoStepOfTheMap() {
        Accelerator other = new Accelerators().create(Maps.blank(4, 4), Owner.thisThread());
        EditedTileset edited = new EditedTileset(other, 1, Path.of("map.tmx"));

        edited.set("Rename", "name", tileset -> TilesetEdits.withName(tileset, "a"));
        other.begin("Select").alongside(() -> {}, () -> {}).commit();
        edited.set("Rename", "name", tileset -> TilesetEdits.withName(tileset, "ab"));

        assertEquals(List.of("Rename", "Select", "Rename"), other.history().names());
    }

    @Test
    void aCollectionWithAVeryWideImageCanBeReadAgain() throws Exception {
        Path wide = folder.resolve("wide.png");
        ImageIO.write(new BufferedImage(20_000, 1, BufferedImage.TYPE_INT_ARGB), "png", wide.toFile());
        TilesetSteps.add(
                session, TilesetEdits.collection("wide", ChosenImages.measure(List.of(wide))), Optional.empty());
        reopen();

        assertEquals(20_000, map.map().tileset(2).tiles().picture(0).width());
    }

    @Test
    void anAddedTilesetGivesTheStampAndIsAddedOnce() throws Exception {
        Path other = Files.writeString(folder.resolve("other.tsx"), Sheets.tileset());
        TilesetSteps.add(session, files.tilesetFor(map, other), Optional.of(other));
        TilesetSteps.add(session, files.tilesetFor(map, other), Optional.of(other));
        map.save().await();

        assertEquals(List.of("Add Tileset"), steps());
        assertEquals(Cell.of(2, 0), session.stamp().get(0, 0));
        assertTrue(Files.readString(map.file()).replace('"', '\'').contains("firstgid='7' source='other.tsx'"));
        TilesetChoice choice = session.tilesets();
        assertEquals(2, choice.current().orElseThrow().slot());
        choice.step(1);
        assertEquals(1, choice.current().orElseThrow().slot());
        session.selectStamp(Stamp.of(2, Cell.EMPTY, Cell.of(2, 3)));
        assertEquals(2, choice.current().orElseThrow().slot());
    }

    @Test
    void removingClearsCellsAndTileObjectsInOneStep() {
        TileMap before = map.map();
        assertEquals(2, MapTilesets.layersUsing(before, 1).size());
        assertEquals(List.of(), MapTilesets.layersUsing(before, 2));

        TilesetSteps.remove(session, 1);
        assertEquals(before, map.map(), "the work is left to a worker");
        owner.settleWith(workers);

        assertEquals(List.of(), map.map().tilesets());
        assertArrayEquals(new long[3], Maps.cells(map.map(), 1, ROW));
        assertEquals(List.of(Cell.EMPTY), objectTiles());
        assertEquals(List.of("Remove Tileset"), steps());
        map.accelerator().history().undo();
        assertEquals(before, map.map());
    }

    @Test
    void removingReachesFarChunksOfAnInfiniteMapAndSparesOtherTilesets() {
        Accelerator endless = new Accelerators().create(Maps.infinite(16), Owner.thisThread());
        Transaction edit = endless.begin("Remove");
        int other = MapTilesets.add(edit, map.map().tileset(1), Optional.empty());
        edit.fill(Maps.GROUND, new TileRect(-9000, -64, 64, 64), Maps.tile(3))
                .set(Maps.GROUND, -8999, -1, Cell.of(other, 2));
        MapTilesets.remove(edit, 1, Progress.IGNORED);

        assertEquals(
                new TileRect(-8999, -1, 1, 1),
                edit.preview().tileLayer(Maps.GROUND).cells().filledBounds());
    }

    @Test
    void replacingKeepsTheCellsAndJoinsATilesetThatTheMapHas() throws Exception {
        long[] cells = Maps.cells(map.map(), 1, ROW);
        Path winter =
                Files.writeString(folder.resolve("winter.tsx"), Sheets.tileset().replace("\"tiles\"", "\"winter\""));
        String text = Files.readString(map.file());
        TilesetSteps.replace(session, 1, files.tilesetFor(map, winter), winter);
        owner.settleWith(workers);
        map.save().await();
        assertEquals(text.replace("tiles.tsx", "winter.tsx"), Files.readString(map.file()));

        Path summer = folder.resolve("tiles.tsx");
        TilesetSteps.add(session, files.tilesetFor(map, summer), Optional.of(summer));
        TilesetSteps.replace(session, 1, files.tilesetFor(map, summer), summer);
        owner.settleWith(workers);

        assertEquals(List.of(summer), MapTilesets.filesOf(map.map()));
        assertArrayEquals(
                Arrays.stream(cells).map(cell -> cell + Cell.of(1, 0)).toArray(), Maps.cells(map.map(), 1, ROW));
    }

    @Test
    void embeddingAndExportingKeepTheTilesetThroughSaves() throws Exception {
        Tileset tileset = map.map().tileset(1);
        TilesetSteps.embed(session, 1);
        reopen();
        assertEquals(List.of(), MapTilesets.filesOf(map.map()));
        assertEquals(tileset, map.map().tileset(1));

        Path exported = Files.createDirectory(folder.resolve("sets")).resolve("out.tsj");
        files.write(tileset, exported, WriteGate.OPEN);
        TilesetSteps.linkToExported(session, 1, files.tilesetFor(map, exported), exported);
        owner.settleWith(workers);
        reopen();

        assertEquals(List.of(exported), MapTilesets.filesOf(map.map()));
        assertEquals(tileset.tileInfos(), map.map().tileset(1).tileInfos());
        assertEquals(List.of(), map.warnings());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWiderImageIsRemappedWhetherOrNotTheMapWasOpen(boolean openMeanwhile) throws Exception {
        sheets.image("tiles.png", 5, 3);
        if (!openMeanwhile) {
            reopen();
        }
        SheetChange change = SheetChange.measure(map.map().tileset(1)).orElseThrow();
        assertEquals(new ColumnRemap(3, 5), change.remap());

        try (TilesetDocument tileset = files.openTileset(folder.resolve("tiles.tsx"), owner)) {
            assertTrue(change.isFor(tileset.tileset()));
            tileset.save(change.remapping(tileset.tileset()), WriteGate.OPEN);
            tileset.amend(version -> change.isFor(version) ? change.remapping(version) : version);
            assertFalse(tileset.isDirty());
        }
        TilesetSteps.remap(session, 1, change.remap(), UnaryOperator.identity());
        owner.settleWith(workers);
        reopen();

        assertArrayEquals(
                new long[] {Cell.of(1, 0), Cell.of(1, 6) | Cell.FLIP_HORIZONTAL, Cell.of(1, 7)},
                Maps.cells(map.map(), 1, ROW));
        assertEquals(List.of(Cell.of(1, 5), Cell.EMPTY), objectTiles());
        assertEquals(Optional.empty(), SheetChange.measure(map.map().tileset(1)));
        assertEquals(
                Sheets.tileset()
                        .replace("\"6\" columns=\"3\"", "\"15\" columns=\"5\"")
                        .replace("\"24\" height=\"16\"", "\"40\" height=\"24\"")
                        .replace("id=\"4\"", "id=\"6\"")
                        .replace("tileid=\"5\"", "tileid=\"7\"")
                        .replace("tile=\"5\"", "tile=\"7\"")
                        .replace("tile=\"3\"", "tile=\"5\""),
                Files.readString(folder.resolve("tiles.tsx")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stampsAndTheClipboardKeepTheirLookThroughARemap(boolean embedded) throws Exception {
        if (embedded) {
            TilesetSteps.embed(session, 1);
        }
        long before = Cell.of(1, 4) | Cell.FLIP_HORIZONTAL;
        long after = Cell.of(1, 6) | Cell.FLIP_HORIZONTAL;
        SavedStamps stored = new SavedStamps(product.formats, product.documents, folder);
        TileClipboard clipboard = new TileClipboard(new LastCopy());
        session.layers().select(1);
        SelectionEdits.selectAll(session);
        owner.settleWith(workers);
        clipboard.copy(session);
        session.selectStamp(Stamp.of(1, before));
        stored.store(session, 1, () -> {});
        owner.settleWith(workers);

        sheets.image("tiles.png", 5, 3);
        SheetChange change = SheetChange.measure(map.map().tileset(1)).orElseThrow();
        if (!embedded) {
            try (TilesetDocument tileset = files.openTileset(folder.resolve("tiles.tsx"), owner)) {
                tileset.save(change.remapping(tileset.tileset()), WriteGate.OPEN);
                tileset.amend(version -> change.isFor(version) ? change.remapping(version) : version);
            }
        }
        TilesetSteps.remap(session, 1, change.remap(), embedded ? change::remapping : UnaryOperator.identity());
        owner.settleWith(workers);
        assertEquals(after, session.stamp().get(0, 0));

        map.accelerator().history().undo();
        assertEquals(embedded ? before : after, session.stamp().get(0, 0), "a tileset's file stays remapped");
        map.accelerator().history().redo();
        assertEquals(after, session.stamp().get(0, 0));

        try (EditSession bare = new EditSession(
                new Accelerators().create(Maps.blank(4, 4).withTilesets(List.of()), owner), product.tools, workers)) {
            for (EditSession target : List.of(session, bare)) {
                clipboard.paste(target);
                owner.settleWith(workers);
                assertEquals(after, target.stamp().get(1, 0));
                stored.recall(target, 1);
                owner.settleWith(workers);
                assertEquals(after, target.stamp().get(0, 0));
            }
        }
    }

    @Test
    void theIdOfARemovedImageIsNotGivenAgain() throws Exception {
        List<ImageRegion> images = ChosenImages.measure(
                List.of(sheets.image("a.png", 1, 1), sheets.image("b.png", 1, 1), sheets.image("c.png", 1, 1)));
        TilesetSteps.add(session, TilesetEdits.collection("props", images.subList(0, 2)), Optional.empty());
        EditedTileset edited = new EditedTileset(map.accelerator(), 2, map.file());

        edited.removeImages(Set.of(1));
        edited.addImages(images.subList(2, 3));

        assertEquals(Set.of(0, 2), edited.tileset().tileInfos().keySet());
    }

    @Test
    void aRemapThatIsPutOffOutlivesOtherEditsAndEmbedding() throws Exception {
        sheets.image("tiles.png", 5, 2);
        try (TilesetDocument tileset = files.openTileset(folder.resolve("tiles.tsx"), owner)) {
            tileset.edit("Rename", old -> TilesetEdits.withName(old, "new"));
            tileset.save(WriteGate.OPEN);
        }
        TilesetSteps.embed(session, 1);
        reopen();

        assertEquals(Sheets.tileset().replace("\"tiles\"", "\"new\""), Files.readString(folder.resolve("tiles.tsx")));
        assertEquals(
                new ColumnRemap(3, 5),
                SheetChange.measure(map.map().tileset(1)).orElseThrow().remap());
    }

    @Test
    void aNarrowerImageLosesItsColumnAndATallerOneMovesNothing() throws Exception {
        sheets.image("tiles.png", 3, 4);
        SheetChange taller = SheetChange.measure(map.map().tileset(1)).orElseThrow();
        assertFalse(taller.movesTiles());
        assertEquals(12, taller.following(map.map().tileset(1)).tiles().count());

        sheets.image("tiles.png", 2, 2);
        TilesetSteps.embed(session, 1);
        SheetChange change = SheetChange.measure(map.map().tileset(1)).orElseThrow();
        TilesetSteps.remap(session, 1, change.remap(), change::remapping);
        owner.settleWith(workers);

        Tileset tileset = map.map().tileset(1);
        assertArrayEquals(
                new long[] {Cell.of(1, 0), Cell.of(1, 3) | Cell.FLIP_HORIZONTAL, Cell.EMPTY},
                Maps.cells(map.map(), 1, ROW));
        assertEquals(List.of(new AnimationFrame(3, 100)), tileset.infoOf(3).animation());
        assertEquals(-1, tileset.wangSets().get(0).colours().get(0).iconTile());
        assertEquals(List.of("Embed Tileset", "Remap Tiles"), steps());
    }

    private void open() throws IOException {
        Path file = folder.resolve("map.tmx");
        map = product.documents.open(
                Files.exists(file) ? file : sheets.writeMap("map.tmx"), owner, Settings.DEFAULT, Progress.IGNORED);
        session = new EditSession(map.accelerator(), product.tools, workers);
    }

    private void reopen() throws Exception {
        map.save().await();
        map.close();
        open();
    }

    private List<String> steps() {
        return map.accelerator().history().names();
    }

    private List<Long> objectTiles() {
        return ((ObjectLayer) map.map().layer(2))
                .objects().stream().map(MapObject::tile).toList();
    }
}
