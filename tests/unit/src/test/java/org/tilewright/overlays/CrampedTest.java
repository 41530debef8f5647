package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.registry.Box;
import org.tilewright.testing.BlockText;
import org.tilewright.testing.Tmx;

/** The overlays with long names, and on small canvases. */
class CrampedTest {
    private static final String LAYER = Tmx.csvLayer(1, "", "3,".repeat(16));

    @Test
    void longNamesLeaveTheTilesNumberAndTheWarningInTheStatus(@TempDir Path folder) throws IOException {
        String body = Tmx.TILESET.replace("\"tiles\"", "\"" + "🌳".repeat(200) + "\"")
                + LAYER.replace("\"L1\"", "\"Two&#10;lines " + "x".repeat(200) + " end\" locked=\"1\"");
        try (StageRig rig = new StageRig(folder, body)) {
            rig.stage.pointer().moveTo(200, 30);
            rig.settle();
            String layer = "Two lines xxxx…xxxxxxxxxx end";
            assertEquals(
                    List.of(
                            layer,
                            "1, 0",
                            "🌳".repeat(14) + "…" + "🌳".repeat(14) + " #2",
                            "Layer \"" + layer + "\" is locked"),
                    rig.textsOf("Status"));
        }
    }

    @Test
    void aNarrowStatusGivesUpTheLayersNameAndKeepsTheCellAndTileWhole(@TempDir Path folder) throws IOException {
        try (StageRig rig = new StageRig(folder, Tmx.TILESET + LAYER.replace("L1", "Decorations"))) {
            rig.stage.resize(350, 350, 1);
            rig.stage.pointer().moveTo(40, 40);
            rig.settle();
            assertEquals(
                    List.of(0, 4 * BlockText.WIDTH, 8 * BlockText.WIDTH),
                    rig.textsOf("Status").stream()
                            .map(text ->
                                    rig.node("Label “" + text + "”").place().width())
                            .toList());
        }
    }

    @Test
    void theMinimapShrinksWithASmallCanvasAndGrowsBack(@TempDir Path folder) throws IOException {
        try (StageRig rig = new StageRig(folder)) {
            rig.stage.resize(400, 150, 1);
            rig.settle();
            assertEquals(50, rig.node("MinimapPicture").place().height());
            assertTrue(rig.node("Zoom Control").place().bottom() <= 150);
            rig.stage.resize(StageRig.SIDE, StageRig.SIDE, 1);
            rig.settle();
            assertEquals(126, rig.node("MinimapPicture").place().height());
        }
    }

    @Test
    void theInspectorStaysWithinASmallCanvas(@TempDir Path folder) throws IOException {
        try (StageRig rig = new StageRig(folder)) {
            rig.product.overlays.setShown("org.tilewright.inspector", true);
            rig.waitASecond();
            assertEquals(new Box(136, 8, 400, 330), rig.node("InspectorPanel").place());
            rig.stage.resize(360, 240, 1);
            rig.waitASecond();
            assertEquals(new Box(8, 8, 344, 224), rig.node("InspectorPanel").place());
            assertEquals(0, rig.waitASecond());
        }
    }
}
