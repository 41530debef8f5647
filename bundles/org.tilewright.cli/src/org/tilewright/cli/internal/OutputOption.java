package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Problem;
import picocli.CommandLine.Option;

/** Where a command that edits a map writes it. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write to OUT, and leave MAP as it is.")
    private @Nullable Path file;

    /** Waits until the map is written, and returns the warnings. */
    List<Problem> save(MapDocument document) throws IOException, InterruptedException {
        return (file == null ? document.save() : document.saveAs(file)).await();
    }
}
