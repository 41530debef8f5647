package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.tools.internal.Outlook;
import org.tilewright.tools.internal.Proposals;

class BucketFillTest {
    private final ManualOwner owner = new ManualOwner();
    private final ManualExecutor workers = new ManualExecutor();
    private final Accelerator accelerator = new Accelerators().create(Maps.blank(40, 40), owner);
    private final EditSession session = new EditSession(accelerator, new Product().tools, workers);
    private TileMap walled;

    /** A wall in column 10 leaves 400 cells on its left and 1,160 on its right. */
    @BeforeEach
    void buildWall() {
        accelerator
                .begin("Wall")
                .fill(Maps.PROPS, new TileRect(10, 0, 1, 40), Maps.tile(9))
                .commit();
        walled = accelerator.map();
        session.selectTool("org.tilewright.bucket");
    }

    @Test
    void hoveringShowsTheFillOnceForEachAreaAndAClickCommitsItAtOnce() {
        session.movePointer(new TilePoint(2, 2));
        assertEquals(Optional.empty(), session.proposals().outlook().map(Outlook::ghost));
        owner.settleWith(workers);
        assertEquals(
                400,
                session.proposals().outlook().map(Outlook::ghost).orElseThrow().filledCount());
        assertSame(walled, accelerator.map());

        session.movePointer(new TilePoint(9, 39));
        assertEquals(0, workers.runAll());
        click();

        assertEquals(400, count(0));
        assertEquals(Optional.of("Fill"), accelerator.history().undoName());
        owner.settleWith(workers);
        assertEquals(
                0,
                session.proposals().outlook().map(Outlook::ghost).orElseThrow().filledCount());
    }

    @Test
    void clicksThatComeBeforeTheWorkerCommitInOrderWhereverThePointerGoes() {
        session.movePointer(new TilePoint(10, 5));
        click();
        session.selectStamp(Stamp.of(1, Maps.tile(4)));
        session.movePointer(new TilePoint(30, 5));
        click();
        session.movePointer(null);
        assertEquals(Optional.of("Fill"), session.proposals().running().map(Proposals.Job::name));

        owner.settleWith(workers);

        assertEquals(List.of(40, 1160), List.of(count(0), count(4)));
        assertEquals(Optional.empty(), session.proposals().running());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cancellingLeavesTheMapAsItWasAndTheToolReady(boolean workerHasFinished) {
        session.movePointer(new TilePoint(2, 2));
        click();
        if (workerHasFinished) {
            workers.runAll();
        }

        session.proposals().cancel();
        owner.settleWith(workers);
        assertSame(walled, accelerator.map());

        click();
        owner.settleWith(workers);
        assertEquals(400, count(0));
    }

    @Test
    void aPreviewThatTheMapHasOutdatedIsNotCommitted() {
        session.movePointer(new TilePoint(2, 2));
        owner.settleWith(workers);

        accelerator.history().undo();
        click();
        owner.settleWith(workers);

        assertEquals(1600, count(0));
    }

    @Test
    void aLargerStampRepeatsAndItsGapsStay() {
        session.selectStamp(Stamp.of(2, Maps.tile(1), Cell.EMPTY, Maps.tile(2), Maps.tile(2)));
        session.movePointer(new TilePoint(3, 3));
        click();
        owner.settleWith(workers);

        assertEquals(List.of(100, 200, 40), List.of(count(1), count(2), count(9)));
    }

    @Test
    void aFillCanBeCancelledWhileItRuns() {
        Accelerator large = new Accelerators().create(Maps.blank(2048, 2048), owner);
        Transaction edit = large.begin("Fill");
        Progress untilHalfway = done -> {
            if (done > 0.5) {
                throw new CancellationException();
            }
        };

        assertThrows(
                CancellationException.class,
                () -> edit.paint(Maps.PROPS, Region.of(large.map().grid().area()), Ink.of(Maps.tile(1)), untilHalfway));

        assertEquals(large.map(), edit.preview());
    }

    @Test
    void noStrokeStartsUnderAFillThatHasYetToLand() {
        session.movePointer(new TilePoint(2, 2));
        click();
        session.selectTool("org.tilewright.eraser");
        session.movePointer(new TilePoint(10, 2));
        click();
        owner.settleWith(workers);

        assertEquals(List.of(400, 40), List.of(count(0), count(9)));
    }

    @Test
    void onAnInfiniteMapTheFillFollowsThePointerAndOneTooLargeSaysSo() {
        Accelerator endless = new Accelerators().create(Maps.infinite(64), owner);
        endless.begin("Dot").set(Maps.PROPS, 0, 0, Maps.tile(9)).commit();
        EditSession open = new EditSession(endless, new Product().tools, workers);
        open.selectTool("org.tilewright.bucket");
        for (int place : new int[] {100, 3}) {
            open.movePointer(new TilePoint(place, place));
            owner.settleWith(workers);
        }
        open.press();
        open.release();
        assertEquals(16, endless.index().occupiedCells(Maps.PROPS));

        open.movePointer(new TilePoint(1 << 20, 1 << 20));
        List<String> failures = new ArrayList<>();
        open.proposals().onFailure(failures::add);
        open.press();
        owner.settleWith(workers);
        assertTrue(failures.get(0).startsWith("Fill failed: The area is too large"));
    }

    private void click() {
        session.press();
        session.release();
    }

    private int count(int tileId) {
        return accelerator.index().find(Maps.PROPS, Maps.tile(tileId)).size();
    }
}
