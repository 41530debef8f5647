package org.tilewright.formats.tiled.internal.read;

import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.BlendMode;
import org.tilewright.model.LayerInfo;

/** Reads what every kind of layer has. */
final class LayerInfoReader {
    private LayerInfoReader() {}

    static LayerInfo read(Element layer, int id, Reading reading) throws ProblemException {
        Looks looks = reading.looks();
        // Old files, and JSON, give every kind of layer a place and a size in cells. Only a place can matter.
        layer.ignore("width", "height");
        layer.ignoreZeros("x", "y");
        return new LayerInfo(
                id,
                layer.get("name").text(),
                looks.flag(layer.get("visible"), true),
                looks.flag(layer.get("locked"), false),
                looks.opacity(layer.get("opacity")),
                looks.colour(layer.get("tintcolor"), LayerInfo.NO_TINT),
                layer.get("offsetx").number(0),
                layer.get("offsety").number(0),
                looks.number(layer.get("parallaxx"), 1),
                looks.number(layer.get("parallaxy"), 1),
                looks.choice(layer.get("mode"), BlendMode.NORMAL),
                reading.customOf(layer));
    }
}
