package org.tilewright.editor.internal.canvas;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Display;
import org.tilewright.model.Shape;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Lettering;

/** Sets text objects with the desktop's fonts. Java's own would start AWT, which is not ours to do inside an IDE. */
public record SwtLettering(Display display) implements Lettering {
    /** SWT sizes fonts in whole points, so text is laid out large and then scaled. */
    private static final int LAYOUT_POINTS = 48;

    private static final double POINTS_IN_AN_INCH = 72;

    @Override
    public Optional<Bitmap> set(Setting setting) {
        return display.isDisposed()
                ? Optional.empty()
                : Optional.of(TextPictures.bitmapOf(display.syncCall(() -> draw(setting))));
    }

    private ImageData draw(Setting setting) {
        Shape.Text text = setting.text();
        double mapPixels = text.pixelSize() / (LAYOUT_POINTS * display.getDPI().y / POINTS_IN_AN_INCH);
        int weight = (setting.has(Shape.TextStyle.BOLD) ? SWT.BOLD : 0)
                | (setting.has(Shape.TextStyle.ITALIC) ? SWT.ITALIC : 0);
        Font font = new Font(display, text.fontFamily(), LAYOUT_POINTS, weight);
        TextLayout layout = new TextLayout(display);
        try {
            layout.setFont(font);
            layout.setText(text.text());
            TextStyle lines = new TextStyle();
            lines.underline = setting.has(Shape.TextStyle.UNDERLINE);
            lines.strikeout = setting.has(Shape.TextStyle.STRIKEOUT);
            layout.setStyle(lines, 0, text.text().length() - 1);
            // Without wrapping, the lines still need a width to be aligned in.
            int width = setting.has(Shape.TextStyle.WRAP)
                    ? (int) (setting.width() / mapPixels)
                    : layout.getBounds().width + 1;
            layout.setWidth(Math.max(1, Math.min(width, Short.MAX_VALUE)));
            layout.setJustify(text.across() == Shape.Across.JUSTIFY);
            layout.setAlignment(
                    switch (text.across()) {
                        case LEFT, JUSTIFY -> SWT.LEFT;
                        case CENTER -> SWT.CENTER;
                        case RIGHT -> SWT.RIGHT;
                    });
            return TextPictures.draw(
                    display,
                    layout,
                    setting.columns(),
                    setting.rows(),
                    (float) (mapPixels * setting.scale()),
                    (float) (setting.leftOf(layout.getWidth() * mapPixels) * setting.scale()),
                    (float) (setting.topOf(layout.getBounds().height * mapPixels) * setting.scale()));
        } finally {
            layout.dispose();
            font.dispose();
        }
    }
}
