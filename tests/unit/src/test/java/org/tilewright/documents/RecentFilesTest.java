package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.internal.RecentFiles;

class RecentFilesTest {
    @TempDir
    Path folder;

    @Test
    void theLatestTenAreKeptOnceEach() {
        RecentFiles recent = RecentFiles.NONE;
        for (int number : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5}) {
            recent = recent.with(folder.resolve("" + number));
        }
        assertEquals(
                Stream.of(5, 10, 9, 8, 7, 6, 4, 3, 2, 1)
                        .map(number -> folder.resolve("" + number))
                        .toList(),
                recent.files());
    }

    @Test
    void anyNameSurvivesStoringAndAMissingFileIsOnlyHidden() throws IOException {
        Path odd = Files.createFile(folder.resolve("a b%#&.tmx"));
        RecentFiles recent = RecentFiles.NONE.with(odd).with(folder.resolve("gone.tmx"));
        assertEquals(recent, RecentFiles.parse(recent.text()));
        assertEquals(List.of(odd), recent.existing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "2 file:///a.tmx", "1 %", "1 other://a.tmx", "1 a.tmx"})
    void aDamagedListIsEmpty(String text) {
        assertEquals(RecentFiles.NONE, RecentFiles.parse(text));
    }
}
