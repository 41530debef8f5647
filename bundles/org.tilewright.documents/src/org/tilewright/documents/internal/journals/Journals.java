package org.tilewright.documents.internal.journals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.Problem;
import org.tilewright.model.Subscription;

/** Keeps a journal of every open document in one folder, and finds those that an earlier run has left there. Any thread. */
public final class Journals {
    private final Documents documents;
    private final Path folder;
    private final Consumer<Problem> failures;

    /** Tells this run's journals from others. */
    private final String run = UUID.randomUUID() + "-";

    private final Map<OpenFile, Journal> journals = new HashMap<>();
    private final Subscription comingsAndGoings;
    private int count;
    private boolean abandoned;

    /** It starts at once. */
    public Journals(Documents documents, Path folder, Consumer<Problem> failures) {
        this.documents = documents;
        this.folder = folder;
        this.failures = failures;
        comingsAndGoings = documents.onOpenOrClose(file -> follow());
        follow();
    }

    /** Writes all changes now, on the calling thread. Returns whether it could. */
    public boolean flush() {
        // Not allMatch, which would stop at the first failure.
        return current().stream().filter(journal -> !journal.flush()).count() == 0;
    }

    /** Stops, and keeps the journals whatever becomes of the documents. */
    public void abandon() {
        comingsAndGoings.close();
        synchronized (this) {
            abandoned = true;
        }
        current().forEach(Journal::abandon);
    }

    /** The oldest first. It removes the journals that hold no work; one that cannot be read is a failure, and stays. */
    public List<LostWork> lostWork() {
        List<LostWork> found = new ArrayList<>();
        for (File each : Objects.requireNonNullElse(folder.toFile().listFiles(File::isDirectory), new File[0])) {
            try {
                if (!each.getName().startsWith(run)) {
                    LostWork.in(new JournalFolder(each.toPath()), documents).ifPresent(found::add);
                }
            } catch (IOException failure) {
                failures.accept(Problem.of(each.toPath(), failure));
            }
        }
        found.sort(Comparator.comparing(LostWork::time));
        return found;
    }

    private synchronized List<Journal> current() {
        return List.copyOf(journals.values());
    }

    private synchronized void follow() {
        if (!abandoned) {
            List<OpenFile> open = documents.openFiles();
            List.copyOf(journals.keySet()).stream()
                    .filter(file -> !open.contains(file))
                    .map(journals::remove)
                    .forEach(Journal::discard);
            open.forEach(file -> journals.computeIfAbsent(
                    file, unused -> new Journal(file, new JournalFolder(folder.resolve(run + count++)), failures)));
        }
    }
}
