package org.tilewright.benchmarks.wiring;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;

/** A CRC-32 for each layer of a finite map, over its cells as a TMX file numbers them, flips included. */
public final class LayerChecksums {
    private LayerChecksums() {}

    public static List<Long> of(MapDocument document) {
        return document.map().tileLayers().stream()
                .map(layer -> checksum(
                        layer.area().width(),
                        layer.area().height(),
                        (x, y) -> gidOf(layer.cells().get(x, y), document)))
                .toList();
    }

    public static List<Long> of(TiledMap map) {
        List<Long> checksums = new ArrayList<>();
        for (TiledMapTileLayer layer : map.getLayers().getByType(TiledMapTileLayer.class)) {
            checksums.add(checksum(
                    layer.getWidth(), layer.getHeight(), (x, y) -> gidOf(layer.getCell(x, layer.getHeight() - 1 - y))));
        }
        return checksums;
    }

    private static long checksum(int width, int height, IntBinaryOperator gidAt) {
        CRC32 crc = new CRC32();
        ByteBuffer column = ByteBuffer.allocate(height * Integer.BYTES);
        // By columns, which is how libGDX stores cells.
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                column.putInt(y * Integer.BYTES, gidAt.applyAsInt(x, y));
            }
            crc.update(column.array());
        }
        return crc.getValue();
    }

    /** The number that the document's file would hold for {@code cell}. */
    public static int gidOf(long cell, MapDocument document) {
        return cell == Cell.EMPTY
                ? 0
                : (document.map().tilesets().get(Cell.slot(cell) - 1).firstGid() + Cell.tileId(cell))
                        | (int) (cell & Cell.FLAGS);
    }

    private static int gidOf(TiledMapTileLayer.@Nullable Cell cell) {
        return cell == null ? 0 : cell.getTile().getId() | (int) flagsOf(cell);
    }

    /** libGDX stores a diagonal flip as a quarter turn. */
    private static long flagsOf(TiledMapTileLayer.Cell cell) {
        long horizontal = cell.getFlipHorizontally() ? Cell.FLIP_HORIZONTAL : 0;
        long vertical = cell.getFlipVertically() ? Cell.FLIP_VERTICAL : 0;
        if (cell.getRotation() == TiledMapTileLayer.Cell.ROTATE_0) {
            return horizontal | vertical;
        }
        if (cell.getRotation() == TiledMapTileLayer.Cell.ROTATE_90) {
            return Cell.FLIP_DIAGONAL | Cell.FLIP_VERTICAL;
        }
        return Cell.FLIP_DIAGONAL
                | (vertical == 0 ? Cell.FLIP_HORIZONTAL : 0)
                | (horizontal == 0 ? 0 : Cell.FLIP_VERTICAL);
    }
}
