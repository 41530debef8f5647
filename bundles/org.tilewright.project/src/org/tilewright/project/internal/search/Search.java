package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.model.internal.Shares;

/** Puts a query to some files, one at a time. An open file is searched with its unsaved changes. Use a worker. */
public record Search(Documents documents, Formats formats) {
    /** A file that cannot be read is a problem, and the others are still searched. */
    public void run(Query query, List<Path> files, Consumer<Hit> hits, Consumer<Problem> problems, Progress progress) {
        Shares.forEach(files, progress, (file, share) -> {
            share.report(0);
            try {
                lookIn(file, query, hits);
            } catch (ProblemException unreadable) {
                problems.accept(unreadable.problem());
            }
        });
        query.finish(hits);
    }

    private void lookIn(Path file, Query query, Consumer<Hit> hits) throws ProblemException {
        Optional<OpenFile> open = documents.openFile(file);
        if (open.isPresent()) {
            query.lookIn(
                    file,
                    open.get().asset(),
                    Optional.of(open.get().accelerator().index()),
                    hits);
        } else if (formats.kindOf(file) == AssetKind.MAP) {
            try (MapDocument map = documents.borrow(file, Owner.thisThread(), Settings.DEFAULT.withBackground(false))) {
                query.lookIn(file, map.map(), Optional.of(map.accelerator().index()), hits);
            }
        } else {
            query.lookIn(file, documents.assets().peek(file), Optional.empty(), hits);
        }
    }
}
