package org.tilewright.render;

import java.util.List;
import org.tilewright.model.BlendMode;

/** Receives a scene's sprites in drawing order. */
interface SpriteSink {
    /** From here on, sprites are multiplied by a premultiplied colour and then blended. */
    void style(int tint, BlendMode blend);

    /** A sprite whose cell has its top left at these map pixels. */
    void sprite(Sprite sprite, double x, double y);

    /** A sprite's picture, whatever its own box. */
    void picture(Sprite sprite, Placement place);

    /** A thin line through the points, in a premultiplied colour. If it is closed, its inside is shaded. */
    void outline(List<PixelPoint> points, boolean closed, int colour);
}
