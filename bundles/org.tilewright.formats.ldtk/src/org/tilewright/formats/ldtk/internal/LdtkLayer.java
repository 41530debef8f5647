package org.tilewright.formats.ldtk.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.BlendMode;
import org.tilewright.model.LayerInfo;

/**
 * One layer of one level.
 *
 * @param grid pixels in the side of its cells
 * @param tiles in draw order
 * @param values the cells of an IntGrid that are not empty
 */
record LdtkLayer(
        Json json,
        Json definition,
        String name,
        int grid,
        int columns,
        int rows,
        List<Json> tiles,
        List<Value> values) {
    static LdtkLayer of(Json json, Definitions definitions) throws ProblemException {
        int columns = Values.within(json.get("__cWid"), 0, Limits.CELLS);
        int rows = Values.within(json.get("__cHei"), 0, Limits.CELLS);
        List<Json> tiles = new ArrayList<>(json.get("autoLayerTiles").items());
        tiles.addAll(json.get("gridTiles").items());
        return new LdtkLayer(
                json,
                definitions.layer(json.get("layerDefUid")),
                Values.name(json.get("__identifier"), "Layer"),
                Values.within(json.get("__gridSize"), 1, Values.GRID),
                columns,
                rows,
                tiles,
                valuesIn(json, columns, (long) columns * rows));
    }

    boolean isOfType(String type) {
        return json.get("__type").text().equals(type);
    }

    boolean hasValues() {
        return isOfType("IntGrid") || !values.isEmpty();
    }

    boolean fillsCells() {
        return !tiles.isEmpty() || !values.isEmpty();
    }

    boolean hasParallax() throws ProblemException {
        return parallax("X") != 1 || parallax("Y") != 1;
    }

    /** What every Tiled layer that is made of this one has in common. Its id is yet to be given. */
    LayerInfo info(String tiledName) throws ProblemException {
        return new LayerInfo(
                0,
                tiledName,
                json.get("visible").flag(true),
                false,
                Values.opacity(json.get("__opacity")),
                LayerInfo.NO_TINT,
                Values.position(json.get("__pxTotalOffsetX")),
                Values.position(json.get("__pxTotalOffsetY")),
                parallax("X"),
                parallax("Y"),
                BlendMode.NORMAL,
                new PropertyBag()
                        .text("ldtk.layer", name)
                        .text("ldtk.iid", json.get("iid").string(""))
                        .integer("ldtk.gridSize", grid)
                        .ofClass(""));
    }

    /** Decimal arithmetic, so that 0.7 gives 0.3 and not 0.30000000000000004. */
    private double parallax(String axis) throws ProblemException {
        double factor = Values.real(definition.get("parallaxFactor" + axis), 0);
        return BigDecimal.ONE.subtract(BigDecimal.valueOf(factor)).doubleValue();
    }

    private static List<Value> valuesIn(Json layer, int columns, long cellCount) throws ProblemException {
        List<Value> values = new ArrayList<>();
        Json csv = layer.get("intGridCsv");
        List<Json> cells = csv.items();
        if (!cells.isEmpty() && cells.size() != cellCount) {
            throw csv.error(
                    "\"intGridCsv\" has " + cells.size() + " values, but its layer has " + cellCount + " cells");
        }
        for (int i = 0; i < cells.size(); i++) {
            int value = cells.get(i).integer(0);
            if (value != 0) {
                values.add(new Value(i % columns, i / columns, value));
            }
        }
        if (cells.isEmpty()) {
            // Old projects list only the cells in use, and count values from 0.
            for (Json cell : layer.get("intGrid").items()) {
                int i = Values.within(cell.get("coordId"), 0, (int) Math.min(cellCount - 1, Integer.MAX_VALUE));
                values.add(new Value(
                        i % columns, i / columns, cell.get("v").required().integer(0) + 1));
            }
        }
        return values;
    }

    /** The number in one cell of an IntGrid. */
    record Value(int column, int row, int number) {}
}
