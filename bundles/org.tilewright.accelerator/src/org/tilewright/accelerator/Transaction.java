package org.tilewright.accelerator;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tilewright.accelerator.internal.DirtyTable;
import org.tilewright.accelerator.internal.EditChecks;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * Edits that commit whole or not at all. Fill it on any one thread, then commit it on the owner's; to drop it, forget
 * it. It writes only the cells that it was given, so edits committed in the meantime survive.
 */
public final class Transaction {
    private final Accelerator accelerator;
    private final String name;
    private final TileMap base;
    private final DirtyTable dirty;
    private final Map<Integer, Boolean> visibility = new LinkedHashMap<>();

    Transaction(Accelerator accelerator, String name) {
        this.accelerator = accelerator;
        this.name = name;
        base = accelerator.map();
        dirty = new DirtyTable(base);
    }

    public Transaction set(int layerId, int x, int y, long cell) {
        EditChecks.requireCell(base, layerId, x, y, cell);
        dirty.layer(layerId).set(x, y, cell);
        return this;
    }

    /** Chunks that lie wholly inside {@code area} are replaced without visiting their cells. */
    public Transaction fill(int layerId, TileRect area, long cell) {
        EditChecks.requireArea(base, layerId, area);
        EditChecks.requireTile(base, cell);
        dirty.layer(layerId).fill(area, cell);
        return this;
    }

    public Transaction setVisible(int layerId, boolean visible) {
        visibility.put(base.layer(layerId).id(), visible);
        return this;
    }

    /** Commits what is queued and then this. Owner only. If nothing changes, there is no undo step. */
    public void commit() {
        accelerator.flush();
        accelerator.commit(name, this::applyTo);
    }

    private TileMap applyTo(TileMap map) {
        TileMap result = dirty.applyTo(map);
        for (Map.Entry<Integer, Boolean> entry : visibility.entrySet()) {
            Layer layer = result.layer(entry.getKey());
            result = result.with(layer.withInfo(layer.info().withVisible(entry.getValue())));
        }
        return result;
    }
}
