package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;

/** Height maps come as TIFFs with 32 bits to a sample. */
class DeepGreyImagesTest {
    private static final int[] BLACK_GREY_WHITE = {0xFF00_0000, 0xFF40_4040, 0xFFFF_FFFF};

    @TempDir
    Path folder;

    @Test
    void fractionsRunFromBlackToWhiteAndStopThere() throws IOException {
        assertArrayEquals(BLACK_GREY_WHITE, decoded(DataBuffer.TYPE_FLOAT, -3, 0.25, 7));
    }

    @Test
    void wholeNumbersHaveNoSign() throws IOException {
        assertArrayEquals(BLACK_GREY_WHITE, decoded(DataBuffer.TYPE_INT, 0, 0x4040_4040, -1));
    }

    private int[] decoded(int type, double... samples) throws IOException {
        ColorModel grey = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, Transparency.OPAQUE, type);
        WritableRaster raster = grey.createCompatibleWritableRaster(samples.length, 1);
        raster.setPixels(0, 0, samples.length, 1, samples);
        Path file = folder.resolve("heights.tif");
        assertTrue(ImageIO.write(new BufferedImage(grey, raster, false, null), "tiff", file.toFile()));
        return Images.decode(new ImageSource.Linked(Link.to(file), ImageSource.NO_COLOUR)).argb;
    }
}
