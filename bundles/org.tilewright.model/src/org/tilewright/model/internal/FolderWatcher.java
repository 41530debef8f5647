package org.tilewright.model.internal;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;

/** Tells its clients when anything happens in the folders of their files. Its thread lives while it has clients. */
public final class FolderWatcher {
    /** For clients whose listeners are quick. */
    public static final FolderWatcher SHARED = new FolderWatcher();

    private static final System.Logger LOG = System.getLogger(FolderWatcher.class.getName());
    /** Lets a program finish writing. */
    private static final long SETTLE_MILLIS = 150;
    /** On macOS Java's watch service only looks every ten seconds, so there the clients are told twice a second. */
    private static final long LONGEST_WAIT_MILLIS =
            System.getProperty("os.name", "").startsWith("Mac") ? 500 : Long.MAX_VALUE;

    /** One thread, so that no client is told twice at a time. */
    private final Executor thread = Workers.pool("Tilewright folder watcher", 1);

    private final List<Client> clients = new CopyOnWriteArrayList<>();
    private volatile @Nullable WatchService service;

    /** For a client with many files, since each is looked at after every change. Links stay, for their other ends. */
    public static List<Path> onePerFolder(Stream<Path> files) {
        Set<Path> folders = new HashSet<>();
        return files.distinct()
                .filter(file -> folders.add(file.resolveSibling("")) || Files.isSymbolicLink(file))
                .toList();
    }

    /** The listener also runs at the start, for what happened before. */
    public Subscription watch(Supplier<List<Path>> files, Runnable listener) {
        Client client = new Client(files, listener);
        clients.add(client);
        restart();
        return () -> {
            clients.remove(client);
            restart();
        };
    }

    /** A missing folder is awaited in the nearest above it, and a link is watched at both ends. */
    public void include(Path file) {
        WatchService events = service;
        Path folder = file.getParent();
        while (events != null && folder != null && !Files.isDirectory(folder)) {
            folder = folder.getParent();
        }
        if (events != null && folder != null) {
            try {
                register(folder, events);
                if (Files.isSymbolicLink(file) && Files.exists(file)) {
                    register(file.toRealPath().resolveSibling(""), events);
                }
            } catch (IOException | ClosedWatchServiceException failure) {
                LOG.log(System.Logger.Level.DEBUG, "Cannot watch " + file, failure);
            }
        }
    }

    private static void register(Path folder, WatchService events) throws IOException {
        folder.register(
                events,
                StandardWatchEventKinds.ENTRY_CREATE,
                StandardWatchEventKinds.ENTRY_MODIFY,
                StandardWatchEventKinds.ENTRY_DELETE);
    }

    /** A new service holds no folder of a client that has gone. */
    private synchronized void restart() {
        WatchService old = service;
        try (old) {
            service = null;
            if (!clients.isEmpty()) {
                WatchService events = FileSystems.getDefault().newWatchService();
                service = events;
                thread.execute(() -> relay(events));
            }
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "Changes to files will not be noticed", failure);
        }
    }

    private void relay(WatchService events) {
        try {
            boolean foldersChanged = true;
            while (events.equals(service)) {
                tellClients(foldersChanged);
                WatchKey folder = events.poll(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
                foldersChanged = folder != null;
                Thread.sleep(SETTLE_MILLIS);
                for (; folder != null; folder = events.poll()) {
                    folder.pollEvents();
                    folder.reset();
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException stopped) {
            LOG.log(System.Logger.Level.DEBUG, "This watch has ended", stopped);
        }
    }

    private void tellClients(boolean foldersChanged) {
        for (Client client : clients) {
            try {
                if (foldersChanged) {
                    client.files.get().forEach(this::include);
                }
                client.listener.run();
            } catch (RuntimeException | OutOfMemoryError failure) {
                LOG.log(System.Logger.Level.ERROR, "Cannot take up a changed file", failure);
            }
        }
    }

    private record Client(Supplier<List<Path>> files, Runnable listener) {}
}
