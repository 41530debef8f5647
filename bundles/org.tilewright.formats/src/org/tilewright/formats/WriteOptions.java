package org.tilewright.formats;

import java.nio.file.Path;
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
 * @param base the folder that references are made relative to, or null for the target's
 */
public record WriteOptions(
        @Nullable CellEncoding encoding,
        boolean minimized,
        Supplier<Project> project,
        Consumer<Problem> warnings,
        @Nullable Path base) {
    public WriteOptions(
            @Nullable CellEncoding encoding, boolean minimized, Supplier<Project> project, Consumer<Problem> warnings) {
        this(encoding, minimized, project, warnings, null);
    }

    public static WriteOptions usual(Supplier<Project> project, Consumer<Problem> warnings) {
        return new WriteOptions(null, false, project, warnings);
    }

    /** The folder that the references in {@code target} start from. */
    public Path baseFor(Path target) {
        return base == null ? target.resolveSibling("") : base;
    }
}
