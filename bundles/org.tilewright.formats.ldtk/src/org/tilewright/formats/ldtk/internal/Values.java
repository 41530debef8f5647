package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.XmlCharacters;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Link;
import org.tilewright.model.internal.Links;

/** Reads the kinds of value that occur all over a project, and refuses those out of range. */
final class Values {
    /** Pixels in a level's side, or from its origin to anything in it. */
    static final int REACH = 1 << 24;

    /** Pixels in the side of a cell or tile. */
    static final int GRID = 1 << 12;

    private static final int OPAQUE = 0xFF00_0000;
    private static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");

    private Values() {}

    /** A whole number that has to be there. */
    static int within(Json value, int least, int most) throws ProblemException {
        return within(value.required(), least, most, least);
    }

    static int within(Json value, int least, int most, int fallback) throws ProblemException {
        int number = value.integer(fallback);
        if (number < least || number > most) {
            String name = value.key().isEmpty() ? "This value" : '"' + value.key() + '"';
            throw value.error(name + " must be from " + least + " to " + most + ", not " + number);
        }
        return number;
    }

    /** Pixels along one axis, and 0 if absent. */
    static int position(Json value) throws ProblemException {
        return within(value, -REACH, REACH, 0);
    }

    /** From 0 to 1, and 1 if absent. */
    static double opacity(Json value) throws ProblemException {
        return Math.max(0, Math.min(1, value.number(1)));
    }

    /** A factor or a length that need not be whole. */
    static double real(Json value, double fallback) throws ProblemException {
        double number = value.number(fallback);
        if (Math.abs(number) > REACH) {
            throw value.error(value.text() + " is too large; the limit is " + REACH);
        }
        return number;
    }

    /** The items of a list such as [x, y]. */
    static List<Json> tuple(Json list, int length) throws ProblemException {
        if (list.required().items().size() != length) {
            throw list.error('"' + list.key() + "\" must have " + length + " numbers");
        }
        return list.items();
    }

    /** ARGB. */
    static int colour(Json value, int fallback) throws ProblemException {
        if (value.isNull()) {
            return fallback;
        }
        if (!COLOUR.matcher(value.string("")).matches()) {
            throw value.error("A colour must be written as #rrggbb, not \"" + value.text() + '"');
        }
        return OPAQUE | Integer.parseInt(value.text().substring(1), 16);
    }

    /** The name of something, fit for XML. */
    static String name(Json value, String fallback) throws ProblemException {
        String name = storable(value.string(""));
        return name.isBlank() ? fallback : name;
    }

    /** Replaces the characters that XML has no way to hold. */
    static String storable(String text) {
        StringBuilder result = new StringBuilder(text.length());
        text.codePoints().forEach(point -> result.appendCodePoint(XmlCharacters.allows(point) ? point : 0xFFFD));
        return result.toString();
    }

    static Link link(Json path, Path folder) throws ProblemException {
        return new Link(path.string("").replace('\\', '/'), folder);
    }

    /** Null if the path is empty, or is one that this system cannot have. */
    static @Nullable Path file(Json path, Path folder) throws ProblemException {
        return path.string("").isEmpty()
                ? null
                : Links.pathOf(link(path, folder)).orElse(null);
    }
}
