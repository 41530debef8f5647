package org.tilewright.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Detaching;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.render.PixelRect;
import org.tilewright.render.PngExport;
import org.tilewright.render.Scene;
import org.tilewright.render.TileImages;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tilewright render}. The options are named as tmxrasterizer's are. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "render",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Draw a map as a PNG image.")
public final class RenderCommand extends MapCommand {
    private static final int MAX_SCALE = 64;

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
            description = "Scale cells to this width. Overrides --scale.")
    private @Nullable Integer tileSize;

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "Reduce to fit a square. Overrides --scale and --tilesize.")
    private @Nullable Integer size;

    @SuppressWarnings("unused") // Accepted so that scripts written for tmxrasterizer run.
    @Option(names = "--no-smoothing", description = "Keep enlarged pixels crisp, as they always are.")
    private boolean noSmoothing;

    @Option(names = "--ignore-visibility", description = "Draw hidden layers too.")
    private boolean ignoreVisibility;

    @Option(names = "--hide-layer", paramLabel = "NAME", description = "Leave out this layer. May be repeated.")
    private List<String> hiddenNames = new ArrayList<>();

    @Activate
    public RenderCommand(@Reference Documents documents) {
        super(documents);
    }

    @Override
    void run(MapDocument document) throws IOException {
        if (!image.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ProblemException(image, 0, "Only PNG images can be written; the name must end in .png");
        }
        requireNotArtOf(document.map());
        TileMap map = withChosenLayers(document.map());
        Scene scene = Scene.of(map, new TileImages(this::warn));
        Scene.omissionIn(document.file(), map).ifPresent(this::warn);
        SafeFile.write(image, new PngExport(scene, scaleFor(scene))::writeTo);
    }

    /** A map and its sheet often share a name, so the obvious name for the picture may be the art itself. */
    private void requireNotArtOf(TileMap map) throws IOException {
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ImageLayer picture && picture.image() != null) {
                requireNot(picture.image().image(), "layer \"" + layer.name());
            }
        }
        for (TilesetSlot slot : Detaching.of(map).tilesets()) {
            for (ImageSource art : slot.tileset().images()) {
                requireNot(art, "tileset \"" + slot.tileset().name());
            }
        }
    }

    private void requireNot(ImageSource art, String owner) throws IOException {
        if (Files.exists(image) && Files.exists(art.file()) && Files.isSameFile(image, art.file())) {
            throw new ProblemException(image, 0, "This is the art of " + owner + "\"; choose another name");
        }
    }

    private TileMap withChosenLayers(TileMap map) {
        hiddenNames.forEach(name -> layersNamed(map, name));
        TileMap chosen = map;
        for (Layer layer : map.allLayers()) {
            boolean visible = (ignoreVisibility || layer.info().visible()) && !hiddenNames.contains(layer.name());
            chosen = chosen.withVisible(layer.id(), visible);
        }
        return chosen;
    }

    private double scaleFor(Scene scene) {
        double factor = scale;
        if (size != null) {
            PixelRect bounds = scene.bounds();
            factor = Math.min(1, size / Math.max(bounds.width(), bounds.height()));
        } else if (tileSize != null) {
            factor = (double) tileSize / scene.map().grid().tileWidth();
        }
        if (!(factor > 0 && factor <= MAX_SCALE)) {
            throw new IllegalArgumentException(
                    "The scale must be above 0 and at most " + MAX_SCALE + ", not " + factor);
        }
        return factor;
    }
}
