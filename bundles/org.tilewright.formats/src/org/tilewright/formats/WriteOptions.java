package org.tilewright.formats;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Project;

/**
 * How to write a file.
 *
 * @param encoding for every tile layer, or null to keep the map's
 * @param minimized whether to leave out all white space that is only for the eye
 * @param project that the asset belongs to; it is asked for only if that matters
 * @param warnings hears of what the format cannot hold
 */
public record WriteOptions(
        @Nullable CellEncoding encoding, boolean minimized, Supplier<Project> project, Consumer<Problem> warnings) {
    public static WriteOptions usual(Supplier<Project> project, Consumer<Problem> warnings) {
        return new WriteOptions(null, false, project, warnings);
    }
}
