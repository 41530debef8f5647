package org.tilewright.render.internal;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.tilewright.model.Shape;
import org.tilewright.registry.Bitmap;

/** Sets text with Java's own fonts, for programs that have no windows. Any thread. */
public final class Java2dLettering implements Lettering {
    private static final FontRenderContext UNSCALED = new FontRenderContext(null, true, true);

    private final Consumer<String> warnings;
    private final AtomicBoolean warned = new AtomicBoolean();

    /** {@code warnings} hears once if this machine has no fonts. */
    public Java2dLettering(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    @Override
    public Optional<Bitmap> set(Setting setting) {
        try {
            return Optional.of(draw(setting));
        } catch (LinkageError | InternalError | RuntimeException noFonts) {
            if (!warned.getAndSet(true)) {
                warnings.accept("Text objects are drawn as boxes, because Java can use no font (" + noFonts + ")");
            }
            return Optional.empty();
        }
    }

    private static Bitmap draw(Setting setting) {
        Font font = fontOf(setting);
        List<TextLayout> lines = new ArrayList<>();
        for (String paragraph : setting.text().text().split("\\R", -1)) {
            addLines(paragraph.isEmpty() ? " " : paragraph.replace("\t", "    "), font, setting, lines);
        }
        BufferedImage image = new BufferedImage(setting.columns(), setting.rows(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        pen.scale(setting.scale(), setting.scale());
        double y = setting.topOf(
                lines.stream().mapToDouble(Java2dLettering::heightOf).sum());
        for (TextLayout line : lines) {
            line.draw(pen, (float) setting.leftOf(line.getVisibleAdvance()), (float) Math.rint(y + line.getAscent()));
            y += heightOf(line);
        }
        pen.dispose();
        return new Bitmap(
                image.getWidth(),
                image.getHeight(),
                ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }

    private static void addLines(String paragraph, Font font, Setting setting, List<TextLayout> lines) {
        LineBreakMeasurer breaks = new LineBreakMeasurer(styled(paragraph, font).getIterator(), UNSCALED);
        float width = setting.has(Shape.TextStyle.WRAP) ? (float) setting.width() : Float.MAX_VALUE;
        while (breaks.getPosition() < paragraph.length()) {
            TextLayout line = breaks.nextLayout(width);
            boolean justified =
                    setting.text().across() == Shape.Across.JUSTIFY && breaks.getPosition() < paragraph.length();
            lines.add(justified ? line.getJustifiedLayout(width) : line);
        }
    }

    /** Only Java's logical fonts borrow the letters that they lack from others. */
    private static AttributedString styled(String paragraph, Font font) {
        AttributedString text = new AttributedString(paragraph, font.getAttributes());
        for (int at = 0; at < paragraph.length(); at = paragraph.offsetByCodePoints(at, 1)) {
            if (!font.canDisplay(paragraph.codePointAt(at))) {
                text.addAttribute(TextAttribute.FAMILY, Font.DIALOG, at, paragraph.offsetByCodePoints(at, 1));
            }
        }
        return text;
    }

    private static double heightOf(TextLayout line) {
        return Math.ceil(line.getAscent() + line.getDescent() + line.getLeading());
    }

    private static Font fontOf(Setting setting) {
        String family = setting.text().fontFamily();
        return new Font(Map.of(
                TextAttribute.FAMILY, family.equalsIgnoreCase("monospace") ? Font.MONOSPACED : family,
                TextAttribute.SIZE, setting.text().pixelSize(),
                TextAttribute.WEIGHT,
                        setting.has(Shape.TextStyle.BOLD) ? TextAttribute.WEIGHT_BOLD : TextAttribute.WEIGHT_REGULAR,
                TextAttribute.POSTURE,
                        setting.has(Shape.TextStyle.ITALIC)
                                ? TextAttribute.POSTURE_OBLIQUE
                                : TextAttribute.POSTURE_REGULAR,
                TextAttribute.UNDERLINE, setting.has(Shape.TextStyle.UNDERLINE) ? TextAttribute.UNDERLINE_ON : -1,
                TextAttribute.STRIKETHROUGH, setting.has(Shape.TextStyle.STRIKEOUT),
                TextAttribute.KERNING, setting.has(Shape.TextStyle.KERNING) ? TextAttribute.KERNING_ON : 0));
    }
}
