package org.tilewright.documents.internal.versions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.compare.internal.Conflict;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Merge;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/**
 * A three-way merge of files. All three are versions of one file, so their references start from one folder.
 *
 * @param place of that file, if the three are only copies of it
 * @param output in place of {@code ours}
 */
public record FileMerge(Path base, Path ours, Path theirs, Optional<Path> place, Optional<Path> output) {
    /** The file that the result is known as, and that its conflicts are kept beside. */
    public Path result() {
        return Documents.locate(output.or(() -> place).orElse(ours));
    }

    /** Writes the result and its conflicts, and returns those. */
    public List<Conflict> run(Documents documents, Consumer<Problem> warnings) throws IOException {
        // For a file that both sides have added, git gives an empty base.
        boolean strangers = Files.isRegularFile(base) && Files.size(base) == 0;
        try (FileVersion one = read(documents, ours, "our side");
                FileVersion other = read(documents, theirs, "their side");
                FileVersion old = strangers ? null : read(documents, base, "the common version")) {
            one.requireSameKind(other, theirs);
            if (old == null) {
                return write(one, Merge.ofStrangers(one.asset(), other.asset()), warnings);
            }
            one.requireSameKind(old, base);
            if (Files.mismatch(base, theirs) < 0 || Files.mismatch(base, ours) < 0) {
                FileVersion changed = Files.mismatch(base, theirs) < 0 ? one : other;
                return write(changed, new Merge(changed.asset(), List.of(), List.of()), warnings);
            }
            Merge merge = Merge.of(old.asset(), one.asset(), other.asset());
            List<String> before = old.foreignText();
            if (!before.equals(one.foreignText()) || !before.equals(other.foreignText())) {
                merge = merge.withForeignText(
                        before, one.foreignText(), other.foreignText(), one.foreignTextKeptIn(merge.asset()));
            }
            return write(one, merge, warnings);
        }
    }

    private List<Conflict> write(FileVersion text, Merge merge, Consumer<Problem> warnings) throws IOException {
        if (place.isPresent() && !merge.conflicts().isEmpty()) {
            // Git makes the folder of a moved file only after the merge.
            Files.createDirectories(result().resolveSibling(""));
        }
        // First, so that their side is never missing from a merged file.
        ConflictFile.write(merge, result());
        Path target = Documents.locate(output.orElse(ours));
        (place.isPresent() ? text.draft(merge.asset(), target) : text.saveAs(merge.asset(), target)).forEach(warnings);
        return merge.conflicts();
    }

    private FileVersion read(Documents documents, Path content, String role) throws ProblemException {
        return place.isPresent()
                ? Copies.read(documents, content, place.get(), role)
                : documents.version(
                        content,
                        ours.toAbsolutePath()
                                .resolveSibling(Documents.locate(content).getFileName()));
    }
}
