package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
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

/** Sets text in a control's font, at its monitor's resolution. It lives as long as the control. */
public final class SwtText implements TextRasterizer {
    private static final int SMALLER_POINTS = 2;

    private final Control control;
    private final ResourceManager fonts;
    private final Map<Style, TextLayout> layouts = new EnumMap<>(Style.class);

    public SwtText(Control control) {
        this.control = control;
        fonts = JFaceResources.managerFor(control);
        control.addDisposeListener(event -> layouts.values().forEach(TextLayout::dispose));
    }

    @Override
    public Size measure(String text, Style style, int wrapWidth) {
        Rectangle bounds = layOut(text, style, wrapWidth).getBounds();
        return new Size(bounds.width, bounds.height);
    }

    @Override
    public Bitmap rasterize(String text, Style style, int wrapWidth) {
        Display display = control.getDisplay();
        TextLayout layout = layOut(text, style, wrapWidth);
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
        int[] pixels = new int[data.width * data.height];
        data.getPixels(0, 0, pixels.length, pixels, 0);
        Arrays.setAll(pixels, i -> Argb.scale(Argb.WHITE, data.palette.getRGB(pixels[i]).green));
        return new Bitmap(data.width, data.height, pixels);
    }

    private TextLayout layOut(String text, Style style, int wrapWidth) {
        TextLayout layout = layouts.computeIfAbsent(style, this::newLayout);
        layout.setText(text);
        layout.setWidth(wrapWidth == NO_WRAP ? SWT.DEFAULT : wrapWidth);
        return layout;
    }

    private TextLayout newLayout(Style style) {
        FontDescriptor body = FontDescriptor.createFrom(control.getFont());
        TextLayout layout = new TextLayout(control.getDisplay());
        layout.setFont(fonts.create(
                switch (style) {
                    case BODY -> body;
                    case STRONG -> body.setStyle(SWT.BOLD);
                    case SMALL -> body.increaseHeight(-SMALLER_POINTS);
                }));
        return layout;
    }
}
