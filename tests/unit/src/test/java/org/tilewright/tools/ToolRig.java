package org.tilewright.tools;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Owner;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.Region;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.tools.internal.painting.Brush;

/** A session with the built-in tools, driven by cell. It judges shapes by where their cells are drawn. */
final class ToolRig {
    static final int SIDE = 40;
    static final Grid SQUARES = Grid.orthogonal(SIDE, SIDE, 8, 8);
    static final String GRIDS = "org.tilewright.tools.ToolRig#grids";

    final Product product = new Product();
    final List<String> failures = new ArrayList<>();
    final EditSession session;
    final TileMap first;

    private final ManualOwner owner = new ManualOwner();
    private final ManualExecutor workers = new ManualExecutor();

    ToolRig(Grid grid) {
        this(Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE));
    }

    ToolRig(TileMap map) {
        this(owner -> new Accelerators().create(map, owner));
    }

    ToolRig(Function<Owner, Accelerator> opener) {
        session = new EditSession(opener.apply(owner), product.tools, workers);
        first = session.map();
        session.proposals().onFailure(failures::add);
    }

    /** Every orientation and stagger, finite and infinite. Hexagons are nearly regular. */
    static Stream<Named<Grid>> grids() {
        return Arrays.stream(Orientation.values())
                .flatMap(orientation -> IntStream.range(0, 4)
                        .mapToObj(kind -> gridOf(orientation, kind / 2 == 1, kind % 2 == 1))
                        .filter(grid ->
                                grid.isStaggered() || grid.stagger().equals(new Grid.Stagger(false, false, 60))))
                .flatMap(grid -> Stream.of(grid, grid.withInfinite(true)))
                .map(grid -> Named.of(
                        grid.orientation() + " " + grid.stagger() + (grid.infinite() ? " infinite" : ""), grid));
    }

    static Grid gridOf(Orientation orientation, boolean columns, boolean even) {
        boolean hexagons = orientation == Orientation.HEXAGONAL;
        return new Grid(
                orientation,
                RenderOrder.RIGHT_DOWN,
                SIDE,
                SIDE,
                false,
                hexagons && !columns ? 104 : 120,
                hexagons && columns ? 104 : 120,
                new Grid.Stagger(columns, even, 60),
                0,
                0);
    }

    ToolRig tool(String key) {
        session.selectTool("org.tilewright." + key);
        return this;
    }

    ToolRig hold(Modifier... keys) {
        session.setKeys(Set.of(keys));
        return settle();
    }

    ToolRig moveTo(int x, int y) {
        session.movePointer(new TilePoint(x, y));
        return settle();
    }

    ToolRig click(int x, int y) {
        return drag(x, y, x, y);
    }

    ToolRig drag(int x1, int y1, int x2, int y2) {
        return drag(session::press, x1, y1, x2, y2);
    }

    ToolRig rightDrag(int x1, int y1, int x2, int y2) {
        return drag(session::pressToCapture, x1, y1, x2, y2);
    }

    ToolRig drag(Runnable press, int x1, int y1, int x2, int y2) {
        moveTo(x1, y1);
        press.run();
        moveTo(x2, y2);
        session.release();
        return settle();
    }

    ToolRig run(Consumer<EditSession> command) {
        command.accept(session);
        return settle();
    }

    ToolRig brush(UnaryOperator<Brush> change) {
        session.setBrush(change.apply(session.brush()));
        return this;
    }

    ToolRig fill(int layerId, TileRect area, int tileId) {
        return run(each -> each.edit("Set Up", edit -> edit.fill(layerId, area, Maps.tile(tileId))));
    }

    ToolRig select(TileRect area) {
        return run(each -> each.edit("Set Up", edit -> each.selection().set(edit, Region.of(area))));
    }

    ToolRig settle() {
        owner.settleWith(workers);
        return this;
    }

    History history() {
        return session.accelerator().history();
    }

    /** The tiles of the top layer. */
    Map<TilePoint, Long> tiles() {
        return tiles(session.map(), Maps.PROPS);
    }

    static Map<TilePoint, Long> tiles(TileMap map, int layerId) {
        CellGrid cells = map.tileLayer(layerId).cells();
        return cellsOf(cells.filledBounds()).stream()
                .filter(cell -> cells.get(cell.x(), cell.y()) != Cell.EMPTY)
                .collect(Collectors.toMap(cell -> cell, cell -> cells.get(cell.x(), cell.y())));
    }

    Set<TilePoint> selected() {
        Region region = session.selection().cells();
        return cellsOf(region.bounds()).stream()
                .filter(cell -> region.contains(cell.x(), cell.y()))
                .collect(Collectors.toSet());
    }

    static Set<TilePoint> cellsOf(TileRect area) {
        return IntStream.range(0, (int) area.cellCount())
                .mapToObj(i -> new TilePoint(area.x() + i % area.width(), area.y() + i / area.width()))
                .collect(Collectors.toSet());
    }

    /** The top layer's tiles by their pixels from a cell: equal for two shapes that look alike. */
    Map<PixelPoint, Long> lookFrom(int x, int y) {
        PixelPoint origin = centreOf(new TilePoint(x, y));
        return tiles().entrySet().stream()
                .collect(Collectors.toMap(
                        tile -> centreOf(tile.getKey()).plus(-origin.x(), -origin.y()), Map.Entry::getValue));
    }

    PixelPoint centreOf(TilePoint cell) {
        return PixelRect.around(outlineOf(cell)).centre();
    }

    /** The cells of {@code within} that can be reached from {@code start} through cells that share this many corners. */
    Set<TilePoint> joined(TilePoint start, Set<TilePoint> within, int corners) {
        Set<TilePoint> reached = new HashSet<>(Set.of(start));
        for (Deque<TilePoint> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            TilePoint cell = open.pop();
            Set<PixelPoint> own = Set.copyOf(outlineOf(cell));
            cellsOf(new TileRect(cell.x() - 2, cell.y() - 2, 5, 5)).stream()
                    .filter(next -> within.contains(next) && !reached.contains(next))
                    .filter(next -> outlineOf(next).stream()
                                    .distinct()
                                    .filter(own::contains)
                                    .count()
                            >= corners)
                    .forEach(next -> {
                        reached.add(next);
                        open.push(next);
                    });
        }
        return reached;
    }

    private List<PixelPoint> outlineOf(TilePoint cell) {
        return new Projection(first.grid(), 0, 0).outlineOf(new TileRect(cell.x(), cell.y(), 1, 1));
    }
}
