package org.tilewright.model;

/** One entry in a map's stack of layers. */
public sealed interface Layer permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    LayerInfo info();

    /** One of "tile", "object", "image" and "group". */
    String kind();

    Layer withInfo(LayerInfo newInfo);

    default int id() {
        return info().id();
    }

    default String name() {
        return info().name();
    }
}
