package org.tilewright.documents.internal.versions;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.model.internal.Listeners;
import org.tilewright.model.internal.Workers;

/** Knows which open files have conflicts beside them, and removes each once it is decided and saved. Any thread. */
@Component(service = Resolutions.class)
public final class Resolutions {
    private final Documents documents;
    private final Executor worker = Workers.pool("Tilewright conflicts", 1);
    private final Map<OpenFile, KnownFile> known = new HashMap<>();
    private final Map<OpenFile, Followed> open = new ConcurrentHashMap<>();
    private final Listeners<Resolutions> changes = new Listeners<>();
    private final Listeners<Resolution> arrivals = new Listeners<>();
    private final Listeners<Problem> failures = new Listeners<>();
    private final List<Subscription> subscriptions;

    @Activate
    public Resolutions(@Reference Documents documents) {
        this.documents = documents;
        subscriptions = List.of(
                documents.onOpenOrClose(file -> lookLater()),
                FolderWatcher.SHARED.watch(
                        () -> documents.openFiles().stream().map(OpenFile::file).toList(), this::lookLater));
    }

    @Deactivate
    public void close() {
        subscriptions.forEach(Subscription::close);
    }

    public Optional<Resolution> of(Path file) {
        return open.values().stream()
                .map(Followed::resolution)
                .filter(each -> each.document().file().equals(file))
                .findFirst();
    }

    /** As {@link OpenFile#prepare}, for recovered work. The conflicts whose other side it had taken are decided again. */
    public Runnable prepareRecovery(OpenFile document, Asset work) {
        look();
        String name = "Recover";
        Runnable edit = document.prepare(name, now -> work);
        return of(document.file()).map(each -> each.deciding(name, edit, work)).orElse(edit);
    }

    /** The listener hears, on a worker, when a resolution may have come, gone or changed. */
    public Subscription onChange(Consumer<Resolutions> listener) {
        return changes.add(listener);
    }

    public Subscription onArrival(Consumer<Resolution> listener) {
        return arrivals.add(listener);
    }

    public Subscription onFailure(Consumer<Problem> listener) {
        return failures.add(listener);
    }

    public void lookLater() {
        worker.execute(this::look);
    }

    /** On the calling thread. */
    public synchronized void look() {
        List<OpenFile> files = documents.openFiles();
        List.copyOf(known.keySet()).stream()
                .filter(file -> !files.contains(file))
                .forEach(file -> {
                    storeDecisions(file);
                    forget(file);
                    known.remove(file);
                });
        for (OpenFile file : files) {
            FolderWatcher.SHARED.include(file.file());
            storeDecisions(file);
            KnownFile conflicts = known.get(file);
            if (conflicts == null
                    || conflicts.hasNewVersion()
                    || (conflicts.isMissing()
                            && of(file.file())
                                    .filter(each -> !each.isFinished())
                                    .isPresent())) {
                read(file);
            }
        }
        changes.fire(this);
    }

    private void read(OpenFile file) {
        forget(file);
        KnownFile conflicts = new KnownFile(ConflictFile.beside(file.file()));
        known.put(file, conflicts);
        try {
            if (!conflicts.isMissing()) {
                Resolution resolution = new Resolution(file, ConflictFile.read(file.file()));
                open.put(file, new Followed(resolution, file.onChange(this::lookLater)));
                arrivals.fire(resolution);
            }
        } catch (ProblemException unreadable) {
            failures.fire(unreadable.problem());
        }
    }

    private void storeDecisions(OpenFile file) {
        Followed followed = open.get(file);
        KnownFile conflicts = known.get(file);
        try {
            if (followed != null
                    && conflicts != null
                    && !conflicts.wouldReplaceNewer(conflicts.path())
                    && conflicts.isMissing() == followed.resolution.isFinished()
                    && followed.resolution.store()) {
                known.put(file, new KnownFile(conflicts.path()));
            }
        } catch (ProblemException stuck) {
            failures.fire(stuck.problem());
        }
    }

    private void forget(OpenFile file) {
        Optional.ofNullable(open.remove(file)).map(Followed::edits).ifPresent(Subscription::close);
    }

    private record Followed(Resolution resolution, Subscription edits) {}
}
