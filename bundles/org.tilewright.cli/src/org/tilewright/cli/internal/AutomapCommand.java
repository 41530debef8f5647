package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Transaction;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.rules.internal.Rules;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code tilewright automap}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "automap",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Run a map's AutoMapping rules, and regenerate the output of its live rules.")
public final class AutomapCommand extends MapCommand {
    private final Rules rules;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "A list of rule maps, or one, in place of rules.txt or the project's.")
    private @Nullable Path ruleList;

    @CommandLine.Mixin
    private OutputOption output = new OutputOption();

    @Activate
    public AutomapCommand(@Reference Documents documents, @Reference Rules rules) {
        super(documents);
        this.rules = rules;
    }

    @Override
    void run(MapDocument document) throws IOException, InterruptedException {
        Transaction edit = document.accelerator().begin("AutoMap");
        rules.apply(document, Optional.ofNullable(ruleList), Region.EMPTY, edit, 0, Progress.IGNORED);
        edit.commit();
        output.save(document).forEach(this::warn);
    }
}
