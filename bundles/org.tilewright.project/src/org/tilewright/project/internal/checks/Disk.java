package org.tilewright.project.internal.checks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.model.Link;

/** What one run of the checks has learnt of the files that are named. It lists each folder once. */
final class Disk {
    private final Map<Path, List<String>> listings = new HashMap<>();
    private final Map<Path, Boolean> existing = new HashMap<>();
    private final Map<Link, Optional<String>> spellings = new HashMap<>();

    boolean exists(Path file) {
        return existing.computeIfAbsent(file, Files::exists);
    }

    /** Those whose coming or going would change the findings. */
    Set<Path> filesLookedFor() {
        return Set.copyOf(existing.keySet());
    }

    /** The link's text as the disk has it, if that differs from it in letter case alone. */
    Optional<String> otherSpelling(Link link) {
        return spellings.computeIfAbsent(link, this::lookUp);
    }

    private Optional<String> lookUp(Link link) {
        Path named = link.folder().getFileSystem().getPath(link.text().replace('\\', '/'));
        Path root = named.getRoot();
        Path reached = root == null ? link.folder() : root;
        boolean differs = false;
        for (Path step : named) {
            String name = step.toString();
            List<String> names = listings.computeIfAbsent(
                    reached.normalize(),
                    folder -> Stream.ofNullable(folder.toFile().list())
                            .flatMap(Arrays::stream)
                            .sorted()
                            .toList());
            Optional<String> found = name.matches("\\.{0,2}") || names.contains(name)
                    ? Optional.of(name)
                    : names.stream().filter(name::equalsIgnoreCase).findFirst();
            if (found.isEmpty()) {
                return Optional.empty();
            }
            differs |= !found.get().equals(name);
            reached = reached.resolve(found.get());
        }
        return differs
                ? Optional.of(
                        Link.to(reached.normalize()).seenFrom(link.folder()).text())
                : Optional.empty();
    }
}
