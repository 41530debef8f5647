package org.tilewright.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that works on one map, which is its first argument. */
abstract class MapCommand implements Command {
    private final Documents documents;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "MAP", description = "The map to read.")
    private Path file;

    MapCommand(Documents documents) {
        this.documents = documents;
    }

    @Override
    public final Integer call() throws IOException, InterruptedException {
        try (MapDocument document = open(documents, file)) {
            document.warnings().forEach(this::warn);
            run(document);
            return 0;
        } catch (IllegalArgumentException refused) {
            throw new ProblemException(Documents.locate(file), 0, String.valueOf(refused.getMessage()));
        }
    }

    static MapDocument open(Documents documents, Path file) throws ProblemException {
        try {
            return documents.open(file, Owner.thisThread(), Settings.DEFAULT.withBackground(false), Progress.IGNORED);
        } catch (ProblemException failure) {
            if (!Files.isRegularFile(file) || documents.isNamedAsMap(file)) {
                throw failure;
            }
            throw new ProblemException(
                    failure.problem().file(),
                    0,
                    failure.problem().cause()
                            + ". To check a tileset, template, world or project, use 'tilewright check'");
        }
    }

    /** An {@link IllegalArgumentException} is shown as a problem with the map. */
    abstract void run(MapDocument document) throws IOException, InterruptedException;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void warn(Problem problem) {
        Messages.warn(spec, problem);
    }

    static IllegalArgumentException noLayerCalled(String name, List<String> known) {
        String names = known.stream().map(each -> '"' + each + '"').collect(Collectors.joining(", "));
        return new IllegalArgumentException(
                "No layer is called \"" + name + "\"; the map has " + (known.isEmpty() ? "none" : names));
    }
}
