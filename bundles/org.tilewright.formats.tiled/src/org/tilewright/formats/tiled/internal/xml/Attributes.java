package org.tilewright.formats.tiled.internal.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** One element's attributes as typed values. A bad or missing value is an error that names it and its line. */
public record Attributes(Path file, int line, String element, Map<String, String> values) {
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    public boolean has(String name) {
        return !text(name, "").isEmpty();
    }

    public String text(String name, String fallback) {
        return values.getOrDefault(name, fallback);
    }

    /** A whole number that must be there, from {@code min} to {@code max}. */
    public int required(String name, int min, int max) throws ProblemException {
        if (!has(name)) {
            throw error("<" + element + "> has no " + name);
        }
        return integer(name, 0, min, max);
    }

    public int integer(String name, int fallback, int min, int max) throws ProblemException {
        return (int) whole(name, fallback, min, max);
    }

    /** A tile number with its flip bits; 0 if absent. */
    public int gid() throws ProblemException {
        return (int) whole("gid", 0, 0, 0xFFFF_FFFFL);
    }

    public double number(String name, double fallback) throws ProblemException {
        try {
            double value = has(name) ? Double.parseDouble(text(name, "")) : fallback;
            if (!Double.isFinite(value)) {
                throw bad(name, "a number");
            }
            return value;
        } catch (NumberFormatException notANumber) {
            throw bad(name, "a number");
        }
    }

    public boolean flag(String name, boolean fallback) throws ProblemException {
        return switch (text(name, "").strip()) {
            case "" -> fallback;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw bad(name, "0 or 1");
        };
    }

    /** ARGB. */
    public int colour(String name, int fallback) throws ProblemException {
        if (!has(name)) {
            return fallback;
        }
        Matcher digits = COLOUR.matcher(text(name, "").strip());
        if (!digits.matches()) {
            throw bad(name, "a colour such as #rrggbb");
        }
        return Integer.parseUnsignedInt(Objects.requireNonNullElse(digits.group(1), "ff") + digits.group(2), 16);
    }

    /** The constant that is spelled so in lower case, with hyphens. */
    public <E extends Enum<E>> E choice(String name, E fallback) throws ProblemException {
        List<String> spellings = new ArrayList<>();
        for (E constant : fallback.getDeclaringClass().getEnumConstants()) {
            spellings.add(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            if (spellings.contains(text(name, ""))) {
                return constant;
            }
        }
        if (has(name)) {
            throw bad(name, "one of " + String.join(", ", spellings));
        }
        return fallback;
    }

    /** For what only affects the look: a bad value is a warning, and the map still opens. */
    public static <T> T orWarn(Value<T> value, T fallback, Consumer<Problem> warnings) {
        try {
            return value.read(fallback);
        } catch (ProblemException bad) {
            warnings.accept(bad.problem());
            return fallback;
        }
    }

    public ProblemException error(String cause) {
        return new ProblemException(file, line, cause);
    }

    public Problem warning(String cause) {
        return new Problem(file, line, cause);
    }

    private long whole(String name, long fallback, long min, long max) throws ProblemException {
        double value = number(name, (double) fallback);
        if (value < min || value > max || value != Math.rint(value)) {
            throw bad(name, "a whole number from " + min + " to " + max);
        }
        return (long) value;
    }

    private ProblemException bad(String name, String expected) {
        return error("The " + name + " of <" + element + "> must be " + expected + ", not \"" + text(name, "") + "\"");
    }

    /** Reads one attribute. */
    public interface Value<T> {
        T read(T fallback) throws ProblemException;
    }
}
