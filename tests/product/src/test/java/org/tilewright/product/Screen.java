package org.tilewright.product;

import java.awt.Point;
import java.awt.Rectangle;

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
}
