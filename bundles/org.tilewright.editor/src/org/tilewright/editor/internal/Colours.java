package org.tilewright.editor.internal;

import org.eclipse.swt.graphics.RGB;

/** Between SWT's colours and the model's. */
public final class Colours {
    private Colours() {}

    /** Alpha is dropped. */
    public static RGB of(int argb) {
        return new RGB((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF);
    }

    public static int rgbOf(RGB colour) {
        return colour.red << 16 | colour.green << 8 | colour.blue;
    }
}
