package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Formats;
import org.tilewright.model.Progress;
import org.tilewright.model.internal.Counts;
import org.tilewright.project.internal.search.Hit;
import org.tilewright.project.internal.search.Replacement;
import org.tilewright.project.internal.search.Replacing;
import org.tilewright.project.internal.search.Scopes;
import org.tilewright.project.internal.search.Search;
import org.tilewright.project.internal.search.Sought;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tilewright replace}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "replace",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Replace a tile, or remap a tileset, keeping flips. It changes all the files or none.")
public final class ReplaceCommand implements Command {

    private final Scopes scopes;
    private final Search search;

    @Spec
    private CommandSpec spec;

    @CommandLine.Mixin
    private PathParameters where = new PathParameters();

    @Option(
            names = "--tile",
            paramLabel = "TILESET:ID",
            description = "The tile to replace, by its tileset's name or file and its id there.")
    private @Nullable String tile;

    @Option(names = "--tileset", paramLabel = "TILESET", description = "The tileset to remap.")
    private @Nullable String tileset;

    @Option(
            names = "--with",
            paramLabel = "TILESET[:ID]",
            description = "The new tile or tileset. Maps that lack it are given its file.")
    private @Nullable String with;

    @Option(
            names = "--ids",
            paramLabel = "OLD=NEW,...",
            defaultValue = "",
            description = "With --tileset: the tiles that get other ids.")
    private String ids;

    @Option(names = "--dry-run", description = "List what would change, and change nothing.")
    private boolean dryRun;

    @Option(names = "--json", description = "Print JSON, for programs.")
    private boolean json;

    @Activate
    public ReplaceCommand(@Reference Scopes scopes, @Reference Documents documents, @Reference Formats formats) {
        this.scopes = scopes;
        search = new Search(documents, formats);
    }

    @Override
    public Integer call() throws IOException {
        boolean oneTile = tile != null && with != null && tileset == null && ids.isEmpty();
        if (!oneTile && (tile != null || tileset == null || (with == null && ids.isEmpty()))) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "Give --tile and --with, or else --tileset with --with, --ids or both");
        }
        Replacement replacement = (oneTile ? Sought.TILE : Sought.TILESET)
                .replacementFor(String.valueOf(oneTile ? tile : tileset), Objects.toString(with, ""), ids, Path.of(""));
        Replacing replacing = new Replacing(search, replacement, scopes.filesIn(where.paths));
        Replacing.Outcome outcome =
                dryRun ? replacing.dryRun(Progress.IGNORED) : replacing.run(file -> WriteGate.OPEN, Progress.IGNORED);
        List<Hit> changed = outcome.changed();
        outcome.warnings().forEach(problem -> Messages.warn(spec, problem));
        try (Report report = new Report(spec, json)) {
            changed.forEach(report::add);
        }
        spec.commandLine()
                .getErr()
                .println((dryRun ? "Would change " : "Changed ") + Counts.of(changed.size(), "file") + ".");
        return 0;
    }
}
