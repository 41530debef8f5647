package org.tilewright.product;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One screenshot. */
record Screen(int width, int[] pixels) {
    int rgb(Point place) {
        return pixels[place.y * width + place.x] & 0xFF_FFFF;
    }

    /** The box around all pixels of this colour in a range of columns; it is empty if there are none. */
    Rectangle boxOf(int rgb, int firstColumn, int endColumn) {
        Rectangle box = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] & 0xFF_FFFF) == rgb && i % width >= firstColumn && i % width < endColumn) {
                box.add(i % width, i / width);
            }
        }
        return box;
    }

    /** Whether this colour is anywhere just one pixel wide. */
    boolean hasLonePixel(int rgb) {
        IntPredicate matches = i -> (pixels[i] & 0xFF_FFFF) == rgb;
        return IntStream.range(1, pixels.length - 1)
                .anyMatch(i -> matches.test(i) && !matches.test(i - 1) && !matches.test(i + 1));
    }
}
