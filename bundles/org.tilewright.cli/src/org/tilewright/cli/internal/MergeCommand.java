package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.compare.internal.Conflict;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.versions.FileMerge;
import org.tilewright.model.internal.Counts;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright merge}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "merge",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Merge two versions of a map or another file. Conflicts keep our side, and exit 1.")
public final class MergeCommand implements Command {

    private final Documents documents;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both come from.")
    private Path base;

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which the result replaces.")
    private Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    private Path theirs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write to OUT, and leave OURS as it is.")
    private @Nullable Path output;

    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "The file that the three are copies of. It gives their format and their folder.")
    private @Nullable Path place;

    @Activate
    public MergeCommand(@Reference Documents documents) {
        this.documents = documents;
    }

    @Override
    public Integer call() throws IOException {
        FileMerge merge = new FileMerge(base, ours, theirs, Optional.ofNullable(place), Optional.ofNullable(output));
        List<Conflict> conflicts = merge.run(documents, problem -> Messages.warn(spec, problem));
        String name = Report.nameOf(merge.result());
        try (Report report = new Report(spec, false)) {
            conflicts.forEach(conflict -> report.add(name + ": conflict: " + conflict, Map.of()));
        }
        if (conflicts.isEmpty()) {
            return 0;
        }
        Messages.error(
                spec.commandLine().getErr(),
                Counts.of(conflicts.size(), "conflict")
                        + ". Our side is in place, and theirs is in "
                        + Report.nameOf(ConflictFile.beside(merge.result())) + ". Open " + name
                        + " in the editor to decide.");
        return Report.FOUND;
    }
}
