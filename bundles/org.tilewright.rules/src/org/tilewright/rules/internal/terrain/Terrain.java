package org.tilewright.rules.internal.terrain;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.Selection;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.painting.Material;

/**
 * One terrain of a map, to paint with.
 *
 * @param set a place among the tileset's terrain sets
 * @param colour counted from 1, or 0 to take the set's terrains away
 */
public record Terrain(int slot, int set, int colour) implements Material {
    /** A stroke asks for the same tiles again and again. */
    private static final AtomicReference<Optional<TerrainTiles>> LAST = new AtomicReference<>(Optional.empty());

    /** Those that one set offers. Taking terrain away needs tiles that lead to bare ground. */
    public static List<Terrain> allIn(TilesetSlot tileset, int set) {
        WangSet terrains = tileset.tileset().wangSets().get(set);
        boolean fadesOut = terrains.tiles().values().stream()
                .map(WangLabel::of)
                .anyMatch(label -> label != 0
                        && IntStream.of(WangLabel.positionsOf(terrains.kind()))
                                .anyMatch(position -> WangLabel.at(label, position) == 0));
        return IntStream.concat(
                        IntStream.rangeClosed(1, terrains.colours().size()),
                        fadesOut ? IntStream.of(0) : IntStream.empty())
                .mapToObj(colour -> new Terrain(tileset.slot(), set, colour))
                .toList();
    }

    @Override
    public String toolId() {
        return TerrainBrush.ID;
    }

    /** Empty if the map no longer has it. */
    public Optional<WangSet> setIn(TileMap map) {
        return Optional.ofNullable(map.tileset(slot))
                .flatMap(tileset -> tileset.wangSets().stream().skip(set).findFirst())
                .filter(found -> colour <= found.colours().size());
    }

    public String nameIn(WangSet terrains) {
        return colour == 0 ? "No terrain" : terrains.colours().get(colour - 1).name();
    }

    @Override
    public void fill(Transaction edit, int layerId, Region where, Selection selection, long seed, Progress progress) {
        paint(edit, layerId, new Dab(where, List.of()), selection, seed, progress);
    }

    @Override
    public LongPredicate alike(TileMap map, long tile) {
        TerrainTiles tiles = tilesIn(map);
        long label = Cell.slot(tile) == slot ? tiles.labelOf(tile) : 0;
        return cell -> cell == tile || (label != 0 && Cell.slot(cell) == slot && tiles.labelOf(cell) == label);
    }

    /** Cells that have the right label already keep their tiles. Where no tile fits, the cell stays and is remarked on. */
    void paint(Transaction edit, int layerId, Dab dab, Selection selection, long seed, Progress progress) {
        TileMap map = edit.preview();
        TerrainTiles tiles = tilesIn(map);
        TileLayer layer = map.tileLayer(layerId);
        Points points = new Points(map.grid());
        Dice dice = new Dice(0).with(seed);
        Region filled = dab.cells().within(layer.area());
        long solid = tiles.solid(colour);
        if (!filled.isEmpty() && colour != 0 && !tiles.labels().contains(solid)) {
            edit.remark(new Remark("No tile is all " + nameIn(tiles.set) + ".", selection.limit(filled)));
            return;
        }
        Function<Boolean, Solver> solving = bending -> {
            Solver solver = new Solver(tiles, this, points, layer, filled, dice);
            dab.points().forEach(solver::paint);
            Regions.forEachCell(
                    Regions.blocksOf(points.around(filled).within(layer.area())),
                    progress.between(0, 0.2),
                    (x, y) -> IntStream.of(tiles.positions)
                            .mapToObj(position -> points.pointOf(new TilePoint(x, y), position))
                            .filter(point -> points.touching(point).stream()
                                    .anyMatch(touch -> filled.contains(
                                            touch.cell().x(), touch.cell().y())))
                            .forEach(solver::paint));
            solver.solve(bending, progress.between(0.2, 0.4));
            return solver;
        };
        // Making up for a missing pattern is worth it only if all fits then.
        Solver bent = solving.apply(true);
        Solver solver = bent.missed.bounds().isEmpty() ? bent : solving.apply(false);

        Region inner = selection.limit(filled);
        Region having = Cells.where(
                Cells.within(inner, layer.cells(), Progress.IGNORED),
                cell -> Cell.slot(cell) == slot
                        && (colour == 0 ? tiles.labelOf(cell) != 0 : tiles.labelOf(cell) == solid),
                progress.between(0.4, 0.6));
        if (colour == 0) {
            edit.erase(layerId, having, progress.between(0.6, 1));
        } else {
            edit.paint(layerId, inner.minus(having), tiles.inkOf(solid, slot, dice), progress.between(0.6, 1));
        }
        solver.solved.forEach((cell, label) -> {
            if (label != solver.labelAt(cell)
                    && (selection.cells().isEmpty() || selection.cells().contains(cell.x(), cell.y()))) {
                edit.set(
                        layerId,
                        cell.x(),
                        cell.y(),
                        tiles.inkOf(label, slot, dice).at(cell.x(), cell.y()));
            }
        });
        Region missed = selection.limit(Region.of(solver.missed));
        if (!missed.isEmpty()) {
            edit.remark(new Remark("No tile of " + tiles.set.name() + " fits the marked cells.", missed));
        }
    }

    TerrainTiles tilesIn(TileMap map) {
        WangSet terrains =
                setIn(map).orElseThrow(() -> new IllegalArgumentException("The map no longer has that terrain"));
        Tileset tileset = Objects.requireNonNull(map.tileset(slot));
        boolean diamond = Points.hasDiamonds(map.grid());
        return LAST.updateAndGet(last -> last.filter(known ->
                                known.tileset.equals(tileset) && known.set.equals(terrains) && known.diamond == diamond)
                        .or(() -> Optional.of(new TerrainTiles(tileset, terrains, diamond))))
                .orElseThrow();
    }

    /** Whole cells, and single sides or corners as {@link Points} counts them. */
    record Dab(Region cells, List<TilePoint> points) {}
}
