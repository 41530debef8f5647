package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.Writer;

/** Text that is produced when it is written, since it may not fit in memory. */
public interface Content {
    void writeTo(Writer out) throws IOException;
}
