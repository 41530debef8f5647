package org.tilewright.render;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.render.internal.Collage;
import org.tilewright.render.internal.Java2dLettering;
import org.tilewright.render.internal.PngExport;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;

/** Draws maps to files, as {@code tilewright render} does. It needs no display. Any thread. */
public final class MapPictures {
    private MapPictures() {}

    /** Writes the visible layers as a PNG. {@code warnings} hears of damaged images, and of a machine without fonts. */
    public static void writePng(TileMap map, double scale, Path file, Consumer<Problem> warnings)
            throws ProblemException {
        Scene scene = Scene.of(
                map,
                new TileCache().images(warnings),
                new Java2dLettering(cause -> warnings.accept(new Problem(file, 0, cause))));
        PngExport export = new PngExport(Collage.of(scene, 0, 0), scale, scale, false);
        SafeFile.write(file, out -> export.writeTo(out, 0, Progress.IGNORED));
    }
}
