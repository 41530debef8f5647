package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.testing.Maps;

class ReactorsAndListenersTest {
    /** Puts a prop on every cell whose ground has changed. */
    private static final EditReactor MIRROR = (proposed, edits) -> proposed.touchedChunks().stream()
            .filter(chunk -> chunk.layerId() == Maps.GROUND)
            .forEach(chunk ->
                    edits.write(Maps.PROPS, chunk.area(), Maps.cells(proposed.after(), Maps.GROUND, chunk.area())));

    private final Accelerators accelerators = new Accelerators();
    private final TileMap blank = Maps.blank(64, 64);
    private final Accelerator accelerator = accelerators.create(blank, Owner.thisThread());
    private final List<Change> changes = new ArrayList<>();

    @Test
    void aReactorsEditsAreInTheSameChangeAndStepAndLaterReactorsSeeThem() {
        List<Integer> chunksSeen = new ArrayList<>();
        accelerators.addReactor(MIRROR);
        accelerators.addReactor(
                (proposed, edits) -> chunksSeen.add(proposed.touchedChunks().size()));
        accelerator.onChange(changes::add);

        accelerator.set(Maps.GROUND, 20, 20, Maps.tile(1));
        accelerator.flush();
        assertEquals(1, changes.size());
        assertEquals(
                Maps.tile(1), accelerator.map().tileLayer(Maps.PROPS).cells().get(20, 20));

        accelerator.begin("Nothing new").set(Maps.GROUND, 20, 20, Maps.tile(1)).commit();
        accelerator.history().undo();
        assertSame(blank, accelerator.map());
        accelerator.replay("Again", changes.get(0).toBytes());
        assertEquals(List.of(2), chunksSeen);
    }

    @Test
    void aReactorThatThrowsOrCommitsLosesOnlyItsOwnEdits() {
        List<Consumer<Transaction>> faults = List.of(
                edits -> edits.set(Maps.PROPS, -1, 0, Cell.EMPTY),
                Transaction::commit,
                Transaction::drop,
                edits -> {
                    throw new NoClassDefFoundError("expected by the test");
                },
                edits -> accelerator.history().undo(),
                edits -> accelerator.set(Maps.PROPS, 0, 0, Maps.tile(9)));
        faults.forEach(fault -> accelerators.addReactor(
                (proposed, edits) -> fault.accept(edits.set(Maps.PROPS, 63, 63, Maps.tile(9)))));
        accelerators.addReactor(MIRROR);

        accelerator.begin("Paint").set(Maps.GROUND, 1, 1, Maps.tile(1)).commit();
        accelerator.flush();

        assertEquals(List.of(new TilePoint(1, 1)), accelerator.index().find(Maps.PROPS, Maps.tile(1)));
        assertEquals(1, accelerator.index().occupiedCells(Maps.PROPS));
    }

    @Test
    void everyListenerHearsAnUnbrokenChainThoughOneThrowsAndOneCommits() {
        accelerator.onChange(change -> {
            throw new AssertionError("expected by the test");
        });
        accelerator.onChange(change ->
                accelerator.begin("Echo").set(Maps.PROPS, 0, 0, Maps.tile(2)).commit());
        accelerator.onChange(changes::add);

        accelerator.begin("Paint").set(Maps.GROUND, 0, 0, Maps.tile(1)).commit();

        assertEquals(2, changes.size());
        assertSame(blank, changes.get(0).before());
        assertSame(changes.get(0).after(), changes.get(1).before());
        assertSame(accelerator.map(), changes.get(1).after());
    }
}
