package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Label;
import org.tilewright.tools.EditSession;

/** Names the cell under the pointer and its tile, and says why painting would do nothing. */
@Component(service = Overlay.class)
public final class ReadoutOverlay implements Overlay {
    private static final String SEPARATOR = "   ·   ";

    @Override
    public String id() {
        return "org.tilewright.readout";
    }

    @Override
    public String name() {
        return "Cell Readout";
    }

    @Override
    public int order() {
        return 300;
    }

    @Override
    public Instance create(MapStage stage) {
        EditSession session = stage.session();
        Label label = new Label();
        Runnable refresh = () -> label.setText(describe(session));
        refresh.run();
        return new Instance(
                label,
                List.of(
                        session.accelerator().onChange(change -> refresh.run()),
                        session.proposals().onChange(unused -> refresh.run()),
                        session.onChoice(unused -> refresh.run()),
                        session.onPointer(unused -> refresh.run())));
    }

    private static String describe(EditSession session) {
        List<String> parts = new ArrayList<>();
        session.pointer()
                .filter(cell -> session.map().grid().area().contains(cell.x(), cell.y()))
                .ifPresent(cell -> {
                    parts.add(cell.x() + ", " + cell.y());
                    if (session.layer().orElse(null) instanceof TileLayer layer) {
                        parts.add(describe(session.map(), layer.cells().get(cell.x(), cell.y())));
                    }
                });
        session.proposals().status().or(session::refusal).ifPresent(parts::add);
        return String.join(SEPARATOR, parts);
    }

    private static String describe(TileMap map, long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        if (tileset == null) {
            return "empty";
        }
        String flips = ((cell & Cell.FLIP_HORIZONTAL) == 0 ? "" : "H")
                + ((cell & Cell.FLIP_VERTICAL) == 0 ? "" : "V")
                + ((cell & Cell.FLIP_DIAGONAL) == 0 ? "" : "D");
        return tileset.name() + " #" + Cell.tileId(cell) + (flips.isEmpty() ? "" : " flipped " + flips);
    }
}
