package org.tilewright.render.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.internal.art.TileImages;

/**
 * How to draw one map as a PNG.
 *
 * @param hiddenLayers whether layers that are hidden are drawn too
 * @param background ARGB under the map, or 0 for none
 */
public record MapImage(double scale, boolean hiddenLayers, int background) {
    public static final int MAX_SCALE = 64;

    public MapImage {
        requireScale(scale);
    }

    public static void requireScale(double scale) {
        if (!(scale > 0 && scale <= MAX_SCALE)) {
            throw new IllegalArgumentException("The scale must be above 0 and at most " + MAX_SCALE + ", not " + scale);
        }
    }

    public static void requirePng(Path file) throws ProblemException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ProblemException(file, 0, "Only PNG images can be written; the name must end in .png");
        }
    }

    /** It refuses to replace the map's own art. A failure or a cancel leaves the old file. */
    public void write(TileMap map, TileImages images, Lettering lettering, Path file, Progress progress)
            throws ProblemException {
        requirePng(file);
        TileMap detached = Detaching.of(map);
        TileMap shown = hiddenLayers
                ? detached.withEachLayer(layer -> layer.withInfo(layer.info().withVisible(true)))
                : detached;
        SafeFile.write(file, out -> {
            ArtGuard.requireNoArtOf(List.of(shown), List.of(file));
            exportOf(Scene.of(shown, images, lettering), file).writeTo(out, 0, background, progress);
        });
    }

    private PngExport exportOf(Scene scene, Path file) throws ProblemException {
        try {
            return new PngExport(Collage.of(scene, 0, 0), scale, scale, false);
        } catch (IllegalArgumentException tooLarge) {
            throw new ProblemException(file, 0, String.valueOf(tooLarge.getMessage()));
        }
    }
}
