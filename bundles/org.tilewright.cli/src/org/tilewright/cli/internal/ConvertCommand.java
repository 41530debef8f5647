package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code tilewright convert}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "convert",
        mixinStandardHelpOptions = true,
        description = "Save a map under another name, with its paths made right for the new folder.")
public final class ConvertCommand extends MapCommand {
    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write. Its extension gives the format.")
    private Path output;

    @Activate
    public ConvertCommand(@Reference Documents documents) {
        super(documents);
    }

    @Override
    void run(MapDocument document) throws IOException, InterruptedException {
        document.saveAs(output).await();
    }
}
