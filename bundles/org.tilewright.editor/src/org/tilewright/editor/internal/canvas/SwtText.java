package org.tilewright.editor.internal.canvas;

import java.text.Bidi;
import java.util.EnumMap;
import java.util.Map;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.TextRasterizer;

/** Sets text in a control's font, at its monitor's resolution. It lives as long as the control. */
public final class SwtText implements TextRasterizer {
    private static final int SMALLER_POINTS = 2;
    private static final char RIGHT_TO_LEFT_MARK = 0x200F;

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
        TextLayout layout = layOut(text, style, wrapWidth);
        Rectangle size = layout.getBounds();
        float scale = (float) DevicePixels.scaleOf(control);
        return TextPictures.bitmapOf(TextPictures.draw(
                control.getDisplay(),
                layout,
                Math.max(1, Math.round(size.width * scale)),
                Math.max(1, Math.round(size.height * scale)),
                scale,
                0,
                0));
    }

    private TextLayout layOut(String text, Style style, int wrapWidth) {
        TextLayout layout = layouts.computeIfAbsent(style, this::newLayout);
        layout.setText(closed(text));
        layout.setWidth(wrapWidth == NO_WRAP ? SWT.DEFAULT : wrapWidth);
        return layout;
    }

    /** SWT's lines run left to right, which would put the ellipsis or full stop of Arabic text at its start. */
    private static String closed(String text) {
        return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight()
                ? text
                : text + RIGHT_TO_LEFT_MARK;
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
