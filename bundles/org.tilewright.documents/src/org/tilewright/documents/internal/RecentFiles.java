package org.tilewright.documents.internal;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files in the order of their last use, the latest first. */
public record RecentFiles(List<Path> files) {
    public static final RecentFiles NONE = new RecentFiles(List.of());

    private static final int LIMIT = 10;
    private static final String VERSION = "1";

    public RecentFiles {
        files = files.stream().distinct().limit(LIMIT).toList();
    }

    /** A text that is damaged, or of another version, holds none. */
    public static RecentFiles parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        try {
            return words.get(0).equals(VERSION)
                    ? new RecentFiles(words.stream()
                            .skip(1)
                            .map(URI::create)
                            .map(Path::of)
                            .toList())
                    : NONE;
        } catch (IllegalArgumentException | FileSystemNotFoundException damaged) {
            return NONE;
        }
    }

    public String text() {
        return Stream.concat(
                        Stream.of(VERSION),
                        files.stream().map(file -> file.toUri().toString()))
                .collect(Collectors.joining(" "));
    }

    public RecentFiles with(Path latest) {
        return new RecentFiles(Stream.concat(Stream.of(latest), files.stream()).toList());
    }

    /** The others stay listed, since a drive or a branch may come back. */
    public List<Path> existing() {
        return files.stream().filter(Files::isRegularFile).toList();
    }
}
