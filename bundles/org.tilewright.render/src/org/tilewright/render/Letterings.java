package org.tilewright.render;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.tilewright.model.Shape;
import org.tilewright.registry.Bitmap;

/** The texts that have been set lately, within a budget. Any thread. */
final class Letterings {
    private static final double MOST_PIXELS_EACH = 1 << 22;
    private static final long MOST_PIXELS = 1 << 24;

    private final Lettering lettering;
    /** Least recently used first. */
    private final Map<Lettering.Setting, Optional<Bitmap>> made = new LinkedHashMap<>(16, 0.75f, true);
    private long pixels;

    Letterings(Lettering lettering) {
        this.lettering = lettering;
    }

    /** At {@code scale}, or lower if that would be too large. */
    static Lettering.Setting settingOf(Shape.Text text, double width, double height, double scale) {
        double most = Math.min(Math.sqrt(MOST_PIXELS_EACH / (width * height)), Short.MAX_VALUE / 2.0 / Math.max(width, height));
        return new Lettering.Setting(text, width, height, Math.min(scale, most));
    }

    Optional<Bitmap> of(Lettering.Setting setting) {
        synchronized (this) {
            if (made.containsKey(setting)) {
                return made.get(setting);
            }
        }
        // Not under the lock, since the host may wait for a thread that is drawing too.
        Optional<Bitmap> words = lettering.set(setting);
        synchronized (this) {
            pixels += made.put(setting, words) == null ? pixelsOf(setting) : 0;
            for (Iterator<Lettering.Setting> oldestFirst = made.keySet().iterator(); pixels > MOST_PIXELS; ) {
                pixels -= pixelsOf(oldestFirst.next());
                oldestFirst.remove();
            }
        }
        return words;
    }

    private static long pixelsOf(Lettering.Setting setting) {
        return (long) setting.columns() * setting.rows();
    }
}
