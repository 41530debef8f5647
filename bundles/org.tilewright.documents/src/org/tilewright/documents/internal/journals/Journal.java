package org.tilewright.documents.internal.journals;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.Problem;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.Project;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Workers;

/** Follows one open document. An edit only sets a flag; a worker finds what has changed, a moment later. */
final class Journal {
    private static final int DELAY_MILLIS = 200;

    /** Copying more than this at the first edit would leave that edit unprotected for too long. */
    private static final long LARGE_BYTES = 32 << 20;

    private final OpenFile document;
    private final JournalFolder folder;
    private final Consumer<Problem> failures;
    private final Executor worker = Workers.pool("Tilewright journal", 1);
    private final AtomicBoolean due = new AtomicBoolean();
    private final List<Subscription> subscriptions;
    private Optional<FileChannel> claim = Optional.empty();
    private Optional<OpenFile.Original> copied = Optional.empty();
    private @Nullable JournalLog log;
    private boolean failing;
    private volatile boolean stopped;

    Journal(OpenFile document, JournalFolder folder, Consumer<Problem> failures) {
        this.document = document;
        this.folder = folder;
        this.failures = failures;
        Executor later = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS, worker);
        subscriptions = List.of(
                document.onChange(() -> {
                    if (!due.getAndSet(true)) {
                        later.execute(this::flush);
                    }
                }),
                document.onSave(() -> worker.execute(this::flush)));
        worker.execute(this::flush);
    }

    /** Writes all that has changed, on the calling thread. Returns whether it could. A failure is told once, until it works again. */
    synchronized boolean flush() {
        due.set(false);
        try {
            if (!stopped) {
                write();
            }
            failing = false;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            if (!failing && !stopped) {
                failures.accept(new Problem(
                        document.file(),
                        0,
                        "Unsaved changes cannot be kept for recovery: "
                                + (failure instanceof IOException known ? Problem.of(folder.path(), known) : failure)));
            }
            failing = true;
        }
        return !failing;
    }

    /** For a document that the user has closed. It does not wait for a write that is under way. */
    void discard() {
        stopped = true;
        subscriptions.forEach(Subscription::close);
        tidy(() -> Files.deleteIfExists(folder.log()));
        worker.execute(() -> tidy(() -> {
            release();
            folder.delete();
        }));
    }

    /** For a program that is going down: it writes once more, and leaves the journal. */
    synchronized void abandon() {
        flush();
        stopped = true;
        subscriptions.forEach(Subscription::close);
        tidy(this::release);
    }

    private void write() throws IOException {
        OpenFile.Original original = document.original();
        Asset saved = document.saved();
        Asset work = document.asset();
        boolean clean = work.equals(saved);
        boolean uncopied = !copied.equals(Optional.of(original));
        if (clean || failing || uncopied || (log != null && !log.file().equals(document.file()))) {
            closeLog();
        }
        if (clean || uncopied) {
            Files.deleteIfExists(folder.log());
        }
        if (uncopied && (!clean || original.file().toFile().length() > LARGE_BYTES)) {
            claim = claim.isPresent() ? claim : folder.claim();
            original.source()
                    .copyTo(
                            folder.original(),
                            new WriteOptions(
                                    null,
                                    false,
                                    () -> Project.NONE,
                                    leftOut -> {},
                                    original.file().resolveSibling("")));
            copied = Optional.of(original);
        }
        if (!clean) {
            log = log == null ? new JournalLog(folder, document.file(), original) : log;
            log.append(saved, work);
        }
    }

    private synchronized void release() throws IOException {
        closeLog();
        if (claim.isPresent()) {
            claim.get().close();
        }
    }

    private void closeLog() throws IOException {
        if (log != null) {
            log.close();
            log = null;
        }
    }

    private void tidy(Closeable step) {
        try {
            step.close();
        } catch (IOException failure) {
            System.getLogger(Journal.class.getName())
                    .log(System.Logger.Level.WARNING, "Cannot tidy " + folder.path(), failure);
        }
    }
}
