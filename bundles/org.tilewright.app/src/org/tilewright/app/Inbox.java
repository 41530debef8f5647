package org.tilewright.app;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.FolderWatcher;

/**
 * A folder through which other processes ask the running editor to open maps. Eclipse's own way needs its native
 * launcher, and a socket's path may be only some 100 bytes long.
 *
 * <p>A request is a file with one URI a line. Any process may post; only the workspace's owner may take.
 */
final class Inbox {
    private static final String SUFFIX = ".open";

    private final Path folder;

    Inbox(Path folder) {
        this.folder = folder;
    }

    /** Returns the request, which exists until it is taken. With no files, it only asks for the window. */
    Path post(List<Path> files) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(folder), System.currentTimeMillis() + "-", "");
        Files.write(draft, files.stream().map(file -> file.toUri().toString()).toList());
        return Files.move(draft, draft.resolveSibling(draft.getFileName() + SUFFIX), StandardCopyOption.ATOMIC_MOVE);
    }

    /** The listener hears, on any thread, whenever there may be a request. */
    Subscription watch(Runnable listener) {
        folder.toFile().mkdirs();
        return new FolderWatcher().watch(() -> List.of(folder.resolve("any" + SUFFIX)), listener);
    }

    /** Removes the oldest request, if there is one, and returns its files. */
    Optional<List<Path>> take() throws IOException {
        Optional<Path> oldest;
        try (Stream<Path> entries = Files.list(Files.createDirectories(folder))) {
            oldest = entries.filter(entry -> entry.toString().endsWith(SUFFIX)).min(Path::compareTo);
        }
        if (oldest.isEmpty()) {
            return Optional.empty();
        }
        List<String> uris = Files.readAllLines(oldest.get());
        Files.delete(oldest.get());
        return Optional.of(uris.stream().map(URI::create).map(Path::of).toList());
    }
}
