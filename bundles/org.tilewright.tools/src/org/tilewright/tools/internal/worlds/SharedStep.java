package org.tilewright.tools.internal.worlds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Ties one undo step of each of several maps together, so that undoing or redoing any does them all. Owner only. */
final class SharedStep {
    private final String name;
    private final List<Part> parts = new ArrayList<>();
    private boolean done = true;

    SharedStep(String name) {
        this.name = name;
    }

    /** The accelerator has an undo group open, which began with the map {@code before}. */
    void join(Accelerator accelerator, TileMap before) {
        accelerator
                .begin(name)
                .alongside(() -> follow(accelerator, false), () -> follow(accelerator, true))
                .commit();
        parts.add(new Part(accelerator, accelerator.history().mark(true), new Change(before, accelerator.map())));
    }

    private void follow(Accelerator leader, boolean undo) {
        if (done == undo) {
            done = !undo;
            parts.stream()
                    .filter(part -> !part.accelerator.equals(leader) && !part.accelerator.isClosed())
                    .forEach(part -> move(part, undo));
        }
    }

    private void move(Part part, boolean undo) {
        History history = part.accelerator.history();
        if (history.mark(undo).equals(part.mark)) {
            history.goTo(history.position() + (undo ? -1 : 1));
        } else {
            patch(part.accelerator, part.change, undo);
        }
    }

    /** For a map that has other steps on top. Cells that those have changed stay. */
    private void patch(Accelerator accelerator, Change change, boolean undo) {
        TileMap now = accelerator.map();
        Transaction edit = accelerator.begin((undo ? "Undo " : "Redo ") + name);
        for (Change.TouchedChunk chunk : change.touchedChunks()) {
            if (now.findLayer(chunk.layerId()).orElse(null) instanceof TileLayer layer) {
                CellGrid from = cellsOf(undo ? change.after() : change.before(), layer);
                CellGrid to = cellsOf(undo ? change.before() : change.after(), layer);
                TileRect area = chunk.area().intersection(layer.area());
                for (int i = 0; i < area.cellCount(); i++) {
                    int x = area.x() + i % area.width();
                    int y = area.y() + i / area.width();
                    if (layer.cells().get(x, y) == from.get(x, y) && now.accepts(to.get(x, y))) {
                        edit.set(layer.id(), x, y, to.get(x, y));
                    }
                }
            }
        }
        edit.commit();
    }

    private static CellGrid cellsOf(TileMap map, TileLayer like) {
        return map.findLayer(like.id()).orElse(null) instanceof TileLayer layer
                ? layer.cells()
                : CellGrid.empty(like.cells().chunkSize());
    }

    private record Part(Accelerator accelerator, Optional<Object> mark, Change change) {}
}
