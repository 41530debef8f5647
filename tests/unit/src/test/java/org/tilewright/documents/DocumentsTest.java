package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class DocumentsTest {
    private static final String MAP =
            Tmx.map(2, 1, "", "<tileset firstgid='1' source='t.tsx'/>" + Tmx.csvLayer(1, "", "1,2"));

    private final Product product = new Product();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeMap() throws IOException {
        file = Tmx.write(folder, MAP);
        writeTileset("first");
    }

    @Test
    void aFileIsOpenOnceUntilItsLastUserClosesIt() throws Exception {
        MapDocument first = product.open(file);
        MapDocument second = product.open(folder.resolve("x/../map.tmx"));
        assertSame(first, second);

        first.close();
        paint(second);
        second.close();

        assertThrows(IllegalStateException.class, () -> paint(second));
        try (MapDocument reopened = product.open(file)) {
            assertFalse(reopened.isDirty());
        }
    }

    @Test
    void mapsShareATilesetUntilNoneUsesIt() throws Exception {
        Path other = Files.writeString(folder.resolve("other.tmx"), MAP);
        try (MapDocument first = product.open(file);
                MapDocument second = product.open(other)) {
            assertSame(first.map().tileset(1), second.map().tileset(1));
        }
        writeTileset("second");

        try (MapDocument later = product.open(file)) {
            assertEquals("second", later.map().tileset(1).name());
        }
    }

    @Test
    void dirtyFollowsEditsSavesAndUndo() throws Exception {
        try (MapDocument document = product.open(file)) {
            paint(document);
            assertTrue(document.isDirty());
            document.accelerator().history().undo();
            assertFalse(document.isDirty());

            document.accelerator().history().redo();
            Save save = document.save();
            document.accelerator().history().undo();
            save.await();

            assertEquals(MAP.replace("1,2", "4,2"), Files.readString(file));
            assertTrue(document.isDirty());
        }
    }

    @Test
    void saveAsMovesTheDocumentOnlyIfItSucceeds() throws Exception {
        Path other = Files.writeString(folder.resolve("other.tmx"), MAP);
        try (MapDocument document = product.open(file);
                MapDocument busy = product.open(other)) {
            paint(document);
            for (Path refused : List.of(folder.resolve("no/folder.tmx"), folder.resolve("map.png"), busy.file())) {
                assertEquals(
                        refused,
                        assertThrows(ProblemException.class, document.saveAs(refused)::await)
                                .problem()
                                .file());
                assertEquals(file, document.file());
                assertTrue(document.isDirty());
            }

            document.saveAs(folder.resolve("copy.tmx")).await();

            assertEquals(folder.resolve("copy.tmx"), document.file());
            assertFalse(document.isDirty());
            assertEquals(MAP, Files.readString(file));
        }
    }

    @Test
    void savesAfterAMoveKeepTheReferencesAsTheMoveLeftThem() throws Exception {
        Path moved = Files.createDirectories(folder.resolve("moved/deeper")).resolveSibling("map.tmx");
        try (MapDocument document = product.open(file)) {
            paint(document);
            Files.move(file, moved);
            Files.move(folder.resolve("t.tsx"), moved.resolveSibling("t.tsx"));
            document.movedTo(moved);

            document.save().await();
            document.saveAs(moved.resolveSibling("deeper/copy.tmx")).await();

            assertEquals(MAP.replace("1,2", "4,2"), Files.readString(moved));
            assertEquals(Files.readString(moved).replace("t.tsx", "../t.tsx"), Files.readString(document.file()));
            assertFalse(Files.exists(file));
        }
    }

    @Test
    void theFileMayBeDeletedWhileItIsOpen() throws Exception {
        try (MapDocument document = product.open(file)) {
            Files.delete(file);
            document.save().await();
        }
        assertEquals(MAP, Files.readString(file));
    }

    @Test
    void loadingCanBeCancelled() {
        assertThrows(
                CancellationException.class,
                () -> product.documents.open(file, Owner.thisThread(), Settings.DEFAULT, done -> {
                    throw new CancellationException();
                }));
    }

    @Test
    void aMapOpenedWithAnotherChunkSizeSavesAsAnyOther() throws Exception {
        try (MapDocument document = product.documents.open(
                        file, Owner.thisThread(), Settings.DEFAULT.withChunkSize(64), Progress.IGNORED);
                MapDocument again = product.open(file)) {
            assertSame(document.accelerator(), again.accelerator());
            assertFalse(document.isDirty());
            paint(document);
            document.save().await();
            assertEquals(64, again.map().tileLayer(1).cells().chunkSize());
        }
        assertEquals(MAP.replace("1,2", "4,2"), Files.readString(file));
    }

    @Test
    void aClosedMapCannotBeSaved() throws Exception {
        MapDocument document = product.open(file);
        document.close();
        assertEquals(
                document.file() + " is closed",
                assertThrows(IllegalStateException.class, document::save).getMessage());
    }

    private void writeTileset(String name) throws IOException {
        Files.writeString(
                folder.resolve("t.tsx"),
                "<tileset name='" + name + "' tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>");
    }

    private static void paint(MapDocument document) {
        document.accelerator().begin("Paint").set(1, 0, 0, Maps.tile(3)).commit();
    }
}
