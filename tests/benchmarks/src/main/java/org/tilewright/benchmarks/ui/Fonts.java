package org.tilewright.benchmarks.ui;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.TextRasterizer;

/** Where a scene's text comes from. Setting text is slow, so it could hide the registry's own cost. */
enum Fonts {
    EDITORS("the editor's fonts"),
    READY_MADE("ready-made text");

    private final String description;

    Fonts(String description) {
        this.description = description;
    }

    TextRasterizer of(OurWindow window) {
        return this == EDITORS ? window.text() : new Remembering(window.text());
    }

    @Override
    public String toString() {
        return description;
    }

    /** For labels of one style that do not wrap. */
    private static final class Remembering implements TextRasterizer {
        private final TextRasterizer fonts;
        private final Map<String, Size> sizes = new HashMap<>();
        private final Map<String, Bitmap> bitmaps = new HashMap<>();

        Remembering(TextRasterizer fonts) {
            this.fonts = fonts;
        }

        @Override
        public Size measure(String text, Style style, int wrapWidth) {
            return sizes.computeIfAbsent(text, unused -> fonts.measure(text, style, wrapWidth));
        }

        @Override
        public Bitmap rasterize(String text, Style style, int wrapWidth) {
            return bitmaps.computeIfAbsent(text, unused -> fonts.rasterize(text, style, wrapWidth));
        }
    }
}
