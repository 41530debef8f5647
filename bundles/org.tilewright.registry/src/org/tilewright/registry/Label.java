package org.tilewright.registry;

import org.jspecify.annotations.Nullable;

/** One line of text on a dark plate, in the bottom left corner of its canvas. Empty text shows nothing. */
public final class Label extends Graphic {
    private static final int MARGIN_POINTS = 10;
    private static final int PADDING_X_POINTS = 10;
    private static final int PADDING_Y_POINTS = 5;
    private static final int PLATE = 0xD8_14161A;
    private static final int INK = 0xFF_E8EAED;

    private String text = "";
    private @Nullable Bitmap glyphs;

    public void setText(String newText) {
        if (!text.equals(newText)) {
            text = newText;
            setLayoutDirty();
        }
    }

    @Override
    protected void layout(UiCanvas host) {
        glyphs = text.isEmpty() ? null : host.text().rasterize(text);
    }

    @Override
    protected void populate(UiCanvas host, Quads quads) {
        if (glyphs != null) {
            int paddingX = host.pixels(PADDING_X_POINTS);
            int paddingY = host.pixels(PADDING_Y_POINTS);
            int left = host.pixels(MARGIN_POINTS);
            int top = host.height() - left - glyphs.height() - 2 * paddingY;
            quads.fill(left, top, glyphs.width() + 2 * paddingX, glyphs.height() + 2 * paddingY, PLATE);
            quads.draw(glyphs, left + paddingX, top + paddingY, glyphs.width(), glyphs.height(), INK);
        }
    }
}
