package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.model.Progress;
import org.tilewright.project.internal.search.ObjectQuery;
import org.tilewright.project.internal.search.Query;
import org.tilewright.project.internal.search.Scopes;
import org.tilewright.project.internal.search.Search;
import org.tilewright.project.internal.search.TileName;
import org.tilewright.project.internal.search.TileQuery;
import org.tilewright.project.internal.search.UnusedTiles;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tilewright find}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "find",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Find tiles, objects or unused tiles. Finding any exits 1.")
public final class FindCommand implements Command {

    private final Scopes scopes;
    private final Search search;

    @Spec
    private CommandSpec spec;

    @CommandLine.Mixin
    private PathParameters where = new PathParameters();

    @Option(
            names = "--tile",
            paramLabel = "TILESET:ID",
            description = "A tile, by its tileset's name or file and its id there.")
    private @Nullable String tile;

    @Option(names = "--tileset", paramLabel = "TILESET", description = "All tiles of a tileset.")
    private @Nullable String tileset;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            defaultValue = "",
            description = "Objects with this name. * stands for any text.")
    private String name;

    @Option(names = "--class", paramLabel = "CLASS", defaultValue = "", description = "Objects of this class.")
    private String className;

    @Option(
            names = "--property",
            paramLabel = "NAME[=VALUE]",
            defaultValue = "",
            description = "Objects with this property.")
    private String property;

    @Option(names = "--unused", description = "The tiles that none of the maps uses.")
    private boolean unused;

    @Option(names = "--json", description = "Print JSON, for programs.")
    private boolean json;

    @Activate
    public FindCommand(@Reference Scopes scopes, @Reference Documents documents, @Reference Formats formats) {
        this.scopes = scopes;
        search = new Search(documents, formats);
    }

    @Override
    public Integer call() throws IOException {
        Query query = query();
        List<Path> files = scopes.filesIn(where.paths);
        List<Problem> problems = new ArrayList<>();
        try (Report report = new Report(spec, json)) {
            search.run(query, files, report::add, problems::add, Progress.IGNORED);
            return problems.isEmpty() ? report.exitCode() : Commands.BAD_INPUT;
        } finally {
            problems.forEach(problem -> Messages.error(spec.commandLine().getErr(), problem.toString()));
        }
    }

    private Query query() {
        boolean objects = !(name + className + property).isEmpty();
        if (Stream.of(tile != null, tileset != null, unused, objects)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(),
                    "Say one thing to find: --tile, --tileset, --unused, or any of --name, --class and --property");
        }
        if (objects) {
            return new ObjectQuery(search.documents().projects(), name, className, property);
        }
        return unused
                ? new UnusedTiles()
                : new TileQuery(TileName.parse(
                        Objects.requireNonNullElse(tile, String.valueOf(tileset)), tile != null, Path.of("")));
    }
}
