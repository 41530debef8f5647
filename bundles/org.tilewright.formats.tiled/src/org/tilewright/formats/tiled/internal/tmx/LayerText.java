package org.tilewright.formats.tiled.internal.tmx;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.data.DataEncoding;
import org.tilewright.formats.tiled.internal.xml.ElementSpans;
import org.tilewright.model.TileRect;

/** Where a layer is in the file. {@code data} is null unless it is a tile layer with a {@code <data>} element. */
record LayerText(ElementSpans element, @Nullable Data data) {
    /** A {@code <data>} element: {@code own} is what it holds directly, which is all of it on a finite map. */
    record Data(DataEncoding encoding, Block own, List<Block> chunks) {}

    /**
     * An element that holds a rectangle of cells.
     *
     * @param complete false if it leaves out cells, which are then empty
     * @param leadStart where the white space and comments before the element start
     */
    record Block(TileRect area, ElementSpans element, boolean complete, long leadStart) {}
}
