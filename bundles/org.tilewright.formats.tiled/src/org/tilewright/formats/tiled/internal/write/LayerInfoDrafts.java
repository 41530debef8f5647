package org.tilewright.formats.tiled.internal.write;

import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.BlendMode;
import org.tilewright.model.LayerInfo;

/** Drafts what every kind of layer has. It comes in two parts, since a layer's place and size stand between them. */
final class LayerInfoDrafts {
    private LayerInfoDrafts() {}

    static Draft named(Draft layer, LayerInfo info, int id) {
        return layer.unless("id", id, 0)
                .unless("name", info.name(), "")
                .unless("class", info.custom().className(), "");
    }

    static Draft looking(Draft layer, LayerInfo info) {
        layer.unless("visible", info.visible(), true)
                .unless("locked", info.locked(), false)
                .unless("opacity", info.opacity(), 1)
                .colourUnless("tintcolor", info.tint(), LayerInfo.NO_TINT);
        if (info.offsetX() != 0 || info.offsetY() != 0) {
            layer.set("offsetx", info.offsetX()).set("offsety", info.offsetY());
        }
        return layer.unless("parallaxx", info.parallaxX(), 1)
                .unless("parallaxy", info.parallaxY(), 1)
                .unless("mode", info.blend(), BlendMode.NORMAL);
    }
}
