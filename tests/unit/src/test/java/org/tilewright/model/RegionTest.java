package org.tilewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionTest {
    private static final TileRect FIELD = new TileRect(-140, -140, 300, 300);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void regionsAgreeWithPlainSets(long seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(
                Orientation.HEXAGONAL,
                RenderOrder.RIGHT_DOWN,
                1,
                1,
                true,
                8,
                8,
                new Grid.Stagger(seed % 2 == 0, seed % 4 < 2, 4),
                0,
                0);
        Region region = Region.EMPTY;
        Set<TilePoint> expected = new HashSet<>();
        for (int step = 0; step < 16; step++) {
            TileRect area = new TileRect(
                    random.nextInt(-100, 0), random.nextInt(-100, 0), random.nextInt(140), random.nextInt(140));
            Set<TilePoint> cells = cellsOf(Region.of(area));
            assertEquals(area.cellCount(), cells.size());
            if (step % 8 == 7) {
                region = region.within(area);
                expected.retainAll(cells);
            } else if (step % 3 == 2) {
                region = region.minus(Region.of(area));
                expected.removeAll(cells);
            } else {
                region = region.union(Region.of(area));
                expected.addAll(cells);
            }
            Shift shift = Shift.between(
                    grid, new TilePoint(step, step), new TilePoint(random.nextInt(20), random.nextInt(20)));

            assertEquals(expected, cellsOf(region));
            assertEquals(expected.size(), region.cellCount());
            TileRect window = new TileRect(area.x() + 9, area.y() + 70, area.height(), area.width());
            assertEquals(
                    expected.stream()
                            .filter(cell -> window.contains(cell.x(), cell.y()))
                            .count(),
                    region.bits().cellCountIn(window));
            assertEquals(
                    expected.stream()
                            .map(cell -> new TileRect(cell.x(), cell.y(), 1, 1))
                            .reduce(TileRect.NONE, TileRect::union),
                    region.bounds());
            assertEquals(
                    expected.stream()
                            .map(cell -> new TilePoint(shift.x(cell.x(), cell.y()), shift.y(cell.x(), cell.y())))
                            .collect(Collectors.toSet()),
                    cellsOf(region.moved(shift)));
            assertEquals(region, region.moved(shift).moved(shift.reversed()));
        }
    }

    private static Set<TilePoint> cellsOf(Region region) {
        return IntStream.range(0, (int) FIELD.cellCount())
                .mapToObj(i -> new TilePoint(FIELD.x() + i % FIELD.width(), FIELD.y() + i / FIELD.width()))
                .filter(cell -> region.contains(cell.x(), cell.y()))
                .collect(Collectors.toSet());
    }
}
