package org.tilewright.documents;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellEncoding;

/**
 * What to change on the way from one file to another.
 *
 * @param encoding for every tile layer, or null to keep the map's
 * @param project the file that defines custom types, or null for the nearest above the input
 */
public record Conversion(
        Set<Step> steps,
        @Nullable CellEncoding encoding,
        @Nullable Path project) {
    public static final Conversion PLAIN = new Conversion(Set.of(), null, null);

    public Conversion {
        steps = Set.copyOf(steps);
    }

    /** All but the last make a map depend on fewer other files. */
    public enum Step {
        /** Instances get their templates' values, and name no template. */
        DETACH_TEMPLATES,

        /** Everything gets the class and the properties that it inherits. */
        RESOLVE_TYPES_AND_PROPERTIES,

        EMBED_TILESETS,

        /** White space that is only for the eye is left out. */
        MINIMIZE
    }
}
