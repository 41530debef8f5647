package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.model.BlendMode;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** An object or an image, ready to draw, before its layer's offset. Equal figures look the same. */
sealed interface Figure {
    PixelRect bounds();

    /** {@code layer} must have its groups' values applied. */
    void draw(LayerInfo layer, long millis, SpriteSink sink);

    /** The premultiplied colour that gives a layer's tint and opacity, times {@code opacity}. */
    static int tintOf(LayerInfo layer, double opacity) {
        return faded(layer.tint(), layer, opacity);
    }

    private static int faded(int colour, LayerInfo layer, double opacity) {
        return Argb.scale(Argb.premultiply(colour), (int) Math.round(layer.opacity() * opacity * 0xFF));
    }

    /** A tile object, or the image of a layer. */
    record Picture(Sprite sprite, Placement place, double opacity, PixelRect bounds) implements Figure {
        Picture(Sprite sprite, Placement place, double opacity) {
            this(sprite, place, opacity, place.bounds());
        }

        @Override
        public void draw(LayerInfo layer, long millis, SpriteSink sink) {
            sink.style(tintOf(layer, opacity), layer.blend());
            sink.picture(sprite.at(millis), place.moved(layer.offsetX(), layer.offsetY()));
        }
    }

    /** A shape. Its colour is ARGB, and takes no tint and no blend mode. */
    record Outline(List<PixelPoint> points, boolean closed, int colour, double opacity, PixelRect bounds)
            implements Figure {
        Outline(List<PixelPoint> points, boolean closed, int colour, double opacity) {
            this(points, closed, colour, opacity, PixelRect.around(points));
        }

        @Override
        public void draw(LayerInfo layer, long millis, SpriteSink sink) {
            sink.outline(
                    points.stream()
                            .map(point -> point.plus(layer.offsetX(), layer.offsetY()))
                            .toList(),
                    closed,
                    faded(colour, layer, opacity));
        }
    }

    /** A text object, cut off at its box. Like a shape it takes no tint. {@code box} stands in where no font is had. */
    record Words(Shape.Text text, MapObject.Pose pose, Outline box, Letterings letterings) implements Figure {
        /** Smaller letters are not worth setting. */
        private static final double LEAST_PIXEL_SIZE = 2;

        @Override
        public PixelRect bounds() {
            return box.bounds();
        }

        @Override
        public void draw(LayerInfo layer, long millis, SpriteSink sink) {
            if (text.pixelSize() * sink.scale() < LEAST_PIXEL_SIZE) {
                return;
            }
            Lettering.Setting setting = Letterings.settingOf(text, pose.width(), pose.height(), sink.scale());
            Bitmap words = letterings.of(setting).orElse(null);
            if (words == null) {
                box.draw(layer, millis, sink);
                return;
            }
            PixelPoint corner = box.points().get(0).plus(layer.offsetX(), layer.offsetY());
            Lettering.Setting all = new Lettering.Setting(text, pose.width(), pose.height(), 1);
            PixelRect place = new PixelRect(0, 0, words.width() / setting.scale(), words.height() / setting.scale())
                    .moved(all.leftOf(setting.width()), all.topOf(setting.height()));
            sink.style(faded(text.colour(), layer, box.opacity()), BlendMode.NORMAL);
            sink.lettering(words, Placement.of(place.moved(corner.x(), corner.y()), pose.rotation(), corner));
        }
    }
}
