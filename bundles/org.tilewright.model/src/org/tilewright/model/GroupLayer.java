package org.tilewright.model;

import java.util.List;

/** Layers, from bottom to top, that inherit the group's visibility, lock, opacity, tint and offset. */
public record GroupLayer(LayerInfo info, List<Layer> layers) implements Layer {
    public GroupLayer {
        layers = List.copyOf(layers);
    }

    @Override
    public String kind() {
        return "group";
    }

    @Override
    public GroupLayer withInfo(LayerInfo newInfo) {
        return new GroupLayer(newInfo, layers);
    }
}
