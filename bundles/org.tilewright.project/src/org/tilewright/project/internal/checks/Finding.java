package org.tilewright.project.internal.checks;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.project.Place;

/**
 * Something wrong in a file.
 *
 * @param check the id of what found it
 * @param missing the file that Locate File would look for, if it can mend this
 */
public record Finding(
        String check,
        Problem problem,
        Place place,
        @Nullable Missing missing) {
    /** For a file that cannot be read at all. */
    public static final String UNREADABLE = "unreadable";

    /** For a broken terrain seam. They come by the dozen, and may be meant. */
    public static final String SEAM = "terrain-seam";

    /** For a warning from reading a file. */
    static final String READING = "reading";

    public Path file() {
        return problem.file();
    }

    /** The file's name, and the place or the line in it. */
    public String where() {
        return file().getFileName()
                + (problem.line() > 0 ? ", line " + problem.line() : "")
                + (place.text().isEmpty() ? "" : ": " + place);
    }

    /** What a reference expects of its file. The others include {@code FILE}. */
    public enum Kind {
        TILESET,
        TEMPLATE,
        MAP,
        IMAGE,
        FOLDER,
        FILE;

        public String noun() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A file that is named and cannot be had. */
    public record Missing(Kind kind, Path file) {
        /** Null for a folder, which Locate File cannot choose. */
        static @Nullable Missing toLocate(Kind kind, Path file) {
            return kind == Kind.FOLDER ? null : new Missing(kind, file);
        }
    }
}
