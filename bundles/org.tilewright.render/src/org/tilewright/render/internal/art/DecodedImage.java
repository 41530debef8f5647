package org.tilewright.render.internal.art;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;

/** One version of an image, and the tiles that have been cut from it. Any thread. */
final class DecodedImage {
    /** The same for equal pixels, and for no others. */
    final String fingerprint;

    final PixelBudget budget;
    private final Bitmap pixels;
    private final Box all;
    private final Map<Box, TileArt> parts = new ConcurrentHashMap<>();

    DecodedImage(Bitmap pixels, String fingerprint, PixelBudget budget) {
        this.pixels = pixels;
        this.fingerprint = fingerprint;
        this.budget = budget;
        all = new Box(0, 0, pixels.width(), pixels.height());
    }

    TileArt whole() {
        return part(all).orElseThrow();
    }

    /** Empty unless the rectangle lies within the image. */
    Optional<TileArt> part(Box box) {
        boolean inside = !box.isEmpty()
                && box.x() >= 0
                && box.y() >= 0
                && box.width() <= all.width() - box.x()
                && box.height() <= all.height() - box.y();
        return inside ? Optional.of(parts.computeIfAbsent(box, key -> new TileArt(this, key))) : Optional.empty();
    }

    /** Whether the bitmap is the image, and no copy. */
    boolean isItself(Bitmap bitmap) {
        return bitmap.equals(pixels);
    }

    Bitmap cut(Box box) {
        if (box.equals(all)) {
            return pixels;
        }
        int[] cut = new int[box.width() * box.height()];
        for (int y = 0; y < box.height(); y++) {
            System.arraycopy(pixels.pixels(), (box.y() + y) * all.width() + box.x(), cut, y * box.width(), box.width());
        }
        return new Bitmap(box.width(), box.height(), cut);
    }
}
