package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntBinaryOperator;
import java.util.zip.Deflater;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.internal.PngWriter;

/** A PNG image that is painted row by row as it is written. */
record Png(int width, int height, Painter painter) implements SafeFile.Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        IntBinaryOperator argbAt = painter.open();
        try (PngWriter png = new PngWriter(out, width, height, Deflater.DEFAULT_COMPRESSION)) {
            for (int y = 0; y < height; y++) {
                int row = y;
                png.writeRow(x -> argbAt.applyAsInt(x, row));
            }
            png.finish();
        }
    }

    /** Says what an image looks like. */
    interface Painter {
        /** Gives the ARGB at x and y. */
        IntBinaryOperator open() throws IOException;
    }
}
