package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Asset;

/** Turns another editor's project into a world. Publish one as a service to add it. Methods run on any thread. */
public interface Importer {
    /** Of the other editor, as a file dialog shows it. */
    String name();

    /** Lower case, without the dot. */
    List<String> extensions();

    /**
     * Works out the files that {@code project} becomes, and writes none. Paths are absolute. What cannot be carried
     * over goes to the context as a warning.
     */
    Result read(Path project, Path world, ReadContext context) throws IOException;

    /** What is to be written, by absolute path: assets, in the format that their extension gives, and PNG images. */
    record Result(Map<Path, Asset> assets, Map<Path, SafeFile.Content> images) {}
}
