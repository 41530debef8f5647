package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.internal.Flood;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;

/** Random sequences of every operation, with undo, redo and replay, held against plain arrays. */
class RandomEditsTest {
    private static final int ROUNDS = 120;

    private final ManualOwner owner = new ManualOwner();
    private final ManualExecutor indexer = new ManualExecutor();
    private final Deque<List<PlainLayer>> done = new ArrayDeque<>();
    private final Deque<List<PlainLayer>> undone = new ArrayDeque<>();
    private Random random;
    private TileRect field;
    private Accelerator accelerator;
    private List<PlainLayer> plain;

    static Stream<Arguments> everyChunkSizeFiniteAndNot() {
        return Stream.of(8, 16, 32, 64).flatMap(size -> Stream.of(Arguments.of(size, false), Arguments.of(size, true)));
    }

    @ParameterizedTest
    @MethodSource("everyChunkSizeFiniteAndNot")
    void theMapItsIndexesAndAReplayedCopyMatchPlainArrays(int chunkSize, boolean infinite) {
        random = new Random(chunkSize + (infinite ? 1 : 0));
        field = infinite ? new TileRect(-70, -67, 141, 80) : new TileRect(0, 0, 141, 80);
        TileMap blank = infinite ? Maps.infinite(16) : Maps.blank(141, 80);
        Settings settings = Settings.DEFAULT.withChunkSize(chunkSize).withChunksPerDrain(3);
        accelerator = new Accelerators(indexer).create(blank, owner, settings);
        Accelerator copy = new Accelerators(indexer)
                .create(blank, owner, settings.withChunkSize(chunkSize == 64 ? 8 : 2 * chunkSize));
        accelerator.onChange(change -> copy.replay("Replay", change.toBytes()));
        plain = Stream.generate(() -> new PlainLayer(field, new long[(int) field.cellCount()]))
                .limit(2)
                .toList();

        for (int round = 0; round < ROUNDS; round++) {
            TileMap before = accelerator.map();
            List<PlainLayer> plainBefore = plain;
            playOneStep();
            assertHolds(plain, accelerator.map());
            assertHolds(plain, copy.map());
            assertEquals(accelerator.map().layer(1).info(), copy.map().layer(1).info());
            assertTouched(plainBefore, new Change(before, accelerator.map()), chunkSize);
            IntStream.range(0, random.nextInt(3)).forEach(i -> indexer.runOne());
            if (round % 4 == 0) {
                assertIndexed(1 + random.nextInt(2), chunkSize);
            }
        }
        assertTrue(done.size() > ROUNDS / 5, "most steps should have changed something");
        while (!done.isEmpty()) {
            accelerator.history().undo();
            assertHolds(done.pop(), accelerator.map());
        }
        assertEquals(Optional.empty(), accelerator.history().undoName());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void floodsCrossLargeUniformAreasAndStopAtWalls(int ground) {
        random = new Random(ground);
        field = new TileRect(0, 0, 330, 270);
        accelerator = new Accelerators(indexer).create(Maps.blank(330, 270), owner, Settings.DEFAULT.withChunkSize(8));
        for (int round = 0; round < 8; round++) {
            PlainLayer layer = new PlainLayer(field, new long[(int) field.cellCount()]);
            Transaction edit = accelerator.begin("Flood");
            TileRect area = randomArea();
            List<TileRect> parts = List.of(
                    field, new TileRect(area.x(), 0, 1, area.bottom()), new TileRect(0, area.y(), area.right(), 1));
            for (TileRect part : parts) {
                long cell = part.equals(field) ? ground * Maps.tile(0) : Maps.tile(1);
                edit.fill(1, part, cell);
                layer.write(part, i -> cell);
            }
            TilePoint start = new TilePoint(random.nextInt(330), random.nextInt(270));

            edit.floodFill(1, start.x(), start.y(), Maps.tile(2));
            layer.flood(start, field, 1, new long[] {Maps.tile(2)});

            assertArrayEquals(layer.cells(), Maps.cells(edit.preview(), 1, field));
        }
    }

    private void playOneStep() {
        int kind = random.nextInt(10);
        if (kind < 3) {
            Deque<List<PlainLayer>> from = kind < 2 ? done : undone;
            (kind < 2 ? (Runnable) accelerator.history()::undo : (Runnable) accelerator.history()::redo).run();
            if (!from.isEmpty()) {
                (kind < 2 ? undone : done).push(plain);
                plain = from.pop();
            }
            return;
        }
        List<PlainLayer> edited = plain.stream().map(PlainLayer::copy).toList();
        if (kind < 5) {
            queueEdits(edited);
            accelerator.flush();
        } else if (kind < 6) {
            accelerator.history().beginGroup("Group");
            transaction(edited).commit();
            queueEdits(edited);
            accelerator.history().endGroup();
        } else if (kind < 7) {
            transaction(edited).drop();
            return;
        } else {
            transaction(edited).commit();
        }
        if (!IntStream.range(0, 2)
                .allMatch(i -> Arrays.equals(plain.get(i).cells(), edited.get(i).cells()))) {
            done.push(plain);
            undone.clear();
            plain = edited;
        }
    }

    private void queueEdits(List<PlainLayer> layers) {
        TileRect area = randomArea();
        for (int i = random.nextInt(400); i > 0; i--) {
            int layer = random.nextInt(2);
            int x = area.x() + random.nextInt(area.width());
            int y = area.y() + random.nextInt(area.height());
            long cell = randomCell();
            long expected = randomCell();
            switch (random.nextInt(3)) {
                case 0 -> accelerator.set(layer + 1, x, y, cell);
                case 1 -> {
                    cell = Cell.EMPTY;
                    accelerator.clear(layer + 1, x, y);
                }
                default -> {
                    accelerator.replace(layer + 1, x, y, expected, cell);
                    cell = layers.get(layer).get(x, y) == expected
                            ? cell
                            : layers.get(layer).get(x, y);
                }
            }
            layers.get(layer).set(x, y, cell);
            if (random.nextInt(40) == 0) {
                owner.tasks.runOne();
            }
        }
    }

    private Transaction transaction(List<PlainLayer> layers) {
        Transaction edit = accelerator.begin("Random");
        for (int i = 1 + random.nextInt(4); i > 0; i--) {
            int id = 1 + random.nextInt(2);
            addOperation(edit, id, layers.get(id - 1));
        }
        assertHolds(layers, edit.preview());
        return edit;
    }

    private void addOperation(Transaction edit, int id, PlainLayer layer) {
        TileRect area = randomArea();
        long cell = randomCell();
        switch (random.nextInt(8)) {
            case 0 -> {
                edit.set(id, area.x(), area.y(), cell);
                layer.set(area.x(), area.y(), cell);
            }
            case 1 -> {
                // Two kinds make mazes for floods; a thousand overflow the palettes of large chunks.
                int kinds = random.nextInt(3) == 0 ? Maps.TILES : 2;
                long[] block = random.ints(area.cellCount(), 0, kinds)
                        .mapToLong(Maps::tile)
                        .toArray();
                edit.write(id, area, block);
                layer.write(area, i -> block[i]);
            }
            case 2 -> {
                // With a cell that is sure to change, so that the step counts in the plain history too.
                long other = layer.get(area.x(), area.y()) == Maps.tile(0) ? Maps.tile(1) : Maps.tile(0);
                edit.setVisible(id, random.nextBoolean()).set(id, area.x(), area.y(), other);
                layer.set(area.x(), area.y(), other);
            }
            case 3, 5 -> {
                edit.fill(id, area, cell);
                layer.write(area, i -> cell);
            }
            case 4 -> {
                long from = Maps.tile(random.nextInt(3)) | Cell.FLIP_VERTICAL;
                edit.replaceTile(id, from, cell);
                layer.replaceTile(from, cell);
            }
            default -> {
                int width = 1 + random.nextInt(3);
                long[] pattern = LongStream.generate(this::randomCell)
                        .limit(width == 1 ? 1 : 3L * width)
                        .toArray();
                if (width == 1) {
                    edit.floodFill(id, area.x(), area.y(), pattern[0]);
                } else {
                    Region flooded = Flood.from(
                                    edit.preview().grid(),
                                    edit.preview().tileLayer(id),
                                    area.x(),
                                    area.y(),
                                    Progress.IGNORED)
                            .region();
                    edit.paint(id, flooded, Ink.repeating(width, pattern), Progress.IGNORED);
                }
                TileRect limits = accelerator.map().grid().infinite()
                        ? layer.bounds().union(new TileRect(area.x(), area.y(), 1, 1))
                        : field;
                layer.flood(new TilePoint(area.x(), area.y()), limits, width, pattern);
            }
        }
    }

    private long randomCell() {
        int id = random.nextInt(4);
        return id == 3 ? Cell.EMPTY : Maps.tile(id) | (random.nextInt(6) == 0 ? Cell.FLIP_HORIZONTAL : 0);
    }

    private TileRect randomArea() {
        IntSupplier x = () -> random.nextInt(field.x() - 30, field.right() + 30);
        IntSupplier y = () -> random.nextInt(field.y() - 30, field.bottom() + 30);
        TileRect area = TileRect.spanning(x.getAsInt(), y.getAsInt(), x.getAsInt(), y.getAsInt())
                .intersection(field);
        return area.isEmpty() ? field : area;
    }

    private void assertHolds(List<PlainLayer> layers, TileMap map) {
        for (int id = 1; id <= 2; id++) {
            long[] expected = layers.get(id - 1).cells();
            assertArrayEquals(expected, Maps.cells(map, id, field));
            assertEquals(
                    Arrays.stream(expected).filter(cell -> cell != Cell.EMPTY).count(),
                    map.tileLayer(id).cells().filledCount());
        }
    }

    private void assertTouched(List<PlainLayer> before, Change change, int side) {
        Set<Change.TouchedChunk> expected = new HashSet<>();
        for (int id = 1; id <= 2; id++) {
            long[] old = before.get(id - 1).cells();
            long[] now = plain.get(id - 1).cells();
            PlainLayer difference = new PlainLayer(
                    field,
                    IntStream.range(0, old.length)
                            .mapToLong(i -> old[i] ^ now[i])
                            .toArray());
            for (TileRect chunk : difference.chunksAround(difference.where(bits -> bits != 0), side)) {
                expected.add(new Change.TouchedChunk(id, chunk));
            }
        }
        assertEquals(expected, Set.copyOf(change.touchedChunks()));
    }

    private void assertIndexed(int id, int side) {
        PlainLayer layer = plain.get(id - 1);
        TileIndex index = accelerator.index();
        Set<TilePoint> filled = layer.where(cell -> cell != Cell.EMPTY);
        assertEquals(filled.size(), index.occupiedCells(id));
        assertEquals(layer.bounds(), index.bounds(id));
        assertEquals(layer.chunksAround(filled, side), Set.copyOf(index.occupiedChunks(id)));
        long tile = Maps.tile(random.nextInt(4));
        Set<TilePoint> expected = layer.where(cell -> Cell.withoutFlags(cell) == tile);
        List<TilePoint> found = index.find(id, tile | Cell.FLIP_DIAGONAL);
        assertEquals(expected, new HashSet<>(found));
        assertEquals(expected.size(), found.size());
    }
}
