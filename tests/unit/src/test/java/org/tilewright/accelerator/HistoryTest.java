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
