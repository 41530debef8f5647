package org.tilewright.render.internal;

import java.util.List;
import org.tilewright.model.BlendMode;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelPoint;

/** Receives a scene's sprites in drawing order. Places are the map's pixels, and colours are premultiplied. */
interface SpriteSink {
    /** How many of its pixels make one of the map's. */
    double scale();

    /** From here on, sprites and pictures are multiplied by a colour and then blended. */
    void style(int tint, BlendMode blend);

    /** A sprite whose cell has its top left here. */
    void sprite(Sprite sprite, double x, double y);

    /** A sprite's picture, whatever its own box. */
    void picture(Sprite sprite, Placement place);

    /** A picture that was made for this scale, and should stay smooth. */
    void lettering(Bitmap words, Placement place);

    /** A thin line through the points. If it is closed, its inside is shaded. */
    void outline(List<PixelPoint> points, boolean closed, int colour);

    /** Draws the colour that the middle of each pixel has. */
    void shade(Shader shader);

    /** Gives the colour at a place. */
    interface Shader {
        int colourAt(double x, double y);
    }
}
