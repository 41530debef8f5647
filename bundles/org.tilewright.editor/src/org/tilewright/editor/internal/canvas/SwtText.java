package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.TextRasterizer;

/** Sets text in a control's font, at its monitor's resolution. */
record SwtText(Control control) implements TextRasterizer {
    @Override
    public Bitmap rasterize(String text) {
        Display display = control.getDisplay();
        TextLayout layout = new TextLayout(display);
        layout.setFont(control.getFont());
        layout.setText(text);
        Rectangle size = layout.getBounds();
        ImageGcDrawer whiteOnBlack = (gc, width, height) -> {
            gc.setBackground(display.getSystemColor(SWT.COLOR_BLACK));
            gc.fillRectangle(0, 0, width, height);
            gc.setForeground(display.getSystemColor(SWT.COLOR_WHITE));
            layout.draw(gc, 0, 0);
        };
        Image image = new Image(display, whiteOnBlack, Math.max(1, size.width), Math.max(1, size.height));
        ImageData data = image.getImageData(control.getMonitor().getZoom());
        image.dispose();
        layout.dispose();

        int[] pixels = new int[data.width * data.height];
        data.getPixels(0, 0, pixels.length, pixels, 0);
        Arrays.setAll(pixels, i -> Argb.scale(Argb.WHITE, data.palette.getRGB(pixels[i]).green));
        return new Bitmap(data.width, data.height, pixels);
    }
}
