package org.tilewright.tools.internal.properties;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.model.Shape;
import org.tilewright.tools.internal.maps.Entries;

/** The rows that only text objects have. */
final class TextRows {
    private static final int MOST_PIXELS = 4096;

    private TextRows() {}

    /** Every row, at any depth, goes through {@code marker}. */
    static List<Row> of(Things<Shape.Text> texts, Consumer<Row> marker) {
        Attributes<Shape.Text> font = new Attributes<>(texts);
        font.whole(
                        "Size",
                        1,
                        MOST_PIXELS,
                        Shape.Text::pixelSize,
                        (text, size) -> worded(text, text.text(), text.fontFamily(), size))
                .noted("In pixels");
        EnumSet.complementOf(EnumSet.of(Shape.TextStyle.WRAP)).forEach(style -> addStyle(font, style));
        font.rows().forEach(marker);

        Attributes<Shape.Text> rows = new Attributes<>(texts);
        rows.text(
                ObjectSheet.TEXT,
                Row.Editor.TEXT,
                Shape.Text::text,
                (text, words) -> worded(text, words, text.fontFamily(), text.pixelSize()));
        rows.text(
                        "Font",
                        Row.Editor.FONT,
                        Shape.Text::fontFamily,
                        (text, family) -> worded(
                                text, text.text(), family.isBlank() ? Shape.Text.USUAL_FONT : family, text.pixelSize()))
                .containing(font::rows);
        rows.paint(
                "Colour",
                Shape.Text.USUAL_COLOUR,
                Shape.Text::colour,
                (text, argb) -> styled(text, argb, text.styles(), text.across(), text.down()));
        rows.choice(
                "Align X",
                Shape.Across.class,
                Shape.Text::across,
                (text, across) -> styled(text, text.colour(), text.styles(), across, text.down()));
        rows.choice(
                "Align Y",
                Shape.Down.class,
                Shape.Text::down,
                (text, down) -> styled(text, text.colour(), text.styles(), text.across(), down));
        addStyle(rows, Shape.TextStyle.WRAP);
        rows.rows().forEach(marker);
        return rows.rows();
    }

    private static void addStyle(Attributes<Shape.Text> rows, Shape.TextStyle style) {
        rows.check(Entries.nameOf(style), text -> text.styles().contains(style), (text, on) -> {
            Set<Shape.TextStyle> styles = EnumSet.allOf(Shape.TextStyle.class);
            styles.removeIf(each -> !(each == style ? on : text.styles().contains(each)));
            return styled(text, text.colour(), styles, text.across(), text.down());
        });
    }

    private static Shape.Text worded(Shape.Text old, String words, String family, int size) {
        return new Shape.Text(words, family, size, old.colour(), old.styles(), old.across(), old.down());
    }

    private static Shape.Text styled(
            Shape.Text old, int colour, Set<Shape.TextStyle> styles, Shape.Across across, Shape.Down down) {
        return new Shape.Text(old.text(), old.fontFamily(), old.pixelSize(), colour, styles, across, down);
    }
}
