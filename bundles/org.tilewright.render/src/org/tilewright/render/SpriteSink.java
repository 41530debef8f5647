package org.tilewright.render;

/** Receives a scene's sprites in drawing order. */
interface SpriteSink {
    /** The premultiplied colour that multiplies the sprites from here on. */
    void tint(int colour);

    /** A sprite whose cell has its top left at these map pixels. */
    void sprite(Sprite sprite, double x, double y);
}
