package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerSwitch;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.stamps.TileClipboard;

/** Whatever grows with the map waits for a worker, shows as a job, and can be cancelled. */
class LargeEditsTest {
    private final TileClipboard clipboard = new TileClipboard(new LastCopy());
    private final ToolRig rig = new ToolRig(Grid.orthogonal(1024, 1024, 8, 8));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Select All",
                "Invert Selection",
                "Delete",
                "Cut",
                "Paste",
                "Paste in Place",
                "Layer via Copy",
                "Fill",
                "Move Selection",
                "Ellipse",
                "Select"
            })
    void itIsAJobThatEscapeEnds(String name) {
        rig.fill(Maps.PROPS, new TileRect(0, 0, 1000, 1000), 1)
                .select(new TileRect(1, 1, 990, 990))
                .run(clipboard::copy);
        TileMap before = rig.session.map();
        Region selected = rig.session.selection().cells();
        Stamp stamp = rig.session.stamp();

        start(name, rig.session);

        assertEquals(Optional.of(name), rig.session.proposals().running().map(Proposals.Job::name));
        assertTrue(rig.session.cancel());
        rig.settle();
        assertSame(before, rig.session.map());
        assertSame(selected, rig.session.selection().cells());
        assertSame(stamp, rig.session.stamp());
    }

    @Test
    void aPasteSharesTheChunksThatItTakesWhole() {
        rig.session.selectStamp(Stamp.of(3, Maps.tile(1), Maps.tile(2), Maps.tile(3)));
        rig.tool("bucket").click(0, 0).run(SelectionEdits::selectAll).run(clipboard::copy);
        rig.session.layers().select(Maps.GROUND);
        TileMap map = rig.run(clipboard::pasteInPlace).session.map();

        assertSame(
                map.tileLayer(Maps.PROPS).cells().chunk(31, 17),
                map.tileLayer(Maps.GROUND).cells().chunk(31, 17));
    }

    @Test
    void aPasteInPlaceKeepsItsLayerAndItsTurn() {
        rig.fill(Maps.PROPS, new TileRect(0, 0, 9, 9), 1)
                .select(new TileRect(1, 1, 2, 2))
                .run(clipboard::cut);

        clipboard.pasteInPlace(rig.session);
        SelectionEdits.selectAll(rig.session);
        rig.session.layers().select(Maps.GROUND);

        assertEquals(81, rig.settle().tiles().size());
        assertEquals(Optional.of("Select All"), rig.history().undoName());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Delete", "Cut", "Layer via Cut", "Paste in Place", "Fill", "Move Selection", "Erase"})
    void aLockThatIsStillWaitingItsTurnHoldsForWhatIsAskedAfterIt(String name) {
        rig.fill(Maps.GROUND, new TileRect(0, 0, 1000, 1000), 2).run(SelectionEdits::selectAll);
        rig.session.layers().select(Maps.GROUND);
        rig.run(clipboard::copy).session.layers().select(Maps.PROPS);
        CellGrid before = rig.fill(Maps.PROPS, new TileRect(0, 0, 20, 20), 1)
                .session
                .tileLayer()
                .cells();

        SelectionEdits.selectAll(rig.session);
        new LayerEdits(rig.session).toggle(LayerSwitch.LOCKED, List.of(Maps.PROPS));
        start(name, rig.session);

        assertSame(before, rig.settle().session.map().tileLayer(Maps.PROPS).cells());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlanThatBreaksIsReportedAndHoldsUpNoOther(boolean afterItsCommit) {
        rig.session.run("Broken", new Plan.Work() {
            @Override
            public void addTo(Transaction edit, Progress progress) {
                if (!afterItsCommit) {
                    throw new AssertionError("a bug");
                }
            }

            @Override
            public void committed() {
                throw new IllegalStateException("a bug");
            }
        });
        rig.run(SelectionEdits::selectAll);

        assertEquals(List.of("Broken failed: a bug"), rig.failures);
        assertEquals(List.of("Select All"), rig.history().names());
    }

    private void start(String name, EditSession session) {
        switch (name) {
            case "Select All" -> SelectionEdits.selectAll(session);
            case "Invert Selection" -> SelectionEdits.invert(session);
            case "Delete" -> SelectionEdits.delete(session);
            case "Cut" -> clipboard.cut(session);
            case "Paste" -> clipboard.paste(session);
            case "Paste in Place" -> clipboard.pasteInPlace(session);
            case "Layer via Copy" -> SelectionEdits.toNewLayer(session, false);
            case "Layer via Cut" -> SelectionEdits.toNewLayer(session, true);
            case "Erase" -> {
                session.selectTool("org.tilewright.eraser");
                session.movePointer(new TilePoint(5, 5));
                session.pressToCapture();
                session.release();
            }
            default -> {
                rig.tool(Map.of("Fill", "bucket", "Move Selection", "move", "Ellipse", "ellipse", "Select", "wand")
                        .get(name));
                session.movePointer(name.equals("Select") ? new TilePoint(0, 0) : new TilePoint(5, 5));
                session.press();
                session.movePointer(new TilePoint(900, 900));
                session.release();
            }
        }
    }
}
