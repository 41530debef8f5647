package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.model.Asset;

/** A way of writing maps or other assets. Publish one as a service to add it. Methods run on any thread. */
public interface Exporter {
    /** Of the files in which it stores this kind: lower case, without the dot. None if it cannot. */
    List<String> extensions(AssetKind kind);

    /** Writes to an absolute path, through {@link SafeFile}, with links that are right for that place. */
    void write(Asset asset, Path target, WriteOptions options) throws IOException;
}
