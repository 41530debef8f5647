package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.internal.ArtGuard;
import org.tilewright.render.internal.DiffPicture;
import org.tilewright.render.internal.Java2dLettering;
import org.tilewright.render.internal.Lettering;
import org.tilewright.render.internal.MapImage;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright diff}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "diff",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "List what differs between two versions of a map or another file. Differences exit 1.")
public final class DiffCommand implements Command {

    private static final int PICTURE_SIDE = 1024;

    private final Documents documents;
    private final TileCache cache;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "The older version.")
    private Path older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The newer version.")
    private Path newer;

    @Option(names = "--json", description = "Print JSON, for programs.")
    private boolean json;

    @Option(
            names = "--image",
            paramLabel = "PNG",
            description = "Also draw both maps side by side, with the differences marked.")
    private @Nullable Path image;

    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "The file that the two are copies of. It gives their format and their folder.")
    private @Nullable Path place;

    @Activate
    public DiffCommand(@Reference Documents documents, @Reference TileCache cache) {
        this.documents = documents;
        this.cache = cache;
    }

    @Override
    public Integer call() throws IOException {
        Diff diff;
        try (FileVersion before = documents.version(older, Objects.requireNonNullElse(place, older));
                FileVersion after = documents.version(newer, Objects.requireNonNullElse(place, newer))) {
            before.requireSameKind(after, Documents.locate(newer));
            diff = Diff.between(before.asset(), after.asset());
        }
        if (image != null) {
            draw(diff, image);
        }
        try (Report report = new Report(spec, json)) {
            diff.differences().forEach(each -> report.add(each.toString(), membersOf(each)));
            return report.exitCode();
        }
    }

    private void draw(Diff diff, Path png) throws ProblemException {
        MapImage.requirePng(png);
        if (!(diff.before() instanceof TileMap before && diff.after() instanceof TileMap after)) {
            throw new ProblemException(Documents.locate(newer), 0, "Only maps can be compared as pictures");
        }

        TileImages images = cache.images(problem -> Messages.warn(spec, problem));
        Lettering lettering = new Java2dLettering(cause -> Messages.warn(spec, new Problem(png, 0, cause)));
        SafeFile.write(png, out -> {
            ArtGuard.requireNoArtOf(List.of(Detaching.of(before), Detaching.of(after)), List.of(png));
            DiffPicture.of(diff, map -> Scene.of(map, images, lettering), PICTURE_SIDE, PICTURE_SIDE)
                    .writePng(out);
        });
    }

    private static Map<String, Object> membersOf(Difference difference) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("change", difference.kind().name().toLowerCase(Locale.ROOT));
        members.put("place", difference.subject());
        members.put("text", difference.detail());
        members.putAll(Report.idsOf(
                difference.layerId(), difference.objectId(), difference.cells().bounds()));
        members.computeIfAbsent(
                "cells",
                key -> difference.cells().isEmpty() ? null : difference.cells().cellCount());
        return members;
    }
}
