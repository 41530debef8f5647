package org.tilewright.formats.tiled.internal.csv;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.CustomData;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Names what a map has besides the grids of its tile layers. */
public final class CsvLosses {
    private CsvLosses() {}

    /** As warnings. */
    public static List<String> of(TileMap map, List<CsvFile> files) {
        List<String> warnings = new ArrayList<>();
        List<String> parts = partsOf(map);
        if (!parts.isEmpty()) {
            warnings.add("CSV holds only cells, and leaves out " + String.join("; ", parts));
        }
        for (CsvFile file : files) {
            TileRect area = file.area();
            if (!area.isEmpty() && (area.x() != 0 || area.y() != 0)) {
                warnings.add(file.path().getFileName() + " starts at cell " + area.x() + "," + area.y()
                        + ", which CSV cannot say");
            }
        }
        return warnings;
    }

    private static List<String> partsOf(TileMap map) {
        List<String> parts = new ArrayList<>();
        for (Layer layer : map.allLayers()) {
            if (layer instanceof ObjectLayer || layer instanceof ImageLayer) {
                parts.add(layer.kind() + " layer \"" + layer.name() + "\"");
            }
        }
        List<LayerInfo> infos = map.allLayers().stream()
                .filter(layer -> layer instanceof TileLayer || layer instanceof GroupLayer)
                .map(Layer::info)
                .toList();
        if (!map.info().custom().equals(CustomData.NONE)
                || infos.stream().anyMatch(info -> !info.custom().equals(CustomData.NONE))) {
            parts.add("classes and custom properties");
        }
        if (!infos.stream().allMatch(CsvLosses::isDrawnPlainly)) {
            parts.add("the visibility, opacity, tint, offset, parallax and blend mode of layers");
        }
        return parts;
    }

    private static boolean isDrawnPlainly(LayerInfo info) {
        return info.withLocked(false).withCustom(CustomData.NONE).equals(LayerInfo.named(info.id(), info.name()));
    }
}
