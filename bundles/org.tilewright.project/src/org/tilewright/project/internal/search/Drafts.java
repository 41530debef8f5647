package org.tilewright.project.internal.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tilewright.documents.WriteGate;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;

/** New content for several files, which all take their places or none does. */
final class Drafts implements AutoCloseable {
    private final List<Draft> drafts = new ArrayList<>();

    /** Returns where to write the new content. {@code read} is the version that it is made from. */
    Path add(KnownFile read) throws ProblemException {
        try {
            Path target = read.path().toRealPath();
            if (!Files.isWritable(target)) {
                throw new ProblemException(read.path(), 0, "The file is read-only");
            }
            Draft draft = new Draft(read, target, SafeFile.draftBeside(target), SafeFile.draftBeside(target));
            drafts.add(draft);
            Files.copy(target, draft.old, StandardCopyOption.COPY_ATTRIBUTES);
            // A copy, so that it has the file's permissions.
            return Files.copy(draft.old, draft.next, StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException failure) {
            throw new ProblemException(read.path(), failure);
        }
    }

    /** If one file cannot be replaced, those before it get their old content back. */
    void commit(Function<Path, WriteGate> gates) throws ProblemException {
        List<Draft> done = new ArrayList<>();
        try {
            for (Draft draft : drafts) {
                gates.apply(draft.read.path())
                        .pass(() -> draft.read.write(draft.target, () -> move(draft.next, draft.target)));
                done.add(draft);
            }
        } catch (ProblemException | RuntimeException failure) {
            rollBack(done, failure);
            throw failure;
        }
    }

    /** A file that cannot be put back keeps its old content beside it. */
    private void rollBack(List<Draft> done, Exception cause) throws ProblemException {
        List<Draft> stuck = new ArrayList<>();
        for (Draft draft : done) {
            try {
                move(draft.old, draft.target);
            } catch (ProblemException failure) {
                stuck.add(draft);
            }
        }
        drafts.removeAll(stuck);
        if (!stuck.isEmpty()) {
            throw new ProblemException(
                    stuck.get(0).target,
                    0,
                    cause.getMessage() + ". These files could not be put back: "
                            + stuck.stream()
                                    .map(draft -> draft.target + ", whose old content is in " + draft.old.getFileName())
                                    .collect(Collectors.joining("; ")));
        }
    }

    @Override
    public void close() throws ProblemException {
        for (Draft draft : drafts) {
            try {
                Files.deleteIfExists(draft.next);
                Files.deleteIfExists(draft.old);
            } catch (IOException failure) {
                throw new ProblemException(draft.old, failure);
            }
        }
    }

    private static void move(Path content, Path target) throws ProblemException {
        try {
            Files.move(content, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new ProblemException(target, failure);
        }
    }

    private record Draft(KnownFile read, Path target, Path next, Path old) {}
}
