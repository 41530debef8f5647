package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.registry.Look;
import org.tilewright.testing.Tmx;

class ObjectOverlaysTest {
    private static final String OBJECTS = Tmx.TILESET + """
<objectgroup id="1" name="things">
 <object id="1" name="door" x="2" y="2" width="8" height="8">
  <properties><property name="key" type="object" value="2"/></properties>
 </object>
 <object id="2" x="22" y="2" width="8" height="8"/>
</objectgroup>
""";
    private static final int ARROW = 0xFF_FFD98A;

    @TempDir
    Path folder;

    @Test
    void theSelectionAndItsArrowFollowADragBeforeItIsCommitted() throws IOException {
        try (StageRig rig = new StageRig(folder, OBJECTS)) {
            assertEquals(ARROW, rig.surface.pixel(272, 112));
            rig.stage.pointer().moveTo(432, 112);
            rig.stage.pointer().press(StagePointer.Press.USE);
            rig.stage.pointer().moveTo(432, 432);
            rig.plans.runAll();
            rig.settle();

            assertEquals(ARROW, rig.surface.pixel(272, 272));
            assertEquals(Look.ACCENT, rig.surface.pixel(368, 400));
            assertEquals(List.of(), rig.document.accelerator().history().names());
        }
    }

    @Test
    void aNameIsSetOnceHoweverOftenItIsDrawn() throws IOException {
        try (StageRig rig = new StageRig(folder, OBJECTS)) {
            int plate = rig.surface.pixel(112, 188);
            assertNotEquals(rig.surface.pixel(432, 188), plate);
            rig.text.rasterized.clear();
            rig.stage.viewport().panBy(0, -10);
            rig.settle();

            assertEquals(plate, rig.surface.pixel(112, 198));
            assertFalse(rig.text.rasterized.contains("door"));
        }
    }
}
