package org.tilewright.tools.internal.stamps;

import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.CellSpace;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;

/** Mirrors or turns a stamp as it looks on the screen: its cells change places, and each tile its flags. */
public enum StampTurn {
    FLIP_HORIZONTALLY("Flip Horizontally"),
    FLIP_VERTICALLY("Flip Vertically"),
    /** By 90°, or by 60° on a hexagonal map. */
    RIGHT("Turn Right"),
    LEFT("Turn Left");

    private static final int HALF_TURN = 3;
    private static final int FULL_TURN = 6;

    private final String title;

    StampTurn(String title) {
        this.title = title;
    }

    public void applyTo(EditSession session) {
        Plan.Work work =
                new StampWork((map, progress) -> of(session.stamp(), map.grid(), progress), session::selectStamp);
        session.proposals()
                .submit(
                        new Plan(title, Plan.Showing.RESULT, work),
                        !session.stamp().isHuge() && !session.proposals().isBusy());
    }

    /** The result is cut down to the box around its tiles. */
    public Stamp of(Stamp stamp, Grid grid, Progress progress) {
        if (stamp.isBlank()) {
            return stamp;
        }
        CellSpace space = new CellSpace(grid);
        CellSpace.Place pivot = space.placeOf(stamp.centre().x(), stamp.centre().y());
        TileRect area = stamp.area();
        Region reached = Region.of(boxAfter(area, grid, space, pivot));
        StampTurn back = this == RIGHT ? LEFT : this == LEFT ? RIGHT : this;
        Stamp turned = stamp.withCells(
                area,
                cells -> Cells.of(
                        reached,
                        (x, y) -> {
                            TilePoint from = back.move(grid, space, pivot, x, y);
                            long cell = area.contains(from.x(), from.y()) ? cells.get(from.x(), from.y()) : Cell.EMPTY;
                            return cell == Cell.EMPTY
                                    ? cell
                                    : Cell.withoutFlags(cell) | (space.hasHexagons() ? hexFlags(cell) : flags(cell));
                        },
                        cells.chunkSize(),
                        progress));
        return turned.withCells(
                turned.parts().stream().map(part -> part.cells().filledBounds()).reduce(TileRect.NONE, TileRect::union),
                cells -> cells);
    }

    /** The corners are taken from further out, since staggered lines end unevenly. */
    private TileRect boxAfter(TileRect area, Grid grid, CellSpace space, CellSpace.Place pivot) {
        TileRect box = TileRect.NONE;
        for (int corner = 0; corner < 4; corner++) {
            TilePoint moved = move(
                    grid,
                    space,
                    pivot,
                    corner % 2 == 0 ? area.x() - 2 : area.right() + 1,
                    corner < 2 ? area.y() - 2 : area.bottom() + 1);
            box = box.union(new TileRect(moved.x(), moved.y(), 1, 1));
        }
        return box;
    }

    private TilePoint move(Grid grid, CellSpace space, CellSpace.Place pivot, int x, int y) {
        CellSpace.Place at = space.placeOf(x, y);
        CellSpace.Place step = step(grid, at.u() - pivot.u(), at.v() - pivot.v());
        return space.cellOf(pivot.u() + step.u(), pivot.v() + step.v());
    }

    private CellSpace.Place step(Grid grid, int u, int v) {
        boolean hexagons = grid.orientation() == Orientation.HEXAGONAL;
        return switch (this) {
            case RIGHT -> new CellSpace.Place(-v, hexagons ? u + v : u);
            case LEFT -> new CellSpace.Place(hexagons ? u + v : v, -u);
            case FLIP_HORIZONTALLY -> mirrored(grid, u, v);
            case FLIP_VERTICALLY -> mirrored(grid, -u, -v);
        };
    }

    private static CellSpace.Place mirrored(Grid grid, int u, int v) {
        return switch (grid.orientation()) {
            case ISOMETRIC, STAGGERED -> new CellSpace.Place(v, u);
            case HEXAGONAL ->
                grid.stagger().columns() ? new CellSpace.Place(-u, u + v) : new CellSpace.Place(-u - v, v);
            default -> new CellSpace.Place(-u, v);
        };
    }

    /** A tile's diagonal flip comes first, then the other two. */
    private long flags(long cell) {
        boolean across = (cell & Cell.FLIP_HORIZONTAL) != 0;
        boolean down = (cell & Cell.FLIP_VERTICAL) != 0;
        long turned = (cell ^ Cell.FLIP_DIAGONAL) & (Cell.FLIP_DIAGONAL | Cell.TURN_120);
        return switch (this) {
            case FLIP_HORIZONTALLY -> (cell & Cell.FLAGS) ^ Cell.FLIP_HORIZONTAL;
            case FLIP_VERTICALLY -> (cell & Cell.FLAGS) ^ Cell.FLIP_VERTICAL;
            case RIGHT -> turned | flips(!down, across);
            case LEFT -> turned | flips(down, !across);
        };
    }

    /** A hexagon is perhaps mirrored, then turned by sixths. Both flips together are a half turn. */
    private long hexFlags(long cell) {
        boolean down = (cell & Cell.FLIP_VERTICAL) != 0;
        boolean mirrored = ((cell & Cell.FLIP_HORIZONTAL) != 0) != down;
        int sixths = ((cell & Cell.FLIP_DIAGONAL) == 0 ? 0 : 1)
                + ((cell & Cell.TURN_120) == 0 ? 0 : 2)
                + (down ? HALF_TURN : 0);
        int after = Math.floorMod(
                switch (this) {
                    case RIGHT -> sixths + 1;
                    case LEFT -> sixths - 1;
                    case FLIP_HORIZONTALLY -> -sixths;
                    case FLIP_VERTICALLY -> HALF_TURN - sixths;
                },
                FULL_TURN);
        boolean mirroredAfter = mirrored == (this == RIGHT || this == LEFT);
        return flips(mirroredAfter != (after >= HALF_TURN), after >= HALF_TURN)
                | (after % HALF_TURN == 1 ? Cell.FLIP_DIAGONAL : 0)
                | (after % HALF_TURN == 2 ? Cell.TURN_120 : 0);
    }

    private static long flips(boolean across, boolean down) {
        return (across ? Cell.FLIP_HORIZONTAL : 0) | (down ? Cell.FLIP_VERTICAL : 0);
    }
}
