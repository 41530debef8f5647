package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.testing.Product;

class FindingFilesTest {
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void filesAreFoundByNameThenByFolderThroughALinkedLoop(@TempDir Path folder) throws IOException {
        for (String name : List.of("caves/deep.tmx", "caves/notes.txt", "cave.tsx", ".git/cave.tmx", "town/inn.tmj")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "");
        }
        Files.createSymbolicLink(folder.resolve("town/up"), folder);
        List<ProjectFiles.Entry> all = new ProjectFiles(new Product().formats).below(List.of(folder));

        assertEquals(3, all.size());
        assertEquals(
                List.of("cave.tsx", "deep.tmx"),
                ProjectFiles.find("cav", all, folder).stream()
                        .map(ProjectFiles.Entry::name)
                        .toList());
    }
}
