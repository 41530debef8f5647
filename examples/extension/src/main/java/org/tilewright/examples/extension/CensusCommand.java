package org.tilewright.examples.extension;

import java.nio.file.Path;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright census MAP}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "census",
        mixinStandardHelpOptions = true,
        description = "Count how often a map uses each tile.")
public final class CensusCommand implements Command {
    private final Documents documents;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = "The map to read.")
    private Path file;

    @Activate
    public CensusCommand(@Reference Documents documents) {
        this.documents = documents;
    }

    @Override
    public Integer call() throws ProblemException {
        try (MapDocument document =
                documents.open(file, Owner.thisThread(), Settings.DEFAULT.withBackground(false), Progress.IGNORED)) {
            Census.of(document.map()).forEach(spec.commandLine().getOut()::println);
        }
        return 0;
    }
}
