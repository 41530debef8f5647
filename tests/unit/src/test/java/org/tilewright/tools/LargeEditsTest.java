package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Grid;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.TileClipboard;

/** Whatever grows with the map waits for a worker, shows as a job, and can be cancelled. */
class LargeEditsTest {
    private final TileClipboard clipboard = new TileClipboard();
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

    private void start(String name, EditSession session) {
        switch (name) {
            case "Select All" -> SelectionEdits.selectAll(session);
            case "Invert Selection" -> SelectionEdits.invert(session);
            case "Delete" -> SelectionEdits.delete(session);
            case "Cut" -> clipboard.cut(session);
            case "Paste" -> clipboard.paste(session);
            case "Paste in Place" -> clipboard.pasteInPlace(session);
            case "Layer via Copy" -> SelectionEdits.toNewLayer(session, false);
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
