package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Display;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/** Turns laid-out text into white pixels on a transparent ground. */
final class TextPictures {
    private TextPictures() {}

    /** On the display's thread. The layout is enlarged by {@code scale}, and then moved by {@code x} and {@code y}. */
    static ImageData draw(Display display, TextLayout layout, int width, int height, float scale, float x, float y) {
        ImageGcDrawer whiteOnBlack = (gc, unusedWidth, unusedHeight) -> {
            gc.setBackground(display.getSystemColor(SWT.COLOR_BLACK));
            gc.fillRectangle(0, 0, width, height);
            gc.setForeground(display.getSystemColor(SWT.COLOR_WHITE));
            Transform enlarged = new Transform(display, scale, 0, 0, scale, x, y);
            gc.setTransform(enlarged);
            layout.draw(gc, 0, 0);
            enlarged.dispose();
        };
        // Asked for a higher zoom, SWT on GTK draws at 100% and doubles the pixels, so the enlarging is done here.
        Image image = new Image(display, whiteOnBlack, width, height);
        ImageData data = image.getImageData(100);
        image.dispose();
        return data;
    }

    /** Of what {@link #draw} gave. Any thread. */
    static Bitmap bitmapOf(ImageData data) {
        int[] pixels = new int[data.width * data.height];
        data.getPixels(0, 0, pixels.length, pixels, 0);
        Arrays.setAll(pixels, i -> Argb.scale(Argb.WHITE, data.palette.getRGB(pixels[i]).green));
        return new Bitmap(data.width, data.height, pixels);
    }
}
