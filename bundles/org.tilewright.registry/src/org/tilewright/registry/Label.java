package org.tilewright.registry;

import java.text.BreakIterator;
import java.util.Locale;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Text in the tint's colour. Where it is too wide, it wraps if it may, and otherwise ends in an ellipsis. */
public class Label extends Graphic {
    private static final String ELLIPSIS = "…";

    /** Keeps a width that was measured for the text from being too narrow for it. */
    private static final double SLACK = 0.01;

    private final TextRasterizer.Style style;
    private String text;
    private boolean wraps;
    private double align;
    private TextRasterizer.@Nullable Size natural;

    public Label(String text) {
        this(text, TextRasterizer.Style.BODY, Look.INK);
    }

    public Label(String text, TextRasterizer.Style style, int colour) {
        this.text = text;
        this.style = style;
        setTint(colour);
    }

    public final String text() {
        return text;
    }

    public final void setText(String next) {
        if (!next.equals(text)) {
            text = next;
            natural = null;
            setLayoutDirty();
            setGeometryDirty();
        }
    }

    public final void setWraps(boolean wanted) {
        if (wanted != wraps) {
            wraps = wanted;
            setLayoutDirty();
            setGeometryDirty();
        }
    }

    /** Where the text goes in a wider label: 0 is left, 0.5 the middle and 1 right. */
    public final void setAlign(double share) {
        if (share != align) {
            align = share;
            setGeometryDirty();
        }
    }

    @Override
    public String toString() {
        return super.toString() + " “" + text + "”";
    }

    @Override
    protected void attached() {
        natural = null;
    }

    @Override
    protected Sizes measure(Axis axis) {
        if (axis == Axis.X) {
            return Sizes.preferring(text.isEmpty() ? 0 : natural().width());
        }
        double height = (wraps && isTooWide() ? measure(text, room()) : natural()).height();
        return Sizes.of(height, height, -1);
    }

    @Override
    protected void populate(Quads quads) {
        if (text.isEmpty()) {
            return;
        }
        boolean tooWide = isTooWide();
        Bitmap glyphs = canvas().text()
                .rasterize(
                        tooWide && !wraps ? shortened() : text,
                        style,
                        tooWide && wraps ? room() : TextRasterizer.NO_WRAP);
        int x = (int) Math.max(0, align * (bounds().width() - glyphs.width()));
        int y = Math.max(0, (bounds().height() - glyphs.height()) / 2);
        quads.draw(glyphs, x, y, glyphs.width(), glyphs.height(), Argb.WHITE);
    }

    /** An empty label is one line high, so that what is around it keeps still when text comes and goes. */
    private TextRasterizer.Size natural() {
        if (natural == null) {
            natural = measure(text.isEmpty() ? " " : text, TextRasterizer.NO_WRAP);
        }
        return natural;
    }

    private TextRasterizer.Size measure(String some, int wrapWidth) {
        return canvas().text().measure(some, style, wrapWidth);
    }

    private boolean isTooWide() {
        return !text.isEmpty() && natural().width() > size(Axis.X) + SLACK;
    }

    private int room() {
        return (int) Math.max(1, size(Axis.X) + SLACK);
    }

    /** The longest start of the text that fits with an ellipsis, cut between characters as a reader counts them. */
    private String shortened() {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        IntFunction<String> upTo = length -> text.substring(0, characters.preceding(length + 1)) + ELLIPSIS;
        int fits = 0;
        int tooLong = text.length();
        while (tooLong - fits > 1) {
            int middle = (fits + tooLong) / 2;
            if (measure(upTo.apply(middle), TextRasterizer.NO_WRAP).width() <= room()) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return upTo.apply(fits);
    }
}
