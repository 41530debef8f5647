package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Grid;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.World;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Shares;
import org.tilewright.render.internal.ArtGuard;
import org.tilewright.render.internal.Collage;
import org.tilewright.render.internal.Java2dLettering;
import org.tilewright.render.internal.Lettering;
import org.tilewright.render.internal.MapImage;
import org.tilewright.render.internal.PngExport;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tilewright render}. The options are named as tmxrasterizer's are. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "render",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Draw a map or a world as a PNG image.")
public final class RenderCommand implements Command {

    private static final String EXTENSION = ".png";

    private final Documents documents;
    private final TileCache cache;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "MAP", description = "The map or world to read.")
    private Path file;

    @Parameters(index = "1", paramLabel = "IMAGE", description = "The PNG file to write.")
    private Path image;

    @Option(
            names = {"-s", "--scale"},
            paramLabel = "FACTOR",
            defaultValue = "1",
            description = "Enlarge or reduce.")
    private double scale;

    @Option(
            names = {"-t", "--tilesize"},
            paramLabel = "PIXELS",
            description = "Scale cells to squares of this side. Overrides --scale.")
    private @Nullable Integer tileSize;

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "Reduce to fit a square. Overrides --scale and --tilesize.")
    private @Nullable Integer size;

    @Option(
            names = {"-a", "--anti-aliasing"},
            description = "Soften the edges of shapes and of turned tiles.")
    private boolean smooth;

    @SuppressWarnings("unused") // Accepted so that scripts written for tmxrasterizer run.
    @Option(names = "--no-smoothing", description = "Keep enlarged pixels crisp, as they always are.")
    private boolean noSmoothing;

    @CommandLine.Mixin
    private ShownParts shown = new ShownParts();

    @Option(
            names = "--advance-animations",
            paramLabel = "MS",
            defaultValue = "0",
            description = "Show animations this long after their start.")
    private int advance;

    @Option(
            names = "--frames",
            paramLabel = "COUNT",
            defaultValue = "0",
            description = "Write this many images, numbered from 0.")
    private int frames;

    @Option(
            names = "--frame-duration",
            paramLabel = "MS",
            defaultValue = "100",
            description = "The time between those images (default: 100).")
    private int frameDuration;

    @Activate
    public RenderCommand(@Reference Documents documents, @Reference TileCache cache) {
        this.documents = documents;
        this.cache = cache;
    }

    @Override
    public Integer call() throws IOException {
        MapImage.requirePng(image);
        if (advance < 0 || frames < 0 || frameDuration < 0) {
            throw new IllegalArgumentException(
                    "--advance-animations, --frames and --frame-duration cannot be negative");
        }
        try {
            write(read());
        } catch (IllegalArgumentException refused) {
            throw new ProblemException(Documents.locate(file), 0, String.valueOf(refused.getMessage()));
        }
        return 0;
    }

    private Collage read() throws IOException {
        Set<Problem> warned = ConcurrentHashMap.newKeySet();
        Consumer<Problem> warnings = problem -> {
            if (warned.add(problem)) {
                Messages.warn(spec, problem);
            }
        };
        TileImages images = cache.images(warnings);
        Lettering lettering =
                new Java2dLettering(cause -> warnings.accept(new Problem(Documents.locate(file), 0, cause)));
        List<TileMap> maps = new ArrayList<>();
        List<Collage> placed = new ArrayList<>();
        for (World.PlacedMap place : placesOf(warnings)) {
            try (MapDocument document = MapCommand.open(documents, place.map().path())) {
                document.warnings().forEach(warnings);
                TileMap map = Detaching.of(document.map());
                maps.add(map);
                placed.add(Collage.of(Scene.of(shown.of(map), images, lettering), place.x(), place.y()));
            } catch (ProblemException unreadable) {
                if (!documents.isNamedAsWorld(file)) {
                    throw unreadable;
                }
                warnings.accept(unreadable.problem());
            }
        }
        shown.requireNamesIn(maps);
        ArtGuard.requireNoArtOf(maps, targets());
        return placed.stream()
                .reduce(Collage::under)
                .orElseThrow(() -> new IllegalArgumentException("The world has no map that can be read"));
    }

    private List<World.PlacedMap> placesOf(Consumer<Problem> warnings) throws ProblemException {
        return documents.isNamedAsWorld(file)
                ? documents.mapsOfWorld(file, warnings)
                : List.of(new World.PlacedMap(Link.to(file.toAbsolutePath()), 0, 0, 0, 0));
    }

    private void write(Collage collage) throws ProblemException {
        PngExport export =
                new PngExport(collage, scaleFor(collage, Grid::tileWidth), scaleFor(collage, Grid::tileHeight), smooth);
        List<Path> targets = targets();
        Progress progress = new ProgressLine(
                "Rendering " + image.getFileName() + " (" + export.size() + ")",
                spec.commandLine().getErr(),
                System::nanoTime);
        for (int frame = 0; frame < targets.size(); frame++) {
            // In tmxrasterizer, a frame still shows at the moment when its time is up.
            long millis = Math.max(0, advance - 1) + (long) frame * frameDuration;
            Progress own = Shares.of(progress, frame, targets.size());
            SafeFile.write(targets.get(frame), out -> export.writeTo(out, millis, own));
        }
    }

    private List<Path> targets() {
        String name = String.valueOf(image.getFileName());
        int dot = name.length() - EXTENSION.length();
        return frames == 0
                ? List.of(image)
                : IntStream.range(0, frames)
                        .mapToObj(frame -> image.resolveSibling(name.substring(0, dot) + frame + name.substring(dot)))
                        .toList();
    }

    private double scaleFor(Collage collage, ToIntFunction<Grid> cellSide) {
        double factor = scale;
        if (size != null) {
            factor = Math.min(
                    1,
                    size / Math.max(collage.bounds().width(), collage.bounds().height()));
        } else if (tileSize != null) {
            factor = (double) tileSize
                    / cellSide.applyAsInt(collage.scenes().get(0).map().grid());
        }
        MapImage.requireScale(factor);
        return factor;
    }
}
