package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;

class AcceleratorTest {
    private final TileMap blank = Maps.blank(100, 100);
    private final Accelerator accelerator = new Accelerators().create(blank, Owner.thisThread());
    private final List<Change> changes = new ArrayList<>();

    @BeforeEach
    void listen() {
        accelerator.onChange(changes::add);
    }

    @Test
    void queuedEditsAreOneChangeInTheOrderGiven() {
        accelerator.set(Maps.GROUND, 3, 4, Maps.tile(1));
        accelerator.set(Maps.GROUND, 3, 4, Maps.tile(2));
        accelerator.set(Maps.PROPS, 99, 99, Maps.tile(3));
        assertSame(blank, accelerator.map());

        accelerator.flush();

        assertEquals(1, changes.size());
        assertEquals(
                Maps.tile(2), accelerator.map().tileLayer(Maps.GROUND).cells().get(3, 4));
        assertEquals(
                Maps.tile(3), accelerator.map().tileLayer(Maps.PROPS).cells().get(99, 99));
    }

    @Test
    void anEditThatChangesNothingIsNoChangeAndNoStep() {
        accelerator
                .begin("Erase")
                .fill(Maps.GROUND, new TileRect(0, 0, 50, 50), Cell.EMPTY)
                .commit();

        assertSame(blank, accelerator.map());
        assertEquals(List.of(), changes);
        assertEquals(Optional.empty(), accelerator.history().undoName());
    }

    @Test
    void aGroupIsOneStepAndUndoGivesBackTheVeryMap() {
        History history = accelerator.history();
        history.beginGroup("Stroke");
        accelerator.begin("Dab").set(Maps.GROUND, 0, 0, Maps.tile(1)).commit();
        accelerator.set(Maps.GROUND, 40, 0, Maps.tile(1));
        history.endGroup();
        TileMap painted = accelerator.map();
        assertEquals(2, painted.tileLayer(Maps.GROUND).cells().filledCount());
        assertEquals(Optional.of("Stroke"), history.undoName());

        history.undo();
        assertSame(blank, accelerator.map());
        assertEquals(Optional.empty(), history.undoName());
        history.redo();
        assertSame(painted, accelerator.map());

        history.undo();
        accelerator.begin("Hide").setVisible(Maps.PROPS, false).commit();
        assertEquals(Optional.empty(), history.redoName());
    }

    @Test
    void aTransactionKeepsWhatWasCommittedSinceItBegan() {
        Transaction slow = accelerator.begin("Slow").set(Maps.GROUND, 1, 0, Maps.tile(1));
        accelerator.begin("Quick").set(Maps.GROUND, 0, 0, Maps.tile(2)).commit();
        slow.commit();

        assertArrayEquals(
                new long[] {Maps.tile(2), Maps.tile(1)},
                Maps.cells(accelerator.map(), Maps.GROUND, new TileRect(0, 0, 2, 1)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|100|0|1|0|Cell 100,0 is outside layer \"ground\", whose cells run from 0,0 to 99,99",
                "9|0|0|1|0|The map has no layer with id 9",
                "1|0|0|2|0|The map has no tileset in slot 2",
                "1|0|0|1|1000|Tileset \"tiles\" has no tile 1000"
            })
    void badEditsFailInTheCaller(int layer, int x, int y, int slot, int id, String message) {
        Exception failure =
                assertThrows(IllegalArgumentException.class, () -> accelerator.set(layer, x, y, Cell.of(slot, id)));
        accelerator.flush();

        assertEquals(message, failure.getMessage());
        assertSame(blank, accelerator.map());
    }

    @Test
    void onlyTheOwnerCommits() {
        Transaction edit = accelerator.begin("Paint").set(Maps.GROUND, 0, 0, Maps.tile(1));
        Executor otherThread = task -> new Thread(task).start();

        Exception failure =
                assertThrows(CompletionException.class, CompletableFuture.runAsync(edit::commit, otherThread)::join);

        assertTrue(failure.getMessage().contains("Only the accelerator's owner may commit"));
        assertSame(blank, accelerator.map());
    }

    @Test
    void aCallThatFailsAddsNothingAndAnEndedTransactionOrAcceleratorTakesNoMore() {
        Transaction edit = accelerator.begin("Paint");
        List<Executable> bad = List.of(
                () -> edit.write(
                        Maps.GROUND, new TileRect(0, 0, 2, 1), new long[] {Maps.tile(1), Maps.tile(Maps.TILES)}),
                () -> edit.write(Maps.GROUND, new TileRect(0, 0, 2, 1), new long[] {Maps.tile(1)}),
                () -> edit.fill(Maps.GROUND, new TileRect(-1, 0, 20, 20), Maps.tile(1)),
                () -> edit.floodFill(Maps.GROUND, 0, 100, Maps.tile(1)),
                () -> edit.paint(Maps.GROUND, Region.EMPTY, Ink.repeating(2, new long[3]), Progress.IGNORED),
                () -> edit.replaceTile(Maps.GROUND, Cell.EMPTY, Maps.tile(1)),
                () -> edit.setVisible(9, false),
                () -> accelerator.replace(Maps.GROUND, 0, 0, -1, Maps.tile(1)),
                () -> accelerator.index().find(9, Maps.tile(1)));
        bad.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        edit.commit();
        assertSame(blank, accelerator.map());

        assertThrows(IllegalStateException.class, edit::commit);
        Transaction late = accelerator.begin("Late");
        accelerator.close();
        List.<Executable>of(late::commit, accelerator::flush, () -> accelerator.clear(Maps.GROUND, 0, 0))
                .forEach(call -> assertEquals(
                        "The accelerator is closed",
                        assertThrows(IllegalStateException.class, call).getMessage()));
    }

    @ParameterizedTest
    @CsvSource({"12,1,0,must be 8", "128,1,0,must be 8", "16,0,0,at least 1 chunk", "16,1,-1,cannot be -1 bytes"})
    void badSettingsAreRefused(int chunkSize, int perDrain, long historyBytes, String cause) {
        Exception failure = assertThrows(
                IllegalArgumentException.class, () -> new Settings(chunkSize, perDrain, true, historyBytes));

        assertTrue(failure.getMessage().contains(cause), failure.getMessage());
    }

    @Test
    void allOfAnInfiniteLayerCanBeClearedButNotFilled() {
        Accelerator endless = new Accelerators().create(Maps.infinite(16), Owner.thisThread());
        endless.begin("Paint").set(Maps.GROUND, -500, 70, Maps.tile(1)).commit();

        assertThrows(
                IllegalArgumentException.class,
                () -> endless.begin("Fill").fill(Maps.GROUND, TileRect.EVERYWHERE, Maps.tile(1)));
        endless.begin("Clear")
                .fill(Maps.GROUND, TileRect.EVERYWHERE, Cell.EMPTY)
                .commit();

        assertEquals(Maps.infinite(16), endless.map());
    }

    @Test
    void previewedEditsAreAppliedAgainIfTheMapMovesOn() {
        Transaction edit =
                accelerator.begin("Slow").set(Maps.GROUND, 0, 0, Maps.tile(1)).setVisible(Maps.PROPS, false);
        edit.preview();
        edit.set(Maps.GROUND, 1, 0, Maps.tile(2));
        accelerator.set(Maps.GROUND, 2, 0, Maps.tile(3));

        edit.commit();

        assertArrayEquals(
                new long[] {Maps.tile(1), Maps.tile(2), Maps.tile(3)},
                Maps.cells(accelerator.map(), Maps.GROUND, new TileRect(0, 0, 3, 1)));
        assertFalse(accelerator.map().layer(Maps.PROPS).info().visible());
    }
}
