package org.tilewright.render;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.render.internal.Java2dLettering;
import org.tilewright.render.internal.MapImage;
import org.tilewright.render.internal.art.TileCache;

/** Draws maps to files, as {@code tilewright render} does. It needs no display. Any thread. */
public final class MapPictures {
    private MapPictures() {}

    /**
     * Writes the visible layers as a PNG, at a scale above 0 and up to 64. It refuses a name that does not end in .png,
     * and that of the map's own art. {@code warnings} hears of damaged images, and of a machine without fonts.
     */
    public static void writePng(TileMap map, double scale, Path file, Consumer<Problem> warnings)
            throws ProblemException {
        Java2dLettering lettering = new Java2dLettering(cause -> warnings.accept(new Problem(file, 0, cause)));
        new MapImage(scale, false, 0).write(map, new TileCache().images(warnings), lettering, file, Progress.IGNORED);
    }
}
