package org.tilewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.internal.FolderWatcher;

class FolderWatcherTest {
    @Test
    void oneFileStandsForItsFolderButNotForALinkInIt(@TempDir Path folder) throws IOException {
        Path first = folder.resolve("a.tmx");
        Path elsewhere = folder.resolve("real/b.tmx");
        Path link = Files.createSymbolicLink(folder.resolve("b.tmx"), elsewhere);
        assertEquals(
                List.of(first, link, elsewhere),
                FolderWatcher.onePerFolder(Stream.of(first, link, folder.resolve("c.tmx"), elsewhere, link)));
    }
}
