package org.tilewright.render.internal.art;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.model.Cell;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;

/** One rectangle of an image, with the mip levels, flips and sizes that have been made of it. Any thread. */
public final class TileArt {
    /** A red cross in a frame, for a picture that cannot be had. */
    public static final TileArt MISSING = MissingMarker.art();

    final DecodedImage image;
    final Box part;
    private final Map<Form, Bitmap> made = new ConcurrentHashMap<>();
    private volatile int solidPixels = -1;

    TileArt(DecodedImage image, Box part) {
        this.image = image;
        this.part = part;
    }

    public int width() {
        return part.width();
    }

    public int height() {
        return part.height();
    }

    /** The picture in a form that is no larger than itself. */
    public Bitmap in(Form form) {
        Bitmap known = made.get(form);
        if (known == null) {
            // Large pictures are slow to make, so workers wait for each other.
            synchronized (this) {
                known = made.get(form);
                if (known != null) {
                    return known;
                }
                known = make(form);
                made.put(form, known);
            }
            if (!image.isItself(known)) {
                image.budget.charge(this, form);
            }
        }
        return known;
    }

    /** The form of the picture halved so many times. */
    public Form level(int halvings) {
        return new Form(((width() - 1) >> halvings) + 1, ((height() - 1) >> halvings) + 1, 0, false);
    }

    /** How often the picture can be halved and keep this many pixels along each side. */
    public int levelFor(double width, double height) {
        int level = 0;
        for (Form form = level(0);
                form.width >= 2 * width && form.height >= 2 * height && (form.width > 1 || form.height > 1);
                form = level(level)) {
            level++;
        }
        return level;
    }

    /** How many pixels are opaque, or 0 if more than the rim is see-through. */
    public int solidPixels() {
        if (solidPixels < 0) {
            int opaque = 0;
            int seeThrough = 0;
            for (int pixel : in(level(0)).pixels()) {
                opaque += pixel >>> 24 == 0xFF ? 1 : 0;
                seeThrough += pixel >>> 24 != 0xFF && pixel != 0 ? 1 : 0;
            }
            solidPixels = seeThrough <= opaque / 8 ? opaque : 0;
        }
        return solidPixels;
    }

    void forget(Form form) {
        made.remove(form);
    }

    private Bitmap make(Form form) {
        if (form.flips != 0 || form.firm) {
            return styled(in(new Form(form.width, form.height, 0, false)), form);
        }
        if (form.equals(level(0))) {
            return image.cut(part);
        }
        int level = levelFor(form.width, form.height);
        return Resampling.resize(in(level(form.equals(level(level)) ? level - 1 : level)), form.width, form.height);
    }

    /** The diagonal flip comes first, then the horizontal and the vertical one. */
    private static Bitmap styled(Bitmap plain, Form form) {
        boolean diagonal = (form.flips & Cell.FLIP_DIAGONAL) != 0;
        int width = diagonal ? plain.height() : plain.width();
        int height = diagonal ? plain.width() : plain.height();
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int v = (form.flips & Cell.FLIP_VERTICAL) == 0 ? y : height - 1 - y;
            for (int x = 0; x < width; x++) {
                int u = (form.flips & Cell.FLIP_HORIZONTAL) == 0 ? x : width - 1 - x;
                int pixel = plain.pixels()[(diagonal ? u : v) * plain.width() + (diagonal ? v : u)];
                pixels[y * width + x] = form.firm ? Argb.strengthen(pixel, 2) : pixel;
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /**
     * A size, before flipping, and a look.
     *
     * @param flips a {@link Cell}'s
     * @param firm whether pixels that are half covered become opaque, so that slanted edges meet without a seam
     */
    public record Form(int width, int height, long flips, boolean firm) {}
}
