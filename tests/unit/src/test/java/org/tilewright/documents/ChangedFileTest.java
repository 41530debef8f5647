package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.formats.ProblemException;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class ChangedFileTest {
    private static final String OURS = Tmx.map(2, 1, "", Tmx.csvLayer(1, "", "0,0"));
    private static final String THEIRS = OURS + "\n";

    @TempDir
    Path folder;

    private Path file;
    private MapDocument document;
    private KnownFile known;

    @BeforeEach
    void open() throws Exception {
        file = Tmx.write(folder, OURS);
        document = new Product().open(file);
        known = document.knownFile();
    }

    @AfterEach
    void close() {
        document.close();
    }

    @Test
    void eachForeignVersionIsReportedOnce() throws Exception {
        assertFalse(known.hasNewVersion());
        Files.writeString(file, THEIRS);
        assertTrue(known.hasNewVersion());
        touch();
        assertFalse(known.hasNewVersion());
        Files.writeString(file, THEIRS + "\n");
        assertTrue(known.hasNewVersion());
    }

    @Test
    void aChangeOfTheSameLengthIsSeenEvenIfItsTimeIsOlder() throws Exception {
        Files.writeString(file, OURS.replace("0,0", "0,1"));
        touch();
        assertTrue(known.hasNewVersion());
    }

    @Test
    void ourSavesAndATouchAreNoChanges() throws Exception {
        document.accelerator()
                .begin("Hide")
                .change(map -> map.withVisible(1, false))
                .commit();
        touch();
        document.save().await();
        assertFalse(known.hasNewVersion());
        document.saveAs(folder.resolve("copy.tmx")).await();
        Files.writeString(file, THEIRS);
        assertFalse(known.hasNewVersion());
        document.save().await();
    }

    @Test
    void aSaveReplacesOnlyTheVersionThatTheUserWasAskedAbout() throws Exception {
        Files.writeString(file, THEIRS);
        assertTrue(known.hasNewVersion());
        assertEquals(
                file,
                assertThrows(ProblemException.class, document.save()::await)
                        .problem()
                        .file());
        assertEquals(THEIRS, Files.readString(file));

        Files.writeString(file, THEIRS + "\n");
        assertTrue(known.hasNewVersion());
        known.allowReplacing();
        assertThrows(ProblemException.class, document.save()::await);

        known.allowReplacing();
        document.save().await();
        assertEquals(OURS, Files.readString(file));
    }

    @Test
    void saveAsKeepsBothVersionsUnlessItNamesTheSameFile() throws Exception {
        Files.writeString(file, THEIRS);
        assertThrows(
                ProblemException.class,
                document.saveAs(Files.createSymbolicLink(folder.resolve("link.tmx"), file))::await);
        document.saveAs(folder.resolve("mine.tmx")).await();
        assertEquals(THEIRS, Files.readString(file));
        assertEquals(OURS, Files.readString(folder.resolve("mine.tmx")));
    }

    @Test
    void aFileThatGoesAndComesBackHasChangedOnlyIfItDiffers() throws Exception {
        Files.delete(file);
        assertFalse(known.hasNewVersion());
        assertTrue(known.isMissing());
        Files.writeString(file, OURS);
        assertFalse(known.hasNewVersion());
        assertFalse(known.isMissing());
        Files.delete(file);
        Files.writeString(file, THEIRS);
        assertTrue(known.hasNewVersion());
    }

    @Test
    void aMovedFileIsStillGuarded() throws Exception {
        Path moved = Files.move(file, folder.resolve("moved.tmx"));
        document.movedTo(moved);
        assertFalse(known.hasNewVersion());
        Files.writeString(moved, THEIRS);
        assertThrows(ProblemException.class, document.save()::await);
    }

    @Test
    void anUnreadFileIsNewOnlyOnceItIsWritten() throws Exception {
        KnownFile unread = KnownFile.unread(file);
        assertFalse(unread.hasNewVersion());
        Files.writeString(file, THEIRS);
        assertTrue(unread.hasNewVersion());
    }

    private void touch() throws IOException {
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    }
}
