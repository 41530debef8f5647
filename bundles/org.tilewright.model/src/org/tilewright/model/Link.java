package org.tilewright.model;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * How one file names another.
 *
 * @param text as it was written: a path with slashes or backslashes, or a URL
 * @param folder the absolute folder that a relative path starts from
 */
public record Link(String text, Path folder) {
    /** A URL, one of Tiled's built-in resources, or an absolute path on any system. */
    private static final Pattern NOT_RELATIVE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|:/|[/\\\\]");

    public static Link to(Path file) {
        Path absolute = file.toAbsolutePath();
        return new Link("./" + absolute.getFileName(), absolute.resolveSibling("")).seenFrom(absolute.getRoot());
    }

    /** Where the file would be on this system. A URL gives a path at which there is none. */
    public Path path() {
        return folder.resolve(text.replace('\\', '/')).normalize();
    }

    /** The same link as a file in another folder has to spell it. */
    public Link seenFrom(Path otherFolder) {
        if (otherFolder.equals(folder)
                || text.isEmpty()
                || NOT_RELATIVE.matcher(text).lookingAt()) {
            return new Link(text, otherFolder);
        }
        try {
            Path path =
                    Objects.equals(path().getRoot(), otherFolder.getRoot()) ? otherFolder.relativize(path()) : path();
            String spelled = path.toString().replace(File.separatorChar, '/');
            return new Link(spelled.isEmpty() ? "." : spelled, otherFolder);
        } catch (InvalidPathException notAPath) {
            return new Link(text, otherFolder);
        }
    }
}
