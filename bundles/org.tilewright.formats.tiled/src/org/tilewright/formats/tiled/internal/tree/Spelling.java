package org.tilewright.formats.tiled.internal.tree;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How Tiled's files spell numbers, colours and choices, whatever the locale. */
public final class Spelling {
    private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    /** Below this a double holds every whole number. */
    private static final double EXACT = 0x1p53;

    private Spelling() {}

    /** With as many digits as it takes to read the same number back. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("A file cannot hold the number " + value);
        }
        if (value == Math.rint(value) && Math.abs(value) < EXACT) {
            return Long.toString((long) value);
        }
        return BigDecimal.valueOf(value).stripTrailingZeros().toString().toLowerCase(Locale.ROOT);
    }

    /** NaN unless it is a finite number. */
    public static double parseNumber(String text) {
        try {
            // The sum turns a negative zero into the zero that is written.
            double value = Double.parseDouble(text) + 0.0;
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    /** A bool property's value, or its text if that is no bool. */
    public static Object flagOrText(String text) {
        return switch (text) {
            case "true", "1" -> true;
            case "false", "0", "" -> false;
            default -> text;
        };
    }

    /** With its alpha first, unless it is opaque. */
    public static String colour(int argb) {
        return "#" + HexFormat.of().toHexDigits(argb).substring(argb >>> 24 == 0xFF ? 2 : 0);
    }

    /** ARGB. */
    public static OptionalInt parseColour(String text) {
        Matcher digits = COLOUR.matcher(text.strip());
        return digits.matches()
                ? OptionalInt.of(
                        HexFormat.fromHexDigits(Objects.requireNonNullElse(digits.group(1), "ff") + digits.group(2)))
                : OptionalInt.empty();
    }

    /** In lower case, with hyphens. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
