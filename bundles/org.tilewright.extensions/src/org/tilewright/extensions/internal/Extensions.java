package org.tilewright.extensions.internal;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LogEntry;
import org.osgi.service.log.LogLevel;
import org.osgi.service.log.LogListener;
import org.osgi.service.log.LogReaderService;
import org.tilewright.formats.Problem;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.model.internal.Listeners;

/** The jars in {@code extensions} under the folder that {@code tilewright.home} names. Any thread. */
@Component(service = Extensions.class)
public final class Extensions {
    private static final System.Logger LOG = System.getLogger(Extensions.class.getName());

    private final BundleContext context;
    private final LogReaderService log;
    private final LogListener blame = this::blame;
    private final Optional<Path> folder;
    private final List<Extension> installed = new CopyOnWriteArrayList<>();
    /** Those whose failure has been told since they were last started. */
    private final Set<Extension> blamed = ConcurrentHashMap.newKeySet();

    private final Listeners<Problem> failures = new Listeners<>();
    private Map<Path, List<Object>> versions = Map.of();

    @Activate
    public Extensions(BundleContext context, @Reference LogReaderService log) {
        this.context = context;
        this.log = log;
        folder = Optional.ofNullable(context.getProperty("tilewright.home")).map(home -> Path.of(home, "extensions"));
        log.addLogListener(blame);
    }

    @Deactivate
    public void close() {
        log.removeLogListener(blame);
    }

    public List<Extension> all() {
        return List.copyOf(installed);
    }

    public Optional<Path> folder() {
        return folder;
    }

    /** The listener hears, on any thread, of a jar that cannot be started, and of the first exception of one that was. */
    public Subscription onFailure(Consumer<Problem> listener) {
        return failures.add(listener);
    }

    /** Calls {@link #refresh} whenever the folder changes, which it makes if it is missing. */
    public Subscription follow() {
        folder.ifPresent(path -> path.toFile().mkdirs());
        return new FolderWatcher()
                .watch(
                        () -> folder.map(path -> path.resolve("any.jar")).stream()
                                .toList(),
                        this::refresh);
    }

    /** Starts the jars that are new or changed, and removes those that are gone. */
    public synchronized void refresh() {
        Map<Path, List<Object>> before = versions;
        versions = readVersions();
        remove(installed.stream()
                .filter(old -> !Objects.equals(before.get(old.jar()), versions.get(old.jar())))
                .toList());
        List<Extension> fresh = new ArrayList<>();
        versions.forEach((jar, version) -> {
            if (!version.equals(before.get(jar))) {
                try {
                    fresh.add(Extension.install(jar, context));
                } catch (IOException | BundleException failure) {
                    report(jar, "This extension cannot be installed", failure);
                }
            }
        });
        installed.addAll(fresh);
        // All are installed first, since one may need another. An old one may have waited for a new one.
        installed.stream()
                .filter(each -> fresh.contains(each)
                        || (!fresh.isEmpty() && each.bundle().getState() == Bundle.INSTALLED))
                .forEach(each -> setRunning(each, true));
    }

    /** Until the next start of the program. */
    public void setRunning(Extension extension, boolean running) {
        blamed.remove(extension);
        try {
            if (running) {
                extension.bundle().start(Bundle.START_TRANSIENT);
            } else {
                extension.bundle().stop(Bundle.STOP_TRANSIENT);
            }
        } catch (BundleException failure) {
            blamed.add(extension);
            report(
                    extension.jar(),
                    "The extension " + extension.name() + (running ? " cannot start" : " did not stop cleanly"),
                    failure);
        }
    }

    /** Call it before the program ends, so that the framework does not remember them. */
    public synchronized void removeAll() {
        remove(all());
        versions = Map.of();
    }

    private void remove(List<Extension> gone) {
        installed.removeAll(gone);
        blamed.removeAll(gone);
        for (Extension extension : gone) {
            try {
                extension.bundle().uninstall();
            } catch (BundleException | IllegalStateException failure) {
                LOG.log(System.Logger.Level.WARNING, "Cannot uninstall " + extension.jar(), failure);
            }
        }
    }

    private Map<Path, List<Object>> readVersions() {
        Map<Path, List<Object>> found = new TreeMap<>();
        if (folder.filter(Files::isDirectory).isPresent()) {
            try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder.get(), "*.jar")) {
                jars.forEach(jar -> found.put(
                        jar, List.of(jar.toFile().lastModified(), jar.toFile().length())));
            } catch (IOException failure) {
                failures.fire(Problem.of(folder.get(), failure));
            }
        }
        return found;
    }

    /** Whoever catches an exception at a boundary logs it, so the log is where all of them pass. */
    private void blame(LogEntry entry) {
        Throwable failure = entry.getException();
        for (Extension extension : entry.getLogLevel() == LogLevel.ERROR ? installed : List.<Extension>of()) {
            if ((extension.bundle().equals(entry.getBundle()) || (failure != null && extension.isBehind(failure)))
                    && blamed.add(extension)) {
                report(
                        extension.jar(),
                        "The extension " + extension.name() + " failed",
                        failure == null ? new BundleException(entry.getMessage()) : failure);
            }
        }
    }

    private void report(Path jar, String what, Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String cause = root instanceof BundleException ? String.valueOf(root.getMessage()) : root.toString();
        failures.fire(new Problem(jar, 0, what + ": " + cause.strip().replaceAll("\\s+", " ")));
    }
}
