package org.tilewright.model;

import org.jspecify.annotations.Nullable;

/** A layer that shows the whole of one image, if it has been given one. */
public record ImageLayer(LayerInfo info, @Nullable ImageRegion image, boolean repeatsX, boolean repeatsY)
        implements Layer {
    @Override
    public String kind() {
        return "image";
    }

    @Override
    public ImageLayer withInfo(LayerInfo newInfo) {
        return new ImageLayer(newInfo, image, repeatsX, repeatsY);
    }
}
