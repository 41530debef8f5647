package org.tilewright.formats.tiled.internal.tree;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;

/** One attribute as a typed value. An absent one has no text. A bad one is an error that names it and its line. */
public record Field(Element owner, String name, String text, int line) {
    public boolean isSet() {
        return !text.isEmpty();
    }

    public String text(String fallback) {
        return isSet() ? text : fallback;
    }

    /** A whole number that must be there, from {@code min} to {@code max}. */
    public int required(int min, int max) throws ProblemException {
        if (!isSet()) {
            String label = owner.label();
            throw owner.error(Character.toUpperCase(label.charAt(0)) + label.substring(1) + " has no " + name);
        }
        return integer(0, min, max);
    }

    public int integer(int fallback, int min, int max) throws ProblemException {
        return (int) whole(fallback, min, max);
    }

    public int integer(int fallback) throws ProblemException {
        return integer(fallback, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** A tile number with its flip bits; 0 if absent. */
    public int gid() throws ProblemException {
        return (int) whole(0, 0, 0xFFFF_FFFFL);
    }

    public double number(double fallback) throws ProblemException {
        double value = isSet() ? Spelling.parseNumber(text) : fallback;
        if (Double.isNaN(value)) {
            throw bad("a number");
        }
        return value;
    }

    public boolean flag(boolean fallback) throws ProblemException {
        return switch (text.strip()) {
            case "" -> fallback;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw bad("0 or 1");
        };
    }

    /** ARGB. */
    public int colour(int fallback) throws ProblemException {
        return isSet() ? Spelling.parseColour(text).orElseThrow(() -> bad("a colour such as #rrggbb")) : fallback;
    }

    /** The constant with this {@link Spelling#word}. */
    public <E extends Enum<E>> E choice(E fallback) throws ProblemException {
        if (!isSet()) {
            return fallback;
        }
        List<E> all = List.of(fallback.getDeclaringClass().getEnumConstants());
        List<String> words = all.stream().map(Spelling::word).toList();
        if (!words.contains(text)) {
            throw bad("one of " + String.join(", ", words));
        }
        return all.get(words.indexOf(text));
    }

    /** Whether {@code word} is given in place of {@code usual}. */
    public boolean is(String word, String usual) throws ProblemException {
        if (isSet() && !text.equals(word) && !text.equals(usual)) {
            throw bad(usual + " or " + word);
        }
        return text.equals(word);
    }

    /** A link that is only carried along, and need not be a path. */
    public Link link() {
        return new Link(text, owner.file().resolveSibling(""));
    }

    /** A link that is to be followed. */
    public Link validLink() throws ProblemException {
        try {
            Objects.requireNonNull(link().path());
            return link();
        } catch (InvalidPathException invalid) {
            throw bad("a path on this system");
        }
    }

    public ProblemException bad(String expected) {
        return new ProblemException(
                owner.file(),
                line,
                "The " + name + " of " + owner.label() + " must be " + expected + ", not \"" + text + "\"");
    }

    private long whole(long fallback, long min, long max) throws ProblemException {
        double value = number((double) fallback);
        if (value < min || value > max || value != Math.rint(value)) {
            throw bad("a whole number from " + min + " to " + max);
        }
        return (long) value;
    }
}
