package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;

class HistoryTest {
    private final ManualOwner owner = new ManualOwner();
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"0,1", "250000,2", "100000000,10"})
    void pastTheBudgetTheOldestStepsGoButNeverTheLatest(long budget, int kept) {
        Accelerator accelerator = create(Settings.DEFAULT.withHistoryBytes(budget));
        List<TileMap> versions = new ArrayList<>();
        for (int step = 0; step < 10; step++) {
            versions.add(0, accelerator.map());
            scribble(accelerator, "Step " + step);
        }

        for (TileMap version : versions.subList(0, kept)) {
            accelerator.history().undo();
            assertSame(version, accelerator.map());
        }

        assertEquals(Optional.empty(), accelerator.history().undoName());
    }

    @Test
    void aGroupWeighsOnlyItsFirstAndLastVersionAndDiscardedRedoStepsWeighNothing() {
        Accelerator accelerator = create(Settings.DEFAULT.withHistoryBytes(250_000));
        scribble(accelerator, "First");
        for (int i = 0; i < 5; i++) {
            scribble(accelerator, "Regretted");
            accelerator.history().undo();
        }
        accelerator.history().beginGroup("Outer");
        accelerator.history().beginGroup("Inner");
        IntStream.range(0, 5).forEach(i -> scribble(accelerator, "Part"));
        accelerator.history().endGroup();
        scribble(accelerator, "Part");
        accelerator.history().endGroup();

        assertEquals(Optional.of("Outer"), accelerator.history().undoName());
        accelerator.history().undo();
        assertEquals(Optional.of("First"), accelerator.history().undoName());
        assertThrows(IllegalStateException.class, accelerator.history()::endGroup);
    }

    @Test
    void queuedEditsAreOneStepUntilAFlushHoweverManyDrainsTheyTake() {
        Accelerator accelerator = create(Settings.DEFAULT.withChunksPerDrain(1));
        TileMap blank = accelerator.map();
        IntStream.range(0, 200).forEach(i -> accelerator.set(Maps.GROUND, i, i, Maps.tile(1)));

        assertEquals(13, owner.tasks.runAll());
        accelerator.history().undo();

        assertSame(blank, accelerator.map());
    }

    @Test
    void goingFarPastEitherEndStopsThere() {
        Accelerator accelerator = create(Settings.DEFAULT);
        scribble(accelerator, "Only");
        accelerator.history().goTo(Integer.MIN_VALUE);
        assertEquals(0, accelerator.history().position());
        accelerator.history().goTo(Integer.MAX_VALUE);
        assertEquals(1, accelerator.history().position());
    }

    @Test
    void chunksThatAFillSharesAreWeighedOnce() {
        Accelerator accelerator =
                new Accelerators().create(Maps.blank(2048, 2048), owner, Settings.DEFAULT.withHistoryBytes(400_000));
        TileMap blank = accelerator.map();
        long[] gapped = {Maps.tile(1), Cell.EMPTY, Maps.tile(2)};
        accelerator
                .begin("Pattern")
                .paint(Maps.GROUND, Region.of(blank.grid().area()), Ink.repeating(3, gapped), Progress.IGNORED)
                .commit();
        accelerator.begin("Plain").floodFill(Maps.PROPS, 0, 0, Maps.tile(1)).commit();
        accelerator
                .begin("Replace")
                .replaceTile(Maps.PROPS, Maps.tile(1), Maps.tile(2))
                .commit();
        CellGrid replaced = accelerator.map().tileLayer(Maps.PROPS).cells();
        assertSame(replaced.chunk(0, 0), replaced.chunk(99, 99));

        IntStream.range(0, 3).forEach(i -> accelerator.history().undo());

        assertSame(blank, accelerator.map());
    }

    private Accelerator create(Settings settings) {
        return new Accelerators().create(Maps.blank(256, 256), owner, settings);
    }

    /** Replaces 256 chunks of about 380 bytes each. */
    private void scribble(Accelerator accelerator, String name) {
        long[] cells = random.ints(256 * 256, 0, 8).mapToLong(Maps::tile).toArray();
        accelerator
                .begin(name)
                .write(Maps.GROUND, new TileRect(0, 0, 256, 256), cells)
                .commit();
    }
}
