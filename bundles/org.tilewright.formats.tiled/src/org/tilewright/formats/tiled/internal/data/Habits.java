package org.tilewright.formats.tiled.internal.data;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.LayerInfo;

/** What one file spells in its own way, where the model knows only the meaning. Writing keeps to it. */
public final class Habits {
    private final Map<Integer, DataLayout> layouts = new HashMap<>();
    private final Map<Integer, Element> data = new HashMap<>();
    private final Map<Integer, LayerInfo> placedByXy = new HashMap<>();
    private final Map<Integer, DeflatedBands> bands = new HashMap<>();
    private @Nullable CellEncoding mapEncoding;
    private String classAttribute = "type";

    public void noteLayout(int layerId, DataLayout layout) {
        layouts.put(layerId, layout);
    }

    /** Null for a layer that the file did not have. */
    public @Nullable DataLayout layoutOf(int layerId) {
        return layouts.get(layerId);
    }

    public void noteData(int layerId, Element element) {
        data.put(layerId, element);
    }

    @Nullable
    Element dataOf(int layerId) {
        return data.get(layerId);
    }

    public void noteMapEncoding(CellEncoding encoding) {
        mapEncoding = encoding;
    }

    /** Layers may differ in encoding, and keep their own until the map's is changed. */
    public CellEncoding encodingOf(int layerId, CellEncoding maps) {
        DataLayout layout = layouts.get(layerId);
        return layout != null && maps == mapEncoding ? layout.encoding() : maps;
    }

    /** Before Tiled 0.15, an image layer's offset was its x and y. */
    public void notePlacedByXy(LayerInfo layer) {
        placedByXy.put(layer.id(), layer);
    }

    /** Whether the layer had such an offset, and has not moved. */
    public boolean isPlacedByXy(LayerInfo layer) {
        LayerInfo read = placedByXy.get(layer.id());
        return read != null && read.offsetX() == layer.offsetX() && read.offsetY() == layer.offsetY();
    }

    /** Tiled 1.9 alone says "class" where the others say "type". */
    public void noteClassAttribute() {
        classAttribute = "class";
    }

    /** Of objects and tiles. */
    public String classAttribute() {
        return classAttribute;
    }

    public DeflatedBands bandsOf(int layerId) {
        return bands.computeIfAbsent(layerId, unused -> new DeflatedBands());
    }
}
