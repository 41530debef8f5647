package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.model.Progress;
import org.tilewright.model.internal.Counts;
import org.tilewright.project.internal.checks.Checks;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.project.internal.search.Scopes;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tilewright check}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "check",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Look for faults in maps and the files around them. Faults exit 1.")
public final class CheckCommand implements Command {

    private final Scopes scopes;
    private final Checks checks;

    @Spec
    private CommandSpec spec;

    @CommandLine.Mixin
    private PathParameters where = new PathParameters();

    @Option(
            names = "--skip",
            split = ",",
            paramLabel = "CHECK",
            description = "Leave out a check, named as in the brackets of its lines.")
    private List<String> skipped = List.of();

    @Option(names = "--json", description = "Print JSON, for programs.")
    private boolean json;

    @Activate
    public CheckCommand(@Reference Scopes scopes, @Reference Checks checks) {
        this.scopes = scopes;
        this.checks = checks;
    }

    @Override
    public Integer call() throws IOException {
        for (String id : skipped) {
            if (!checks.ids().contains(id)) {
                throw new IllegalArgumentException(
                        "No check is called " + id + "; there are " + String.join(", ", checks.ids()));
            }
        }
        List<Path> files = scopes.filesIn(where.paths);
        List<Finding> findings = checks.run(files, Progress.IGNORED).stream()
                .filter(finding -> !skipped.contains(finding.check()))
                .toList();
        try (Report report = new Report(spec, json)) {
            findings.forEach(each ->
                    report.add(each.problem(), each.place(), " [" + each.check() + "]", Map.of("check", each.check())));
        }
        spec.commandLine()
                .getErr()
                .println("Checked " + Counts.of(files.size(), "file") + ": " + Counts.of(findings.size(), "problem")
                        + ".");
        List<Path> named = where.paths.stream().map(Documents::locate).toList();
        return findings.stream()
                        .anyMatch(each -> each.check().equals(Finding.UNREADABLE) && named.contains(each.file()))
                ? Commands.BAD_INPUT
                : findings.isEmpty() ? 0 : Report.FOUND;
    }
}
