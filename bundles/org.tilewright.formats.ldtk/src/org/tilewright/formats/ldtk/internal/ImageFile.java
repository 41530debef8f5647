package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;

/** The pixels of one of the project's images. They are decoded only if a part is cut out. */
final class ImageFile implements Png.Painter {
    private final ImageSource source;
    private SoftReference<Images.Pixels> decoded = new SoftReference<>(null);

    private ImageFile(ImageSource source) {
        this.source = source;
    }

    static Picture read(Link link) throws ProblemException {
        ImageSource source = new ImageSource.Linked(link, ImageSource.NO_COLOUR);
        ImageRegion whole = Images.measure(source);
        requireIntact(whole);
        return new Picture(whole, new ImageFile(source));
    }

    @Override
    public IntBinaryOperator open() throws ProblemException {
        Images.Pixels kept = decoded.get();
        Images.Pixels pixels = kept == null ? Images.decode(source) : kept;
        decoded = new SoftReference<>(pixels);
        return (x, y) -> pixels.argb[y * pixels.width + x];
    }

    /** Runs through the image to its last row, but keeps only one pixel. */
    private static void requireIntact(ImageRegion image) throws ProblemException {
        Path file = image.image().file();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                ImageReadParam lastRow = reader.getDefaultReadParam();
                lastRow.setSourceSubsampling(image.width(), image.height(), 0, image.height() - 1);
                reader.read(0, lastRow);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damage) {
            throw new ProblemException(file, 0, "The image is damaged");
        }
    }
}
