package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CellEncoding;

/** The layer data of a file, which its elements leave out. */
public interface CellInput {
    /** Opens a {@code data} or {@code chunk} element. They must be asked for in the order of the file. */
    GidSource open(Element block, CellEncoding encoding) throws IOException;
}
