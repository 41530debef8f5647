package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Conversion;
import org.tilewright.documents.Converter;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Progress;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright convert}. The options that Tiled also has are named as its own are. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "convert",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write a map or another of Tiled's files in any format that suits it, or import an LDtk project.")
public final class ConvertCommand implements Command {
    private final Converter converter;

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "IN",
            description = "A Tiled map, tileset, template, world or project, or an LDtk project.")
    private Path input;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "The file to write. Its extension gives the format, such as .tmx, .tmj, .lua or .csv. For LDtk it is a .world, and the maps go beside it.")
    private Path output;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Store cells as xml, csv, base64, zlib, gzip or zstd.")
    private @Nullable CellEncoding encoding;

    @Option(names = "--embed-tilesets", description = "Copy external tilesets into the map.")
    private boolean embedTilesets;

    @Option(names = "--detach-templates", description = "Give objects their templates' values, and drop the templates.")
    private boolean detachTemplates;

    @Option(
            names = "--resolve-types-and-properties",
            description = "Write out the classes and properties that are inherited.")
    private boolean resolve;

    @Option(names = "--minimize", description = "Leave out indentation and line breaks.")
    private boolean minimize;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "Take custom types from this .tiled-project, not from the nearest above IN.")
    private @Nullable Path project;

    @Activate
    public ConvertCommand(@Reference Converter converter) {
        this.converter = converter;
    }

    @Override
    public Integer call() throws IOException {
        Set<Conversion.Step> steps = EnumSet.allOf(Conversion.Step.class);
        steps.removeIf(step -> !switch (step) {
            case DETACH_TEMPLATES -> detachTemplates;
            case RESOLVE_TYPES_AND_PROPERTIES -> resolve;
            case EMBED_TILESETS -> embedTilesets;
            case MINIMIZE -> minimize;
        });
        try (Converter.Plan plan =
                converter.plan(input, output, new Conversion(steps, encoding, project), Progress.IGNORED)) {
            plan.write().forEach(problem -> Messages.warn(spec, problem));
        }
        return 0;
    }
}
