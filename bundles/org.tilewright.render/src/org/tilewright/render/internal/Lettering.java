package org.tilewright.render.internal;

import java.util.Optional;
import org.tilewright.model.Shape;
import org.tilewright.registry.Bitmap;

/** Sets the words of text objects with the host's fonts. Any thread, and it may wait. */
public interface Lettering {
    /**
     * The text in white on a transparent ground, laid out in a box of the map's pixels and then enlarged by
     * {@code scale}. Empty if the host cannot set text.
     */
    Optional<Bitmap> set(Setting setting);

    /** What to set. The text is not empty. */
    record Setting(Shape.Text text, double width, double height, double scale) {
        /** Of the picture. */
        public int columns() {
            return (int) Math.max(1, Math.ceil(width * scale));
        }

        public int rows() {
            return (int) Math.max(1, Math.ceil(height * scale));
        }

        public boolean has(Shape.TextStyle style) {
            return text.styles().contains(style);
        }

        /** Where a line or a block of this width starts in the box. */
        public double leftOf(double lineWidth) {
            return switch (text.across()) {
                case LEFT, JUSTIFY -> 0;
                case CENTER -> (width - lineWidth) / 2;
                case RIGHT -> width - lineWidth;
            };
        }

        /** Where the lines start in the box, if they are this high together. */
        public double topOf(double linesHeight) {
            return switch (text.down()) {
                case TOP -> 0;
                case CENTER -> (height - linesHeight) / 2;
                case BOTTOM -> height - linesHeight;
            };
        }
    }
}
