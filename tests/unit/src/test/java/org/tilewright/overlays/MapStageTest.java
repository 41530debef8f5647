package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.Cell;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.registry.Box;
import org.tilewright.registry.Phase;
import org.tilewright.registry.SubCanvas;

class MapStageTest {
    private static final int RED = StageRig.RED;
    private static final int BLUE = StageRig.BLUE;

    private StageRig rig;
    private StagePointer pointer;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        rig = new StageRig(folder);
        pointer = rig.stage.pointer();
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void anIdleStageDrawsNoFrameAndSetsNoTimer() {
        assertEquals(0, rig.waitASecond());
        pointer.moveTo(200, 30);
        assertEquals(1, rig.settle());
        pointer.moveTo(210, 40);
        assertEquals(0, rig.waitASecond());
        assertFalse(rig.clock.hasAlarms());
        assertEquals(List.of(), rig.log.failures);
    }

    @Test
    void movingThePointerRebuildsOnlyThePreviewAndTheStatus() {
        pointer.moveTo(200, 30);
        rig.settle();
        Map<SubCanvas, Long> batched = rig.nodes()
                .filter(SubCanvas.class::isInstance)
                .map(SubCanvas.class::cast)
                .collect(Collectors.toMap(canvas -> canvas, SubCanvas::timesBatched));
        pointer.moveTo(300, 30);
        assertEquals(1, rig.settle());
        assertEquals("[Label “2, 0”]", rig.log.in(Phase.LAYOUT).toString());
        assertEquals("[]", rig.log.in(Phase.CLIPPING).toString());
        assertEquals(
                "[BrushGraphic, Label “2, 0”]", rig.log.in(Phase.PRE_RENDER).toString());
        batched.entrySet().removeIf(entry -> entry.getKey().timesBatched() == entry.getValue());
        assertEquals(
                Set.of("Brush Preview", "Status"),
                batched.keySet().stream().map(String::valueOf).collect(Collectors.toSet()));
    }

    @Test
    void aStatusThatGrowsStillRebuildsNoOtherOverlay() {
        pointer.moveTo(200, 30);
        rig.settle();
        assertEquals(List.of("L1", "1, 0", "tiles #2"), rig.textsOf("Status"));
        assertEquals(
                List.of(),
                rig.log.in(Phase.PRE_RENDER).stream()
                        .filter(graphic -> !graphic.isWithin(rig.node("Status")))
                        .filter(graphic -> !graphic.isWithin(rig.node("Brush Preview")))
                        .toList());
    }

    @Test
    void thePreviewFollowsThePointerWithoutChangingTheMap() {
        pointer.moveTo(200, 30);
        rig.settle();
        assertEquals(0xFF_D0002F, rig.surface.pixel(210, 50));
        pointer.leave();
        rig.settle();
        assertEquals(BLUE, rig.surface.pixel(210, 50));
        assertFalse(rig.document.isDirty());
    }

    @Test
    void paintShowsWhereThePointerWas() {
        rig.click(200, 30);
        pointer.leave();
        rig.settle();
        assertEquals(
                List.of(BLUE, RED, RED, BLUE),
                IntStream.of(143, 145, 271, 273)
                        .mapToObj(x -> rig.surface.pixel(x, 50))
                        .toList());
    }

    @Test
    void aPanelKeepsClicksFromTheToolButAStrokeGoesOnBeneathIt() {
        Box zoom = rig.node("Zoom Control").place();
        rig.click(zoom.x() + 1, zoom.y() + zoom.height() / 2);
        assertFalse(rig.document.isDirty());
        assertEquals(Optional.empty(), rig.stage.session().pointer());
        pointer.moveTo(30, 500);
        pointer.press(StagePointer.Press.USE);
        pointer.moveTo(zoom.right() - 20, zoom.y() + 10);
        pointer.release();
        assertEquals(0, Cell.tileId(rig.document.map().tileLayer(1).cells().get(3, 3)));
        assertEquals(16, rig.stage.viewport().magnification());
    }

    @Test
    void anOverlayThatIsSwitchedOffOrUninstalledGoesAtOnce() {
        Overlays overlays = rig.product.overlays;
        assertNotEquals(BLUE, rig.surface.pixel(144, 50));
        overlays.setShown("org.tilewright.grid", false);
        rig.settle();
        assertEquals(BLUE, rig.surface.pixel(144, 50));
        overlays.setShown("org.tilewright.grid", true);
        rig.settle();
        assertNotEquals(BLUE, rig.surface.pixel(144, 50));
        overlays.all().forEach(overlays::removeOverlay);
        rig.settle();
        assertEquals(
                512 * 512,
                Arrays.stream(rig.surface.pixels())
                        .filter(pixel -> pixel == BLUE)
                        .count());
    }

    @Test
    void anOverlayThatCannotBeMadeIsReportedOnTheCanvasAndTheOthersStay() {
        rig.product.overlays.addOverlay(new Overlay() {
            @Override
            public String id() {
                return "example.broken";
            }

            @Override
            public String name() {
                return "Broken";
            }

            @Override
            public int order() {
                return 0;
            }

            @Override
            public Instance create(MapStage stage) {
                throw new IllegalStateException("no art");
            }
        });
        rig.settle();
        assertEquals(List.of("Overlay Broken failed: java.lang.IllegalStateException: no art"), rig.textsOf("Notices"));
        assertEquals(List.of("L1"), rig.textsOf("Status"));
    }
}
