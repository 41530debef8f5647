package org.tilewright.formats.internal;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;

/** Reads the images that tilesets name: PNG, JPEG, GIF, BMP and TIFF. */
public final class Images {
    /** An image takes four bytes a pixel in memory, so this is a gigabyte. */
    private static final long MAX_PIXELS = 16_384L * 16_384;

    private Images() {}

    /** The whole of an image, found from its header alone. */
    public static ImageRegion measure(ImageSource source) throws ProblemException {
        return read(
                source, source::open, reader -> new ImageRegion(source, 0, 0, reader.getWidth(0), reader.getHeight(0)));
    }

    /** Decodes an image to ARGB that is not premultiplied, with its transparent colour applied. */
    public static Pixels decode(ImageSource source) throws ProblemException {
        return decode(source, source::open);
    }

    /** As {@link #decode(ImageSource)}, from bytes that were read from the source already. */
    public static Pixels decode(ImageSource source, byte[] bytes) throws ProblemException {
        return decode(source, () -> new ByteArrayInputStream(bytes));
    }

    private static Pixels decode(ImageSource source, Opening opening) throws ProblemException {
        BufferedImage image = read(source, opening, reader -> reader.read(0));
        int[] argb = isGrey(image)
                ? greyPixels(image)
                : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        for (int i = 0; i < argb.length; i++) {
            if ((argb[i] & 0xFF_FFFF) == source.transparentRgb()) {
                argb[i] = 0;
            }
        }
        return new Pixels(image.getWidth(), image.getHeight(), argb);
    }

    private static boolean isGrey(BufferedImage image) {
        return image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    }

    /** The JDK takes grey samples for linear light, so its own conversion would brighten them. */
    private static int[] greyPixels(BufferedImage image) {
        Raster raster = image.getRaster();
        int bits = image.getColorModel().getComponentSize(0);
        int[] argb = new int[image.getWidth() * image.getHeight()];
        for (int i = 0; i < argb.length; i++) {
            int x = i % image.getWidth();
            int y = i / image.getWidth();
            int alpha = raster.getNumBands() > 1 ? levelOf(raster, x, y, 1, bits) : 255;
            argb[i] = alpha << 24 | levelOf(raster, x, y, 0, bits) * 0x01_0101;
        }
        return argb;
    }

    /** From 0 to 255. A TIFF's samples may have 32 bits, or be fractions. */
    private static int levelOf(Raster raster, int x, int y, int band, int bits) {
        if (raster.getTransferType() == DataBuffer.TYPE_FLOAT || raster.getTransferType() == DataBuffer.TYPE_DOUBLE) {
            return Math.round(255 * Math.max(0, Math.min(1, raster.getSampleFloat(x, y, band))));
        }
        int sample = raster.getSample(x, y, band);
        return bits > Short.SIZE ? sample >>> (bits - Byte.SIZE) : sample * 255 / ((1 << bits) - 1);
    }

    private static <T> T read(ImageSource source, Opening opening, Reading<T> reading) throws ProblemException {
        try (InputStream bytes = new BufferedInputStream(opening.open());
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                try (InputStream again = opening.open()) {
                    throw new IOException(ImageKinds.refusalOf(source.file(), again.readNBytes(ImageKinds.HEAD_BYTES)));
                }
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                    throw new IOException("The image has more pixels than 16384x16384");
                }
                return reading.from(reader);
            } catch (IIOException | RuntimeException damage) {
                throw new IOException("The image is damaged (" + damage.getMessage() + ")", damage);
            } finally {
                reader.dispose();
            }
        } catch (IOException failure) {
            throw new ProblemException(source.file(), failure);
        }
    }

    /** A decoded image, row by row. */
    public static final class Pixels {
        public final int width;
        public final int height;
        public final int[] argb;

        Pixels(int width, int height, int[] argb) {
            this.width = width;
            this.height = height;
            this.argb = argb;
        }
    }

    private interface Opening {
        InputStream open() throws IOException;
    }

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }
}
