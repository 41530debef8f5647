package org.tilewright.tools.internal.maps;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Numbers and colours as they are typed into forms. A bad one is an {@link IllegalArgumentException} that names its field. */
public final class Entries {
    private Entries() {}

    public static int whole(String field, String text, int least, int most) {
        return parsed(text)
                .filter(value -> value == Math.rint(value) && value >= least && value <= most)
                .orElseThrow(() ->
                        new IllegalArgumentException(field + " must be a whole number from " + least + " to " + most))
                .intValue();
    }

    public static double decimal(String field, String text, double least, double most) {
        return parsed(text)
                .filter(value -> value >= least && value <= most)
                .orElseThrow(() -> new IllegalArgumentException(
                        field + " must be a number from " + spelled(least) + " to " + spelled(most)));
    }

    /** With no exponent and no needless zeros. It reads back as the same number. */
    public static String spelled(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** ARGB, from #rrggbb or #aarrggbb. Blank text gives {@code none}. */
    public static int colour(String field, String text, int none) {
        if (text.isBlank()) {
            return none;
        }
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw new IllegalArgumentException(field + " must be #rrggbb, #aarrggbb or empty");
        }
        return HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits);
    }

    public static String spelledColour(int argb, int none) {
        return argb == none ? "" : "#" + HexFormat.of().toHexDigits(argb, argb >>> 24 == 0xFF ? 6 : 8);
    }

    /** A column and a row within {@code area}, with a comma, a semicolon or spaces between them. */
    public static TilePoint cell(String text, TileRect area) {
        String[] parts = text.strip().split("[\\s,;]+", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("Type a column and a row, such as 12, 7");
        }
        return new TilePoint(
                whole("The column", parts[0], area.x(), area.right() - 1),
                whole("The row", parts[1], area.y(), area.bottom() - 1));
    }

    /** The nearest cell within {@code area}. */
    public static String spelled(TilePoint cell, TileRect area) {
        return Math.max(area.x(), Math.min(cell.x(), area.right() - 1)) + ", "
                + Math.max(area.y(), Math.min(cell.y(), area.bottom() - 1));
    }

    /** A comma may stand for the point. */
    public static Optional<Double> parsed(String text) {
        return Optional.of(text.strip().replace(',', '.'))
                .filter(number -> number.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)"))
                .map(Double::valueOf);
    }

    /** Without the error of a multiplication. */
    public static double percentOf(double share) {
        return BigDecimal.valueOf(share).movePointRight(2).doubleValue();
    }

    public static double shareOf(double percent) {
        return BigDecimal.valueOf(percent).movePointLeft(2).doubleValue();
    }

    /** As in "Color dodge". */
    public static String nameOf(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
