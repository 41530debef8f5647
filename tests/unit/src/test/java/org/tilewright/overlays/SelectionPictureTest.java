package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.Region;
import org.tilewright.model.TileRect;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.EditSession;

class SelectionPictureTest {
    @TempDir
    Path folder;

    @Test
    void aSelectionIsWashedAndAMoveShowsItsResultBeforeTheRelease() throws IOException {
        try (StageRig rig = new StageRig(folder, Tmx.TILESET + Tmx.csvLayer(1, "", "1," + "3,".repeat(15)))) {
            EditSession session = rig.stage.session();
            session.edit("Select", edit -> session.selection().set(edit, Region.of(new TileRect(0, 0, 1, 1))));
            rig.stage.pointer().moveTo(210, 80);
            rig.settle();
            assertTrue(rig.textsOf("Status").contains("Outside the 1×1 selection"));
            rig.stage.pointer().leave();
            session.selectTool("org.tilewright.move");
            rig.settle();
            int washed = rig.surface.pixel(80, 80);
            assertNotEquals(StageRig.RED, washed);
            assertEquals(StageRig.BLUE, rig.surface.pixel(210, 80));
            assertTrue(rig.textsOf("Status").contains("1×1 selected"));

            rig.stage.pointer().moveTo(80, 80);
            rig.stage.pointer().press(StagePointer.Press.USE);
            rig.stage.pointer().moveTo(210, 80);
            rig.plans.runAll();
            rig.settle();

            assertEquals(washed, rig.surface.pixel(210, 80));
            assertEquals(List.of("Select"), session.accelerator().history().names());
        }
    }

    @Test
    void highlightingDimsTheOtherLayersOnTheCanvasAlone() throws IOException {
        try (StageRig rig = new StageRig(
                folder,
                Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(16)) + Tmx.csvLayer(2, "", "1," + "0,".repeat(15)))) {
            rig.stage.session().layers().setHighlighted(true);
            rig.settle();

            assertEquals(StageRig.RED, rig.surface.pixel(80, 80));
            assertNotEquals(StageRig.BLUE, rig.surface.pixel(210, 80));
            assertFalse(rig.document.isDirty());
        }
    }
}
