package org.tilewright.render;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.tilewright.formats.Images;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileMap;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/** Tileset images, each decoded once, on the thread that first needs it. Any thread. */
public final class TileImages {
    private final Map<ImageSource, Optional<Bitmap>> decoded = new ConcurrentHashMap<>();
    private final Consumer<Problem> warnings;

    /** {@code warnings} hears once, on any thread, of each image that cannot be read. */
    public TileImages(Consumer<Problem> warnings) {
        this.warnings = warnings;
    }

    /** Decodes all of a map's images now, so that drawing never waits for a disk. */
    public void preload(TileMap map) {
        map.tilesets().forEach(slot -> slot.tileset().images().forEach(this::get));
    }

    Optional<Bitmap> get(ImageSource source) {
        return decoded.computeIfAbsent(source, this::decode);
    }

    private Optional<Bitmap> decode(ImageSource source) {
        try {
            Images.measure(source);
        } catch (ProblemException reportedWithItsTileset) {
            return Optional.empty();
        }
        try {
            Images.Pixels image = Images.decode(source);
            Arrays.setAll(image.argb, i -> Argb.premultiply(image.argb[i]));
            return Optional.of(new Bitmap(image.width, image.height, image.argb));
        } catch (ProblemException damaged) {
            warnings.accept(damaged.problem());
            return Optional.empty();
        }
    }
}
