package org.tilewright.tools.internal.tilesets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.model.Cell;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.Stamp;

/** Which of a map's tilesets one session has in front, and at what zoom each is shown. It follows the stamp. Owner only. */
public final class TilesetChoice {
    /** Of a larger stamp, only so many cells along each side are looked at. */
    private static final int STAMP_REACH = 256;

    private final Accelerator accelerator;
    private final Listeners<TilesetChoice> listeners = new Listeners<>();
    private final Map<Integer, Double> zooms = new HashMap<>();
    private int slot;

    /** The session that owns it passes on each of its stamps. */
    public TilesetChoice(Accelerator accelerator) {
        this.accelerator = accelerator;
    }

    /** The ids of one tileset's tiles in the stamp. */
    public static Set<Integer> tilesOf(Stamp stamp, int slot) {
        return cellsOf(stamp)
                .filter(cell -> Cell.slot(cell) == slot)
                .mapToObj(Cell::tileId)
                .collect(Collectors.toSet());
    }

    /** Empty only if the map has no tileset. */
    public Optional<TilesetSlot> current() {
        TileMap map = accelerator.map();
        return MapTilesets.find(map, slot).or(() -> map.tilesets().stream().findFirst());
    }

    public void select(int chosen) {
        if (slot != chosen) {
            slot = chosen;
            listeners.fire(this);
        }
    }

    /** Goes so many tilesets on, and round from the last to the first. */
    public void step(int count) {
        List<TilesetSlot> all = accelerator.map().tilesets();
        current()
                .ifPresent(now -> select(all.get(Math.floorMod(all.indexOf(now) + count, all.size()))
                        .slot()));
    }

    /** As {@link PaletteLayout#of} takes it. */
    public double zoomOf(int tileset) {
        return zooms.getOrDefault(tileset, PaletteLayout.FIT);
    }

    public void setZoom(int tileset, double zoom) {
        zooms.put(tileset, zoom);
    }

    public Subscription onChange(Consumer<TilesetChoice> listener) {
        return listeners.add(listener);
    }

    /** Brings one of the stamp's tilesets to the front, unless one is there. */
    public void follow(Stamp stamp) {
        if (tilesOf(stamp, slot).isEmpty()) {
            cellsOf(stamp).findFirst().ifPresent(cell -> select(Cell.slot(cell)));
        }
    }

    private static LongStream cellsOf(Stamp stamp) {
        int width = Math.min(stamp.area().width(), STAMP_REACH);
        return IntStream.range(0, width * Math.min(stamp.area().height(), STAMP_REACH))
                .mapToLong(i -> stamp.get(i % width, i / width))
                .filter(cell -> cell != Cell.EMPTY);
    }
}
