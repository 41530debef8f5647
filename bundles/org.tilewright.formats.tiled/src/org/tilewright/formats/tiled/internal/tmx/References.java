package org.tilewright.formats.tiled.internal.tmx;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.xml.Attributes;

/** Paths by which one Tiled file names another. They use slashes and start from the folder of the naming file. */
final class References {
    /** A URL, one of Tiled's built-in resources, or an absolute path on any system. */
    private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|:/|[/\\\\]");

    private References() {}

    static Path resolve(Attributes element, String attribute) throws ProblemException {
        String reference = element.text(attribute, "");
        try {
            return resolve(element.file(), reference);
        } catch (InvalidPathException invalid) {
            throw element.error("\"" + reference + "\" is not a path on this system: " + invalid.getReason());
        }
    }

    /** How a file at {@code to} names what a file at {@code from} calls {@code reference}. */
    static String moved(String reference, Path from, Path to) {
        if (reference.isEmpty() || NOT_RELATIVE.matcher(reference).lookingAt()) {
            return reference;
        }
        try {
            Path named = resolve(from, reference);
            Path folder = to.resolveSibling("");
            Path path = Objects.equals(named.getRoot(), folder.getRoot()) ? folder.relativize(named) : named;
            return path.toString().isEmpty() ? "." : path.toString().replace(File.separatorChar, '/');
        } catch (InvalidPathException notAPath) {
            return reference;
        }
    }

    private static Path resolve(Path file, String reference) {
        return file.resolveSibling(reference.replace('\\', '/')).normalize();
    }
}
