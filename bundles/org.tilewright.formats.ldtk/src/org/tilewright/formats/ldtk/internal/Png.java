package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntBinaryOperator;
import java.util.zip.Deflater;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.internal.PngWriter;

/** A PNG image that is painted as it is written. */
record Png(int width, int height, Painter painter) implements SafeFile.Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        new PngWriter(width, height, Deflater.DEFAULT_COMPRESSION).write(out, painter.open());
    }

    /** Says what an image looks like. */
    interface Painter {
        /** Gives the ARGB at x and y. */
        IntBinaryOperator open() throws IOException;
    }
}
