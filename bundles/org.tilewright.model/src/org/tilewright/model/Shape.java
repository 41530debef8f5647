package org.tilewright.model;

import java.util.List;
import java.util.Set;

/** The outline of an object. Places are pixels from the object's own. */
public sealed interface Shape {
    /** The shapes that the object's size fully describes. A tile object is a rectangle. */
    enum Plain implements Shape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT
    }

    /** A polygon, or a polyline if it is not closed. */
    record Outline(List<Vertex> vertices, boolean closed) implements Shape {
        public Outline {
            vertices = List.copyOf(vertices);
        }
    }

    /** One corner of an {@link Outline}. */
    record Vertex(double x, double y) {}

    /** Words in the object's box. The colour is ARGB. */
    record Text(
            String text, String fontFamily, int pixelSize, int colour, Set<TextStyle> styles, Across across, Down down)
            implements Shape {
        public static final String USUAL_FONT = "sans-serif";
        public static final int USUAL_SIZE = 16;
        public static final int USUAL_COLOUR = 0xFF00_0000;

        public Text {
            styles = Set.copyOf(styles);
        }
    }

    /** The switches of a {@link Text}. */
    enum TextStyle {
        WRAP,
        BOLD,
        ITALIC,
        UNDERLINE,
        STRIKEOUT,
        KERNING
    }

    /** Horizontal alignment. */
    enum Across {
        LEFT,
        CENTER,
        RIGHT,
        JUSTIFY
    }

    /** Vertical alignment. */
    enum Down {
        TOP,
        CENTER,
        BOTTOM
    }
}
