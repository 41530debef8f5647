package org.tilewright.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.internal.ChunkPacker;

class CellGridTest {
    private static final TileRect FIELD = new TileRect(-70, -70, 140, 140);

    @ParameterizedTest
    @ValueSource(ints = {8, 16, 32, 64})
    void randomWritesMatchAPlainArrayAndLeaveOlderVersionsAlone(int chunkSize) {
        Random random = new Random(chunkSize);
        long[] expected = new long[(int) FIELD.cellCount()];
        CellGridBuilder builder = CellGrid.empty(chunkSize).toBuilder();
        Map<long[], CellGrid> versions = new IdentityHashMap<>();
        for (int round = 0; round < 60; round++) {
            TileRect area = TileRect.spanning(
                    random.nextInt(-70, 70), random.nextInt(-70, 70), random.nextInt(-70, 70), random.nextInt(-70, 70));
            long[] block = random.longs(area.cellCount(), 0, List.of(1, 3, 5000).get(round % 3))
                    .toArray();
            builder.write(area, block);
            for (int i = 0; i < block.length; i++) {
                expected[(area.y() + 70 + i / area.width()) * 140 + area.x() + 70 + i % area.width()] = block[i];
            }
            versions.put(expected.clone(), builder.build());
        }
        versions.forEach((cells, grid) -> {
            long[] read = new long[cells.length];
            grid.read(FIELD, read);
            assertArrayEquals(cells, read);
            assertEquals(cells[69 * 140 + 69], grid.get(-1, -1));
            assertEquals(Arrays.stream(cells).filter(cell -> cell != 0).count(), grid.filledCount());
            assertEquals(
                    CellGrid.empty(chunkSize).toBuilder().write(FIELD, cells).build(), grid);
        });
    }

    @Test
    void aChangeSharesEveryChunkThatItDidNotTouch() {
        CellGrid before = CellGrid.empty(16).toBuilder()
                .write(FIELD, new Random(1).longs(FIELD.cellCount(), 1, 9).toArray())
                .build();
        CellGrid after = before.toBuilder()
                .write(new TileRect(-1, 16, 1, 1), new long[] {99})
                .build();

        List<TilePoint> different = new ArrayList<>();
        after.forEachDifference(before, TileRect.EVERYWHERE, (x, y, chunk) -> different.add(new TilePoint(x, y)));
        assertEquals(List.of(new TilePoint(-1, 1)), different);
        assertSame(before.chunk(0, 1), after.chunk(0, 1));
        assertTrue(after.matches(before, new TileRect(-16, 16, 15, 16)));
        assertFalse(after.matches(before, new TileRect(-16, 16, 16, 1)));
    }

    @Test
    void theCornersOfThePlaneHoldCellsAndClearingThemLeavesNothing() {
        CellGridBuilder builder = CellGrid.empty(8).toBuilder();
        List<TileRect> corners = List.of(
                new TileRect(-TileRect.REACH, -TileRect.REACH, 1, 1),
                new TileRect(TileRect.REACH - 1, TileRect.REACH - 1, 1, 1));
        corners.forEach(corner -> builder.write(corner, new long[] {7}));
        assertEquals(TileRect.EVERYWHERE, builder.build().bounds());
        assertEquals(Cell.EMPTY, builder.build().get(TileRect.REACH, TileRect.REACH));

        corners.forEach(corner -> builder.write(corner, new long[] {Cell.EMPTY}));
        assertEquals(CellGrid.empty(8), builder.build());
    }

    @Test
    void changingOneCellGivesTheSameChunkAsPackingAnew() {
        Random random = new Random(1);
        ChunkPacker packer = new ChunkPacker(16);
        for (int kinds : new int[] {2, 5, 400}) {
            long[] cells = new long[256];
            cells[7] = 1;
            for (int i = 0; i < 2000; i++) {
                Chunk before = packer.pack(cells, 0, 16);
                int index = random.nextInt(kinds == 2 ? 8 : 256);
                cells[index] = random.nextInt(kinds);
                if (before.hasRoomInPalette()) {
                    assertEquals(packer.pack(cells, 0, 16), before.with(index, cells[index]));
                }
            }
        }
    }
}
