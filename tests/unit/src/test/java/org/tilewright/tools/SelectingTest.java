package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.tilewright.tools.ToolRig.SQUARES;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.selecting.FrontSelection;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.stamps.TileClipboard;

class SelectingTest {
    private static final TileRect BLOCK = new TileRect(4, 4, 3, 3);

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void rectanglesAddSubtractAndIntersectAndEachIsAStep(Grid grid) {
        ToolRig rig = new ToolRig(grid).tool("select").drag(0, 0, 9, 9);
        rig.hold(Modifier.SHIFT).drag(5, 5, 14, 14).hold(Modifier.CONTROL).drag(0, 0, 4, 4);
        rig.hold(Modifier.SHIFT, Modifier.CONTROL).drag(0, 0, 20, 6).hold().click(30, 30);

        List<Integer> sizes = new ArrayList<>();
        for (int step = 0; step <= 5; step++) {
            rig.history().goTo(step);
            sizes.add(rig.selected().size());
        }
        assertEquals(List.of(0, 100, 175, 150, 55, 0), sizes);
        assertEquals(
                List.of("Select", "Add to Selection", "Subtract from Selection", "Intersect Selection", "Select None"),
                rig.history().names());
        assertSame(rig.first, rig.session.map());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void sameTileIsMarkedBeforeTheClickAndInvertsWithinTheMap(Grid grid) {
        ToolRig rig = new ToolRig(grid)
                .fill(Maps.PROPS, BLOCK, 1)
                .fill(Maps.PROPS, new TileRect(30, 30, 2, 1), 1)
                .fill(Maps.PROPS, new TileRect(9, 9, 1, 1), 2);
        int all = grid.infinite() ? 28 * 27 : 1600;

        assertEquals(
                11,
                rig.tool("same")
                        .moveTo(5, 5)
                        .session
                        .proposals()
                        .outlook()
                        .orElseThrow()
                        .marked()
                        .cellCount());
        assertEquals(0, rig.selected().size());
        assertEquals(11, rig.click(5, 5).selected().size());
        assertEquals(all - 11, rig.run(SelectionEdits::invert).selected().size());
        assertEquals(all - 12, rig.click(20, 20).selected().size());
        assertEquals(all, rig.run(SelectionEdits::selectAll).selected().size());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void draggingASelectionKeepsItsLookAndIsOneStep(Grid grid) {
        for (String tool : List.of("select", "wand", "same", "move")) {
            ToolRig rig = new ToolRig(grid)
                    .fill(Maps.PROPS, BLOCK, 1)
                    .fill(Maps.PROPS, new TileRect(4, 4, 1, 2), 2)
                    .select(BLOCK);
            Map<PixelPoint, Long> look = rig.lookFrom(5, 5);
            TileMap before = rig.session.map();

            assertEquals(look, rig.tool(tool).drag(5, 5, 6, 8).lookFrom(6, 8), tool);
            assertEquals(rig.tiles().keySet(), rig.selected());
            assertEquals(Optional.of("Move Selection"), rig.history().undoName());
            rig.history().undo();
            assertSame(before, rig.session.map());
            assertEquals(ToolRig.cellsOf(BLOCK), rig.selected());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wand", "same"})
    void aDragWithinTheAreaThatAClickWouldSelectStillMoves(String tool) {
        ToolRig rig =
                new ToolRig(SQUARES).fill(Maps.PROPS, BLOCK, 1).select(BLOCK).tool(tool);

        rig.moveTo(4, 4).run(EditSession::press).moveTo(5, 4).run(EditSession::release);

        assertEquals(ToolRig.cellsOf(new TileRect(5, 4, 3, 3)), rig.tiles().keySet());
    }

    @Test
    void theWandGrabsOnlyTheSelectionWhenItComesFromEqualCellsAroundIt() {
        ToolRig rig = new ToolRig(SQUARES).fill(Maps.PROPS, BLOCK, 1).select(new TileRect(4, 4, 1, 1));

        rig.tool("wand").moveTo(5, 5).drag(4, 4, 20, 20);

        assertEquals(Set.of(new TilePoint(20, 20)), rig.selected());
        assertEquals(
                List.of("Set Up", "Set Up", "Move Selection"), rig.history().names());
    }

    @Test
    void keysThatAreHeldDuringADragCopyAndTakeAllLayersButLockedOnes() {
        TileMap blank = Maps.blank(SQUARES, CellGrid.DEFAULT_CHUNK_SIZE);
        Layer locked =
                blank.layer(Maps.GROUND).withInfo(LayerInfo.named(3, "locked").withLocked(true));
        ToolRig rig = new ToolRig(blank.withLayers(List.of(locked, blank.layer(Maps.GROUND), blank.layer(Maps.PROPS))));
        IntStream.rangeClosed(1, 3).forEach(layer -> rig.fill(layer, BLOCK, layer));

        rig.select(BLOCK).tool("select").moveTo(5, 5).run(EditSession::press).moveTo(20, 5);
        rig.hold(Modifier.CONTROL, Modifier.SHIFT).run(EditSession::release);

        assertEquals(
                List.of(9L, 18L, 18L),
                rig.session.map().tileLayers().stream()
                        .map(layer -> layer.cells().filledCount())
                        .toList());
        assertEquals(Optional.of("Copy Selection"), rig.history().undoName());
    }

    @Test
    void aMoveThatIsCancelledOrWouldLoseAllChangesNothing() {
        ToolRig rig =
                new ToolRig(SQUARES).fill(Maps.PROPS, BLOCK, 1).select(BLOCK).tool("move");
        rig.moveTo(5, 5)
                .run(EditSession::press)
                .moveTo(9, 9)
                .run(EditSession::cancel)
                .run(EditSession::release);
        rig.drag(5, 5, -20, 5);

        assertEquals(2, rig.history().position());
        assertEquals(List.of("Move Selection failed: All of it would leave the map"), rig.failures);
    }

    @Test
    void aLayerViaCutGoesAboveItsSourceAndUndoingItSelectsThatAgain() {
        ToolRig rig = new ToolRig(SQUARES)
                .fill(Maps.GROUND, new TileRect(0, 0, 6, 6), 1)
                .select(BLOCK);
        rig.session.layers().select(Maps.GROUND);
        rig.run(session -> SelectionEdits.toNewLayer(session, true));

        assertEquals(
                List.of("ground 32", "ground cut 4", "props 0"),
                rig.session.map().tileLayers().stream()
                        .map(layer -> layer.name() + " " + layer.cells().filledCount())
                        .toList());
        assertEquals("ground cut", rig.session.tileLayer().name());
        rig.history().undo();
        assertEquals("ground", rig.session.tileLayer().name());
    }

    @Test
    void commandsThatNeedASelectionSaySo() {
        ToolRig rig = new ToolRig(SQUARES)
                .run(SelectionEdits::delete)
                .run(new TileClipboard(new LastCopy())::cut)
                .run(new TileClipboard(new LastCopy())::paste);

        assertEquals(
                List.of(
                        "Delete failed: No cells are selected",
                        "Cut failed: No cells are selected",
                        "Paste failed: Nothing has been copied"),
                rig.failures);
    }

    @Test
    void theServiceFollowsTheCellsTheLayersAndTheMapInFront() {
        ToolRig rig = new ToolRig(SQUARES);
        FrontSelection service = new FrontSelection();
        List<String> heard = new ArrayList<>();
        service.onChange(selected -> heard.add(selected.map(each -> each.cells().cellCount() + " on " + each.layerIds())
                .orElse("none")));

        service.follow(Optional.of(rig.session));
        rig.select(BLOCK).tool("wand").session.layers().select(List.of(Maps.PROPS, Maps.GROUND));
        service.follow(Optional.empty());
        rig.run(SelectionEdits::selectAll);

        assertEquals(List.of("0 on [2]", "9 on [2]", "9 on [1, 2]", "none"), heard);
    }
}
