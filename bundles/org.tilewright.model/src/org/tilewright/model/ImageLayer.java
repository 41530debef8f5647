package org.tilewright.model;

/** A layer that shows one image. The image reference stays in the file's text. */
public record ImageLayer(LayerInfo info) implements Layer {
    @Override
    public String kind() {
        return "image";
    }

    @Override
    public ImageLayer withInfo(LayerInfo newInfo) {
        return new ImageLayer(newInfo);
    }
}
