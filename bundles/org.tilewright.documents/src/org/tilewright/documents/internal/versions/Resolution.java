package org.tilewright.documents.internal.versions;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.accelerator.History;
import org.tilewright.compare.internal.Conflict;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.model.Asset;

/** The conflicts that a merge has left in one open file, and what has been decided about them. */
public final class Resolution {
    private final OpenFile document;
    private final ConflictFile file;
    private final Map<Conflict, Decision> decided = new ConcurrentHashMap<>();
    private volatile List<Conflict> stored;

    Resolution(OpenFile document, ConflictFile file) {
        this.document = document;
        this.file = file;
        stored = file.conflicts();
    }

    public OpenFile document() {
        return document;
    }

    public ConflictFile file() {
        return file;
    }

    public Optional<Side> decisionOn(Conflict conflict) {
        // Reading the file again takes back what was not saved.
        return Optional.ofNullable(decided.get(conflict))
                .filter(made -> made.reading.equals(document.original().source()) || !stored.contains(conflict))
                .map(Decision::side);
    }

    public List<Conflict> undecided() {
        return file.conflicts().stream()
                .filter(conflict -> decisionOn(conflict).isEmpty())
                .toList();
    }

    /** Whether all is decided and saved, so that their file is gone. Undo may still bring some back. */
    public boolean isFinished() {
        return stored.isEmpty();
    }

    /** Once the decisions are in the saved file, they are taken out of that of the conflicts. Returns whether it wrote that. */
    boolean store() throws ProblemException {
        // Asked twice, since the owner may decide, or read the file again, in between.
        List<Conflict> open = undecided();
        if (open.equals(stored) || !document.asset().equals(document.saved()) || !open.equals(undecided())) {
            return false;
        }
        // First, so that a write which fails is told of once. The file then offers its conflicts at the next opening.
        stored = open;
        file.keepOnly(open, document.file());
        return true;
    }

    /** As {@link OpenFile#prepare}. Undoing the step opens the conflicts again. */
    public Runnable prepare(List<Conflict> conflicts, Side side) {
        String name = side == Side.OURS ? "Keep Ours" : "Take Theirs";
        Runnable edit =
                side == Side.OURS ? () -> {} : document.prepare(name, asset -> file.withTheirs(conflicts, asset));
        return () -> decide(name, edit, conflicts, side);
    }

    /** {@code edit} gives the document {@code work}, and with it their side of some conflicts, which are then decided. */
    Runnable deciding(String name, Runnable edit, Asset work) {
        List<Conflict> taken = undecided().stream()
                .filter(conflict -> hasTheirs(work, conflict))
                .toList();
        return taken.isEmpty() ? edit : () -> decide(name, edit, taken, Side.THEIRS);
    }

    /** As one undo step with the edit. */
    private void decide(String name, Runnable edit, List<Conflict> conflicts, Side side) {
        History history = document.accelerator().history();
        history.beginGroup(name);
        try {
            edit.run();
            document.accelerator()
                    .begin(name)
                    .alongside(() -> note(conflicts, side), () -> conflicts.forEach(decided::remove))
                    .commit();
        } finally {
            history.endGroup();
        }
    }

    private void note(List<Conflict> conflicts, Side side) {
        Decision made = new Decision(side, document.original().source());
        conflicts.forEach(conflict -> decided.put(conflict, made));
    }

    private boolean hasTheirs(Asset work, Conflict conflict) {
        try {
            return !conflict.edits().isEmpty()
                    && Diff.between(work, file.withTheirs(List.of(conflict), work))
                            .differences()
                            .isEmpty();
        } catch (IllegalArgumentException cannotBeTaken) {
            return false;
        }
    }

    private record Decision(Side side, Source reading) {}

    /** Whose version stays. */
    public enum Side {
        OURS,
        THEIRS
    }
}
