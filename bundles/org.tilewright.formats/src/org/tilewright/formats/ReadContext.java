package org.tilewright.formats;

import java.nio.file.Path;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.Template;
import org.tilewright.model.Tileset;

/** What a format needs from its caller while it reads a file. */
public interface ReadContext {
    /** The tileset in an existing file, whatever its format. Maps that name the same file may share it. */
    Tileset tileset(Path file) throws ProblemException;

    /** As {@link #tileset}. */
    Template template(Path file) throws ProblemException;

    /** The project that the file belongs to, or {@link Project#NONE}. It is looked for only when this is called. */
    Project project();

    /** Reports something wrong that does not keep the file from opening. */
    void warn(Problem problem);

    Progress progress();

    /** The size of the chunks that layers are to be cut into. */
    int chunkSize();
}
