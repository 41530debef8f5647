package org.tilewright.tools.internal.maps;

import java.util.Map;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;

/** What the edits of whole maps and layers share. */
final class Edits {
    private Edits() {}

    /** Puts in a map that was worked out from {@code before}. The commit fails if other edits have come between. */
    static void replace(Transaction edit, TileMap before, TileMap after) {
        edit.change(current -> {
            if (!current.equals(before)) {
                throw new IllegalArgumentException("The map changed meanwhile. Try again.");
            }
            return after;
        });
    }

    /** The cells of the chunks that have tiles. Unlike a box around them, it is small where they are far apart. */
    static Region occupied(CellGrid cells) {
        Bitplane bits = new Bitplane();
        cells.forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> bits.add(cells.areaOf(x, y)));
        return Region.of(bits);
    }

    /** Whether some tile lies outside {@code area}. */
    static boolean overflows(CellGrid cells, TileRect area) {
        TileRect filled = cells.filledBounds();
        return !filled.isEmpty() && !area.contains(filled);
    }

    static IllegalArgumentException locked(Layer layer) {
        return new IllegalArgumentException("Layer \"" + layer.name() + "\" is locked");
    }

    /** By id, with their groups' values applied. */
    static Map<Integer, LayerInfo> effectiveInfos(TileMap map) {
        return map.effectiveLayers().stream().collect(Collectors.toMap(Layer::id, Layer::info));
    }
}
