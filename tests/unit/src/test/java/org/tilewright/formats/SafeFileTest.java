package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("map.tmx"), "old");

        ProblemException failure = assertThrows(
                ProblemException.class,
                () -> SafeFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }));

        assertEquals(file + ": No space left on device", failure.getMessage());
        assertEquals("old", Files.readString(file));
        assertArrayEquals(new String[] {"map.tmx"}, folder.toFile().list());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAFileThatIsGoneStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.tmx"), Path.of("map.tmx"));

        SafeFile.write(link, out -> out.write('n'));

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(folder.resolve("map.tmx")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAndSymbolicLinksSurvive() throws IOException {
        Set<PosixFilePermission> permissions = PosixFilePermissions.fromString("rw-rw----");
        Path file = Files.setPosixFilePermissions(Files.writeString(folder.resolve("map.tmx"), "old"), permissions);
        Path link = Files.createSymbolicLink(folder.resolve("link.tmx"), file);

        SafeFile.write(link, out -> out.write('n'));

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(file));
        assertEquals(permissions, Files.getPosixFilePermissions(file));
    }
}
