package org.tilewright.render;

import java.util.List;
import org.tilewright.model.LayerInfo;
import org.tilewright.registry.Argb;

/** An object or an image, ready to draw, before its layer's offset. */
sealed interface Figure {
    PixelRect bounds();

    /** {@code layer} must have its groups' values applied. */
    void draw(LayerInfo layer, SpriteSink sink);

    /** The premultiplied colour that gives a layer's tint and opacity, times {@code opacity}. */
    static int tintOf(LayerInfo layer, double opacity) {
        return Argb.scale(Argb.premultiply(layer.tint()), (int) Math.round(layer.opacity() * opacity * 0xFF));
    }

    /** A tile object, or the image of a layer. */
    record Picture(Sprite sprite, Placement place, double opacity, PixelRect bounds) implements Figure {
        Picture(Sprite sprite, Placement place, double opacity) {
            this(sprite, place, opacity, place.bounds());
        }

        @Override
        public void draw(LayerInfo layer, SpriteSink sink) {
            sink.style(tintOf(layer, opacity), layer.blend());
            sink.picture(sprite, place.moved(layer.offsetX(), layer.offsetY()));
        }
    }

    /** Any other object. Its colour is ARGB, and takes no tint and no blend mode. */
    record Outline(List<PixelPoint> points, boolean closed, int colour, double opacity, PixelRect bounds)
            implements Figure {
        Outline(List<PixelPoint> points, boolean closed, int colour, double opacity) {
            this(points, closed, colour, opacity, PixelRect.around(points));
        }

        @Override
        public void draw(LayerInfo layer, SpriteSink sink) {
            sink.outline(
                    points.stream()
                            .map(point -> point.plus(layer.offsetX(), layer.offsetY()))
                            .toList(),
                    closed,
                    Argb.scale(Argb.premultiply(colour), (int) Math.round(layer.opacity() * opacity * 0xFF)));
        }
    }
}
