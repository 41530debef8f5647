package org.tilewright.render.internal;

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
    /** No letter takes more of its font's size than this, across or down. */
    private static final int LARGEST_LETTER = 3;

    private final Lettering lettering;
    /** Least recently used first. */
    private final Map<Lettering.Setting, Once> made = new LinkedHashMap<>(16, 0.75f, true);

    private long pixels;

    Letterings(Lettering lettering) {
        this.lettering = lettering;
    }

    /** In no more of the box than the text can fill, and at {@code scale} unless that would be too large. */
    static Lettering.Setting settingOf(Shape.Text text, double boxWidth, double boxHeight, double scale) {
        double longest =
                (double) LARGEST_LETTER * text.pixelSize() * text.text().length();
        double width = Math.min(boxWidth, longest);
        double height = Math.min(boxHeight, longest);
        double most = Math.min(
                Math.sqrt(MOST_PIXELS_EACH / (width * height)), Short.MAX_VALUE / 2.0 / Math.max(width, height));
        return new Lettering.Setting(text, width, height, Math.min(scale, most));
    }

    Optional<Bitmap> of(Lettering.Setting setting) {
        return entryOf(setting).get();
    }

    private synchronized Once entryOf(Lettering.Setting setting) {
        pixels += made.containsKey(setting) ? 0 : pixelsOf(setting);
        Once entry = made.computeIfAbsent(setting, Once::new);
        for (Iterator<Lettering.Setting> oldestFirst = made.keySet().iterator(); pixels > MOST_PIXELS; ) {
            pixels -= pixelsOf(oldestFirst.next());
            oldestFirst.remove();
        }
        return entry;
    }

    private static long pixelsOf(Lettering.Setting setting) {
        return (long) setting.columns() * setting.rows();
    }

    /** A text lies in several pages, whose workers wait for the first of them to set it. */
    private final class Once {
        private final Lettering.Setting setting;
        private Optional<Bitmap> words = Optional.empty();

        Once(Lettering.Setting setting) {
            this.setting = setting;
        }

        synchronized Optional<Bitmap> get() {
            words = words.or(() -> lettering.set(setting));
            return words;
        }
    }
}
