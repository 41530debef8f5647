package org.tilewright.documents.internal.projects;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;

/**
 * Something wrong in an open file.
 *
 * @param missing the file that Locate File would look for, if it can mend this
 */
public record Finding(
        Problem problem, Place place, @Nullable Missing missing) {
    public Path file() {
        return problem.file();
    }

    /** The file's name, and the place or the line in it. */
    public String where() {
        return file().getFileName()
                + (problem.line() > 0 ? ", line " + problem.line() : "")
                + (place.text.isEmpty() ? "" : ": " + place.text);
    }

    /** What a reference expects of its file. The others include {@code FILE}. */
    public enum Kind {
        TILESET,
        TEMPLATE,
        MAP,
        IMAGE,
        FILE;

        public String noun() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A file that is named and cannot be had. */
    public record Missing(Kind kind, Path file) {}

    /**
     * Where in the file. Each number is 0 if it does not apply.
     */
    public record Place(String text, int layerId, int objectId) {
        public static final Place WHOLE = new Place("", 0, 0);

        Place within(String part) {
            return new Place(text.isEmpty() ? part : text + ", " + part, layerId, objectId);
        }
    }
}
