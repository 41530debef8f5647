package org.tilewright.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.internal.versions.Git;
import org.tilewright.documents.internal.versions.GitSetup;
import org.tilewright.formats.Formats;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code tilewright git-setup}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "git-setup",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Have git merge and diff the maps, tilesets and templates of this repository with Tilewright.")
public final class GitSetupCommand implements Command {

    private final Formats formats;

    @Spec
    private CommandSpec spec;

    @Activate
    public GitSetupCommand(@Reference Formats formats) {
        this.formats = formats;
    }

    @Override
    public Integer call() throws IOException {
        GitSetup setup = new GitSetup(formats, new Git(Path.of("").toAbsolutePath()));
        GitSetup.Changes changes = setup.run(System.getProperty("tilewright.script", "tilewright"));
        PrintWriter out = spec.commandLine().getOut();
        out.println("This clone now merges and compares maps with Tilewright. Run git-setup in every other clone too.");
        if (!changes.isEmpty()) {
            out.println("Commit " + Report.nameOf(setup.attributes()) + ", which has changed:");
            changes.removed().forEach(line -> out.println("- " + line));
            changes.added().forEach(line -> out.println("+ " + line));
        }
        return 0;
    }
}
