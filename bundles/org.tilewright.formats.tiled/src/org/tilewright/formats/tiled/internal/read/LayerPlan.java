package org.tilewright.formats.tiled.internal.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;

/**
 * What a tile layer's elements say about its cells, before any is read.
 *
 * @param frame the layer's own place and size
 * @param parts the chunks of an infinite map, or else the data itself
 */
record LayerPlan(String name, TileRect frame, @Nullable Element data, CellEncoding encoding, List<Part> parts) {
    static LayerPlan of(Element layer, Grid grid) throws ProblemException {
        String name = layer.get("name").text();
        int mostCells = grid.infinite() ? 2 * Limits.POSITION : Limits.CELLS;
        layer.ignore("startx", "starty");
        TileRect frame = new TileRect(
                layer.get("x").integer(0, -Limits.CELLS, Limits.CELLS),
                layer.get("y").integer(0, -Limits.CELLS, Limits.CELLS),
                layer.get("width").integer(grid.width(), 0, mostCells),
                layer.get("height").integer(grid.height(), 0, mostCells));
        Element data = layer.child("data");
        if (data == null) {
            return new LayerPlan(name, frame, null, CellEncoding.CSV, List.of());
        }
        if (layer.children("data").size() > 1) {
            throw data.error("Layer \"" + name + "\" has more than one <data>");
        }
        List<Part> parts = new ArrayList<>();
        for (Element chunk : data.children("chunk")) {
            if (!grid.infinite()) {
                throw chunk.error("Layer \"" + name + "\" has chunks, but the map is not infinite");
            }
            parts.add(new Part(chunk, areaOf(chunk, frame)));
        }
        return new LayerPlan(
                name, frame, data, encodingOf(data), grid.infinite() ? parts : List.of(new Part(data, frame)));
    }

    long cellCount() {
        return parts.stream().mapToLong(part -> part.area.cellCount()).sum();
    }

    private static TileRect areaOf(Element chunk, TileRect frame) throws ProblemException {
        return new TileRect(
                frame.x() + chunk.get("x").required(-Limits.POSITION, Limits.POSITION),
                frame.y() + chunk.get("y").required(-Limits.POSITION, Limits.POSITION),
                chunk.get("width").required(1, Limits.CELLS),
                chunk.get("height").required(1, Limits.CELLS));
    }

    private static CellEncoding encodingOf(Element data) throws ProblemException {
        Field encoding = data.get("encoding");
        Field compression = data.get("compression");
        return switch (encoding.text()) {
            case "" -> CellEncoding.XML;
            case "csv" -> CellEncoding.CSV;
            case "base64" ->
                switch (compression.text("none")) {
                    case "none" -> CellEncoding.BASE64;
                    case "zlib" -> CellEncoding.ZLIB;
                    case "gzip" -> CellEncoding.GZIP;
                    case "zstd" -> CellEncoding.ZSTD;
                    default -> throw compression.bad("one of none, zlib, gzip, zstd");
                };
            default ->
                throw new ProblemException(
                        data.file(),
                        encoding.line(),
                        "Unknown layer encoding \"" + encoding.text() + "\"; expected csv or base64");
        };
    }

    /** An element that holds a rectangle of cells. */
    record Part(Element element, TileRect area) {}
}
