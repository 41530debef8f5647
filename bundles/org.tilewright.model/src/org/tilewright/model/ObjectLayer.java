package org.tilewright.model;

/** A layer of objects. The objects themselves stay in the file's text. */
public record ObjectLayer(LayerInfo info) implements Layer {
    @Override
    public String kind() {
        return "object";
    }

    @Override
    public ObjectLayer withInfo(LayerInfo newInfo) {
        return new ObjectLayer(newInfo);
    }
}
