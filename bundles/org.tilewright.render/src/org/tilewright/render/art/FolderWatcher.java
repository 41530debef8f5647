package org.tilewright.render.art;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Listeners;
import org.tilewright.model.Subscription;
import org.tilewright.model.Workers;

/** Tells its clients when anything happens in the folders of their files. Its thread lives while it has clients. */
final class FolderWatcher {
    private static final System.Logger LOG = System.getLogger(FolderWatcher.class.getName());
    /** Lets a program finish writing. */
    private static final long SETTLE_MILLIS = 150;
    /** On macOS Java's watch service only looks every ten seconds, so there the clients are told twice a second. */
    private static final long LONGEST_WAIT_MILLIS =
            System.getProperty("os.name", "").startsWith("Mac") ? 500 : Long.MAX_VALUE;

    private final Listeners<FolderWatcher> clients = new Listeners<>();
    private int clientCount;
    private @Nullable WatchService service;

    /** The listener also runs once at the start, for what happened before. It never runs twice at a time. */
    synchronized Subscription watch(Supplier<List<Path>> files, Runnable listener) {
        Object turn = new Object();
        Runnable check = () -> {
            synchronized (turn) {
                files.get().forEach(this::include);
                listener.run();
            }
        };
        Subscription listening = clients.add(watcher -> check.run());
        if (clientCount++ == 0) {
            start();
        }
        Workers.pool("Tilewright image check", 1).execute(check);
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            if (!closed.getAndSet(true)) {
                listening.close();
                leave();
            }
        };
    }

    /** A missing folder is awaited in the nearest above it, and a link is watched at both ends. */
    void include(Path file) {
        WatchService events = service();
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
        folder.register(events, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY,
                StandardWatchEventKinds.ENTRY_DELETE);
    }

    private synchronized @Nullable WatchService service() {
        return service;
    }

    private void start() {
        try {
            WatchService events = FileSystems.getDefault().newWatchService();
            service = events;
            Workers.pool("Tilewright image watcher", 1).execute(() -> relay(events));
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "Changes to images will not be noticed", failure);
        }
    }

    private synchronized void leave() {
        if (--clientCount == 0 && service != null) {
            try {
                service.close();
            } catch (IOException failure) {
                LOG.log(System.Logger.Level.WARNING, "Cannot stop watching images", failure);
            }
            service = null;
        }
    }

    private void relay(WatchService events) {
        try {
            while (true) {
                WatchKey folder = events.poll(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
                Thread.sleep(SETTLE_MILLIS);
                for (; folder != null; folder = events.poll()) {
                    folder.pollEvents();
                    folder.reset();
                }
                clients.fire(this);
            }
        } catch (ClosedWatchServiceException | InterruptedException stopped) {
            LOG.log(System.Logger.Level.DEBUG, "No images are left to watch", stopped);
        }
    }
}
