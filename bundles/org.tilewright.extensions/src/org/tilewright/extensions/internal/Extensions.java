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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;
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
    private final LogListener reader = this::read;
    private final Optional<Path> folder;
    private final List<Extension> installed = new CopyOnWriteArrayList<>();
    /** Those whose failure has been told since they were last started. */
    private final Set<Extension> blamed = ConcurrentHashMap.newKeySet();

    private final Listeners<Problem> failures = new Listeners<>();
    private Map<Path, List<Object>> versions = Map.of();
    private volatile boolean ended;

    @Activate
    public Extensions(BundleContext context, @Reference LogReaderService log) {
        this.context = context;
        this.log = log;
        folder = Optional.ofNullable(context.getProperty("tilewright.home")).map(home -> Path.of(home, "extensions"));
        log.addLogListener(reader);
    }

    @Deactivate
    public void close() {
        log.removeLogListener(reader);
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
        versions = ended ? Map.of() : readVersions();
        List<Extension> gone = installed.stream()
                .filter(old -> !Objects.equals(before.get(old.jar()), versions.get(old.jar())))
                .toList();
        remove(gone);
        List<Extension> fresh = new ArrayList<>();
        versions.forEach((jar, version) -> {
            // A jar that was refused may have clashed with one that is gone now.
            if (!version.equals(before.get(jar))
                    || (!gone.isEmpty()
                            && installed.stream().noneMatch(each -> each.jar().equals(jar)))) {
                try {
                    fresh.add(Extension.install(jar, context));
                } catch (IOException | BundleException failure) {
                    report(jar, "This extension cannot be installed", failure);
                }
            }
        });
        installed.addAll(fresh);
        if (!gone.isEmpty()) {
            rewire(gone);
        }
        // All are installed first, since one may need another. An old one may have waited for a new one.
        installed.stream()
                .filter(each -> fresh.contains(each)
                        || (!versions.equals(before) && each.bundle().getState() == Bundle.INSTALLED))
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
        } catch (BundleException | IllegalStateException failure) {
            blamed.add(extension);
            report(
                    extension.jar(),
                    "The extension " + extension.name() + (running ? " cannot start" : " did not stop cleanly"),
                    failure);
        }
    }

    /** Call it before the program ends, so that the framework does not remember them. */
    public void removeAll() {
        ended = true;
        remove(all());
    }

    /** Reports the failure if an extension is behind it. */
    public void blame(Throwable failure) {
        blame(failure, extension -> extension.isBehind(failure));
    }

    /** Has those that used the classes of the removed ones take their successors', and waits for that. */
    private void rewire(List<Extension> gone) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION)
                .adapt(FrameworkWiring.class)
                .refreshBundles(gone.stream().map(Extension::bundle).toList(), event -> done.complete(null));
        done.join();
        gone.forEach(extension -> extension.copy().delete());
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
    private void read(LogEntry entry) {
        if (entry.getLogLevel() == LogLevel.ERROR) {
            Throwable failure =
                    Objects.requireNonNullElseGet(entry.getException(), () -> new BundleException(entry.getMessage()));
            blame(failure, extension -> extension.bundle().equals(entry.getBundle()) || extension.isBehind(failure));
        }
    }

    private void blame(Throwable failure, Predicate<Extension> guilty) {
        for (Extension extension : installed) {
            if (guilty.test(extension) && blamed.add(extension)) {
                report(extension.jar(), "The extension " + extension.name() + " failed", failure);
            }
        }
    }

    private void report(Path jar, String what, Throwable failure) {
        List<Throwable> chain = Extension.chainOf(failure);
        Throwable root = chain.get(chain.size() - 1);
        String cause = root instanceof BundleException ? String.valueOf(root.getMessage()) : root.toString();
        failures.fire(new Problem(jar, 0, what + ": " + cause.strip().replaceAll("\\s+", " ")));
    }
}
