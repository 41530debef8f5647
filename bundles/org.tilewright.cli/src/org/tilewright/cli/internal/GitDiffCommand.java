package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.documents.internal.versions.Copies;
import org.tilewright.formats.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright git-diff}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "git-diff",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description =
                "The diff driver that git-setup installs. It takes git's arguments, and exits 0 so that git goes on.")
public final class GitDiffCommand implements Command {

    private static final String NO_FILE = "/dev/null";
    private static final int PLAIN_COUNT = 7;

    private final Documents documents;

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "1..9",
            paramLabel = "WORD",
            description =
                    "The path; the old file, its id and mode; the new file, its id and mode; and after a rename, the new path.")
    private List<String> words;

    @Activate
    public GitDiffCommand(@Reference Documents documents) {
        this.documents = documents;
    }

    @Override
    public Integer call() throws IOException {
        String path = words.get(0);
        String newPath = words.size() > PLAIN_COUNT ? words.get(PLAIN_COUNT) : path;
        try (Report report = new Report(spec, false)) {
            report.add("diff --tilewright a/" + path + " b/" + newPath, Map.of());
            linesOf(Path.of(path), Path.of(newPath)).forEach(line -> report.add(line, Map.of()));
        }
        return 0;
    }

    private List<String> linesOf(Path file, Path newFile) {
        if (words.size() < PLAIN_COUNT) {
            return List.of("The file has conflicts");
        }
        String older = words.get(1);
        String newer = words.get(4);
        if (older.equals(NO_FILE) || newer.equals(NO_FILE)) {
            return List.of(older.equals(NO_FILE) ? "+ The whole file" : "- The whole file");
        }
        try (FileVersion before = Copies.read(documents, Path.of(older), file, "the old version");
                FileVersion after = Copies.read(documents, Path.of(newer), newFile, "the new version")) {
            before.requireSameKind(after, newFile);
            List<String> lines = Diff.between(before.asset(), after.asset()).differences().stream()
                    .map(Difference::toString)
                    .toList();
            return lines.isEmpty() ? List.of("Only the text differs; git diff --no-ext-diff shows it") : lines;
        } catch (ProblemException unreadable) {
            return List.of("Cannot compare: " + unreadable.getMessage());
        }
    }
}
