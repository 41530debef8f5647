package org.tilewright.model;

/**
 * A layer of cells, in map coordinates.
 *
 * @param area where cells may be: {@link TileRect#EVERYWHERE} on an infinite map
 */
public record TileLayer(LayerInfo info, TileRect area, CellGrid cells) implements Layer {
    @Override
    public String kind() {
        return "tile";
    }

    @Override
    public TileLayer withInfo(LayerInfo newInfo) {
        return new TileLayer(newInfo, area, cells);
    }

    public TileLayer withCells(CellGrid newCells) {
        return new TileLayer(info, area, newCells);
    }
}
