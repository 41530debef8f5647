package org.tilewright.formats.internal.json;

import java.nio.file.Path;
import java.util.List;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/**
 * One value of a JSON file. A value that is absent reads as {@code null} does, and a value of the wrong type is an error
 * that names its key and line.
 *
 * @param key within its object, or "" in an array
 * @param text of a string, or a number, true, false or null as it is written
 */
public record Json(String key, Type type, String text, List<Json> children, Place place) {
    /** The member with this key, or else a null at this value's place. The last of two namesakes counts. */
    public Json get(String name) {
        for (int i = children.size() - 1; i >= 0; i--) {
            if (children.get(i).key.equals(name)) {
                return children.get(i);
            }
        }
        return new Json(name, Type.NULL, "", List.of(), place);
    }

    public boolean isNull() {
        return type == Type.NULL;
    }

    /** The elements of an array; none for null. */
    public List<Json> items() throws ProblemException {
        return expect(Type.ARRAY, "a list").children;
    }

    /** The members of an object; none for null. */
    public List<Json> members() throws ProblemException {
        return expect(Type.OBJECT, "an object").children;
    }

    public String string(String fallback) throws ProblemException {
        return isNull() ? fallback : expect(Type.STRING, "text").text;
    }

    public boolean flag(boolean fallback) throws ProblemException {
        return isNull() ? fallback : expect(Type.BOOLEAN, "true or false").text.equals("true");
    }

    public double number(double fallback) throws ProblemException {
        double value = isNull() ? fallback : Double.parseDouble(expect(Type.NUMBER, "a number").text);
        if (!Double.isFinite(value)) {
            throw error(name() + " is too large");
        }
        return value;
    }

    public int integer(int fallback) throws ProblemException {
        double value = number(fallback);
        if (value != (int) value) {
            throw error(name() + " must be a whole number of at most ten digits, not " + text);
        }
        return (int) value;
    }

    /** This value, unless it is absent or null. */
    public Json required() throws ProblemException {
        if (isNull()) {
            throw error(name() + " is missing");
        }
        return this;
    }

    public Problem problem(String cause) {
        return new Problem(place.file, place.line, cause);
    }

    public ProblemException error(String cause) {
        return new ProblemException(place.file, place.line, cause);
    }

    private Json expect(Type wanted, String description) throws ProblemException {
        if (type != wanted && !isNull()) {
            throw error(name() + " must be " + description);
        }
        return this;
    }

    private String name() {
        return key.isEmpty() ? "This value" : '"' + key + '"';
    }

    /** What JSON has. */
    public enum Type {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    /**
     * Where a value is. Offsets count UTF-16 characters after any byte order mark.
     *
     * @param start of its key, if it has one
     * @param end just past the value
     */
    public record Place(Path file, int line, long start, long valueStart, long end) {}
}
