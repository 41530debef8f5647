package org.tilewright.editor.internal.canvas;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/** Bridges SWT's points and images to the device pixels and bitmaps that the rest of the editor works in. */
public final class DevicePixels {
    private DevicePixels() {}

    /** The device pixels in one of the control's points. */
    public static double scaleOf(Control control) {
        return control.getMonitor().getZoom() / 100.0;
    }

    /** Draws an opaque bitmap pixel for pixel at the control's top left. */
    public static void draw(Bitmap bitmap, Control control, GC gc) {
        Image image = imageOf(bitmap, control);
        gc.drawImage(image, 0, 0);
        image.dispose();
    }

    /** An image that shows an opaque bitmap pixel for pixel on the control. The caller disposes of it. */
    public static Image imageOf(Bitmap bitmap, Control control) {
        ImageData data = blank(bitmap.width(), bitmap.height());
        data.setPixels(0, 0, bitmap.pixels().length, bitmap.pixels(), 0);
        return imageOf(data, control);
    }

    /** A square image with the bitmap in its middle, and see-through elsewhere. The caller disposes of it. */
    public static Image iconOf(Bitmap bitmap, int side, Control control) {
        ImageData data = blank(side, side);
        data.alphaData = new byte[side * side];
        for (int i = 0; i < bitmap.pixels().length; i++) {
            int x = i % bitmap.width() + (side - bitmap.width()) / 2;
            int y = i / bitmap.width() + (side - bitmap.height()) / 2;
            data.setPixel(x, y, Argb.unpremultiply(bitmap.pixels()[i]));
            data.setAlpha(x, y, bitmap.pixels()[i] >>> 24);
        }
        return imageOf(data, control);
    }

    /** Its pixels are RGB in the order of a bitmap's. */
    static ImageData blank(int width, int height) {
        return new ImageData(width, height, 32, new PaletteData(0xFF_0000, 0xFF00, 0xFF));
    }

    private static Image imageOf(ImageData data, Control control) {
        int deviceZoom = control.getMonitor().getZoom();
        ImageDataProvider atZoom = zoom -> zoom == deviceZoom
                ? data
                : data.scaledTo(
                        Math.max(1, data.width * zoom / deviceZoom), Math.max(1, data.height * zoom / deviceZoom));
        return new Image(control.getDisplay(), atZoom);
    }
}
