package org.tilewright.formats.ldtk.internal;

import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Cell;
import org.tilewright.model.LayerInfo;

/** Adds the IntGrid values and the tiles of a level's layers to its map. */
record TileLayers(MapBuilder map, Shared shared, List<LdtkLayer> level) {
    /** The most cells of the map, along one side, that one IntGrid value is repeated in. */
    static final int MAX_REPEAT = 4;

    private static final int FLIP_X = 1;
    private static final int FLIP_Y = 2;

    void add(LdtkLayer layer) throws ProblemException {
        boolean intGrid = layer.hasValues();
        if (intGrid) {
            addValues(layer);
        }
        if (!layer.tiles().isEmpty() || !(intGrid || layer.isOfType("Entities"))) {
            addTiles(layer, RuleFiles.outputOf(layer));
        }
    }

    /** A value fills every cell of the map that it covers, so that a game finds it in any of them. */
    private void addValues(LdtkLayer layer) throws ProblemException {
        int side = map.grid().tileWidth();
        int grid = layer.grid();
        int tileSize = layer.values().isEmpty() || (grid % side == 0 && grid / side <= MAX_REPEAT) ? side : grid;
        ValueTiles tiles = shared.definitions().valueTiles(layer, tileSize);
        map.use(tiles);
        TileStack stack = new TileStack(map, tileSize, shared.chunkSize());
        for (LdtkLayer.Value value : layer.values()) {
            long cell = map.cellOf(tiles.tile(value.number(), layer.json()));
            for (int y = 0; y < grid; y += tileSize) {
                for (int x = 0; x < grid; x += tileSize) {
                    stack.add(value.column() * grid + x, value.row() * grid + y, cell, 1);
                }
            }
        }
        LayerInfo info = shared.rules().marked(layer.info(layer.name()), layer, level, tiles, side);
        // LDtk shows the tiles that rules made in place of the values.
        stack.addLayers(info.withVisible(info.visible() && layer.tiles().isEmpty()));
    }

    private void addTiles(LdtkLayer layer, String name) throws ProblemException {
        Json uid = layer.json().get("__tilesetDefUid");
        Sheet sheet = shared.definitions().sheet(uid);
        LayerInfo info = layer.info(name);
        if (sheet == null) {
            if (!layer.tiles().isEmpty()) {
                throw uid.error(
                        "Layer \"" + layer.name() + "\" has tiles, but the project does not define its tileset");
            }
            new TileStack(map, map.grid().tileWidth(), shared.chunkSize()).addLayers(info);
            return;
        }
        map.use(sheet);
        TileStack stack = new TileStack(map, sheet.tileSize(), shared.chunkSize());
        for (Json tile : layer.tiles()) {
            List<Json> place = Values.tuple(tile.get("px"), 2);
            stack.add(
                    Values.position(place.get(0)),
                    Values.position(place.get(1)),
                    cellOf(tile, sheet),
                    Values.opacity(tile.get("a")));
        }
        if (shared.rules().isOutput(layer, level, map.grid().tileWidth())) {
            stack.markAsOutput(name);
        }
        // The pivot places a tile that is larger or smaller than its cell.
        int room = layer.grid() - sheet.tileSize();
        stack.addLayers(info.withOffset(
                info.offsetX() + room * Values.real(layer.definition().get("tilePivotX"), 0),
                info.offsetY() + room * Values.real(layer.definition().get("tilePivotY"), 0)));
    }

    private long cellOf(Json tile, Sheet sheet) throws ProblemException {
        List<Json> source = Values.tuple(tile.get("src"), 2);
        Picture.Area area = new Picture.Area(
                Values.within(source.get(0), 0, Values.REACH),
                Values.within(source.get(1), 0, Values.REACH),
                sheet.tileSize(),
                sheet.tileSize());
        int flips = Values.within(tile.get("f"), 0, FLIP_X | FLIP_Y, 0);
        return map.cellOf(sheet.tile(area, tile))
                | ((flips & FLIP_X) == 0 ? 0 : Cell.FLIP_HORIZONTAL)
                | ((flips & FLIP_Y) == 0 ? 0 : Cell.FLIP_VERTICAL);
    }
}
