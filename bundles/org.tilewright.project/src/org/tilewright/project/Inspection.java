package org.tilewright.project;

import java.nio.file.Path;
import org.tilewright.model.Asset;
import org.tilewright.model.Project;

/** One file, as one check is to look at it. A map's external tilesets and templates are inspected on their own. */
public interface Inspection {
    Path file();

    /** With its unsaved changes. */
    Asset asset();

    /** The one that the file belongs to, or {@link Project#NONE}. */
    Project project();

    /** {@code cause} is a short sentence without a full stop. Only the first thousand count. */
    void report(Place place, String cause);
}
