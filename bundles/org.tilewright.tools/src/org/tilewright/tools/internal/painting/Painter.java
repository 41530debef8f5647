package org.tilewright.tools.internal.painting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.CellSpace;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Selection;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/** Paints with the stamp and the brush that a session had when this was made, within its selection. Any thread. */
public final class Painter {
    /** A fast move lands a large stamp or brush this often along its own length, instead of at every cell. */
    private static final int DABS_PER_LENGTH = 8;

    private static final TilePoint ORIGIN = new TilePoint(0, 0);

    private final Stamp stamp;
    private final Brush brush;
    private final Selection selection;
    private final Targets targets;
    private final Grid grid;
    private final @Nullable RandomPicks picks;
    private final long seed;
    private Optional<Material> material = Optional.empty();

    public Painter(EditSession session) {
        this(
                session.map(),
                new Targets(session.layers()),
                session.selection(),
                session.stamp(),
                session.brush(),
                session.seed());
        material = session.materials().inUse();
    }

    public Painter(TileMap map, Targets targets, Selection selection, Stamp stamp, Brush brush, long seed) {
        this.stamp = stamp;
        this.brush = brush;
        this.selection = selection;
        this.targets = targets;
        this.seed = seed;
        grid = map.grid();
        picks = brush.random() && !stamp.isHuge() && !stamp.isBlank()
                ? new RandomPicks(stamp, TilesetMatch.withAll(stamp.newTilesets(), map), seed)
                : null;
    }

    static int strideOf(int length) {
        return Math.max(1, length / DABS_PER_LENGTH);
    }

    int stride() {
        return strideOf(isBlock() ? Math.min(stamp.area().width(), stamp.area().height()) : brush.size());
    }

    /** What {@link #dab} would paint. */
    Preview previewAt(TilePoint cell) {
        if (material.isPresent()) {
            return Preview.of(Preview.Effect.PAINT, tipAt(cell), null);
        }
        boolean asItIs = isBlock() ? !grid.isStaggered() : picks == null && brush.size() == 1;
        if (stamp.isHuge() || (asItIs && selection.cells().isEmpty())) {
            return new Preview(Preview.Effect.PAINT, stamp.centredOn(cell), stamp);
        }
        Region tip = tipAt(cell);
        Region painted = selection.limit(tip);
        TileRect box = tip.bounds();
        int across = Math.max(cell.x() - box.x(), box.right() - 1 - cell.x());
        int down = Math.max(cell.y() - box.y(), box.bottom() - 1 - cell.y());
        Stamp dab = stamp.withCells(
                new TileRect(cell.x() - across, cell.y() - down, 2 * across + 1, 2 * down + 1),
                part -> Cells.of(painted, inkAt(part, cell), part.chunkSize(), Progress.IGNORED));
        return Preview.of(painted.isEmpty() ? Preview.Effect.REFUSED : Preview.Effect.PAINT, tip, dab);
    }

    /** One touch of the brush. */
    public void dab(Transaction edit, TilePoint cell, Progress progress) {
        paint(edit, tipAt(cell), part -> inkAt(part, cell), progress);
    }

    /** A stamp of several cells is set down side by side along the line, and never over itself. */
    void line(Transaction edit, TilePoint from, TilePoint to, Progress progress) {
        List<TilePoint> cells = new ArrayList<>(new CellSpace(grid).way(from, to, isBlock() ? 1 : stride()));
        cells.add(0, from);
        if (!isBlock()) {
            trace(edit, cells, progress);
            return;
        }
        Region last = Region.EMPTY;
        for (int i = 0; i < cells.size(); i++) {
            Region tip = tipAt(cells.get(i));
            Progress share = Shares.of(progress, i, cells.size());
            share.report(0);
            if (tip.intersection(last).isEmpty()) {
                dab(edit, cells.get(i), share);
                last = tip;
            }
        }
    }

    /** Runs the brush along the rim of a figure. */
    void outline(Transaction edit, Region figure, Progress progress) {
        trace(edit, Figures.rimOf(grid, figure, progress), progress);
    }

    /** Repeats the stamp from the map's origin, so that fills which meet agree. */
    void fill(Transaction edit, Region where, Progress progress) {
        fill(edit, where, ORIGIN, progress);
    }

    /** Repeats the stamp from {@code corner}. */
    void fill(Transaction edit, Region where, TilePoint corner, Progress progress) {
        paint(edit, where, part -> patternOf(part, corner), progress);
    }

    private void trace(Transaction edit, List<TilePoint> cells, Progress progress) {
        fill(edit, brush.along(grid, cells, progress.between(0, 0.5)), progress.between(0.5, 1));
    }

    /** Whether the stamp has a shape of its own, which counts in place of the brush's. */
    private boolean isBlock() {
        return material.isEmpty() && picks == null && stamp.area().cellCount() > 1;
    }

    private Region tipAt(TilePoint cell) {
        if (!isBlock()) {
            return brush.at(grid, cell);
        }
        Shift shift = shiftTo(cell);
        return shift.isRigid()
                ? Region.of(stamp.centredOn(cell))
                : Region.of(stamp.area()).moved(shift);
    }

    private Ink inkAt(CellGrid part, TilePoint cell) {
        return isBlock() ? Ink.from(part, shiftTo(cell)) : patternOf(part, ORIGIN);
    }

    private Shift shiftTo(TilePoint cell) {
        return Shift.between(grid, stamp.centre(), cell);
    }

    private Ink patternOf(CellGrid part, TilePoint corner) {
        if (picks != null) {
            return picks.inkOf(part);
        }
        TileRect area = stamp.area();
        Ink pattern = (x, y) -> part.get(
                area.x() + Math.floorMod(x - corner.x(), area.width()),
                area.y() + Math.floorMod(y - corner.y(), area.height()));
        if (stamp.isHuge()) {
            return pattern;
        }
        long[] block = new long[(int) area.cellCount()];
        Arrays.setAll(block, i -> pattern.at(i % area.width(), i / area.width()));
        return Ink.repeating(area.width(), block);
    }

    private void paint(Transaction edit, Region where, Function<CellGrid, Ink> inks, Progress progress) {
        Region allowed = selection.limit(where).within(edit.preview().grid().area());
        if (material.isPresent()) {
            targets.current(edit)
                    .ifPresent(layer -> material.orElseThrow().fill(edit, layer, allowed, selection, seed, progress));
        } else if (!allowed.isEmpty()) {
            Map<Integer, CellGrid> parts = targets.prepare(edit, stamp);
            Shares.forEach(
                    List.copyOf(parts.entrySet()),
                    progress,
                    (part, share) -> edit.paint(part.getKey(), allowed, inks.apply(part.getValue()), share));
        }
    }
}
