package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.internal.UncommittedChangesOverlay;
import org.tilewright.overlays.internal.frames.Frame;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.registry.Box;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.ProgressBar;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Slider;
import org.tilewright.render.Viewport;

class OverlaysTest {
    private StageRig rig;
    private StagePointer pointer;
    private Viewport viewport;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        rig = new StageRig(folder);
        pointer = rig.stage.pointer();
        viewport = rig.stage.viewport();
    }

    @AfterEach
    void close() {
        assertEquals(List.of(), rig.log.failures);
        rig.close();
    }

    @Test
    void theZoomControlZoomsAndFollows() {
        rig.click("Zoom in");
        assertEquals(List.of("2400%", "Fit"), rig.textsOf("Zoom Control"));
        rig.click("Actual size");
        rig.click("Zoom out");
        assertEquals(0.75, viewport.magnification());
        Box slider = rig.node("Slider").place();
        rig.click(slider.right() - 1, slider.y() + 5);
        assertEquals(32, viewport.magnification());
        rig.click("Button “Fit”");
        assertEquals(16, viewport.magnification());
    }

    @Test
    void draggingInTheMinimapPansAndItsBoxFollows() {
        viewport.zoomTo(32, 272, 272);
        Box minimap = rig.node("MinimapPicture").place();
        pointer.moveTo(minimap.x() + 10, minimap.y() + 10);
        pointer.press(StagePointer.Press.USE);
        pointer.moveTo(minimap.x() + minimap.width() / 2, minimap.y() + minimap.height() / 6);
        pointer.release();
        rig.settle();
        assertEquals(16, viewport.camera().mapX(272), 0.1);
        assertEquals(32 / 6.0, viewport.camera().mapY(272), 0.1);
        assertEquals(StageRig.BLUE, minimapPixel(0.5, 0.17));
        assertNotEquals(StageRig.BLUE, minimapPixel(0.5, 0.6));
        assertFalse(rig.document.isDirty());
    }

    @Test
    void aDragBeyondTheMinimapStopsAtTheEdgeOfTheMap() {
        viewport.zoomTo(32, 272, 272);
        Box minimap = rig.node("MinimapPicture").place();
        pointer.moveTo(minimap.x() + 10, minimap.y() + 10);
        pointer.press(StagePointer.Press.USE);
        pointer.moveTo(0, minimap.bottom() + 100);
        pointer.release();
        assertEquals(0, viewport.camera().mapX(272), 0.1);
        assertEquals(32, viewport.camera().mapY(272), 0.1);
    }

    @Test
    void theMinimapShowsAStrokeBeforeItEnds() {
        pointer.moveTo(30, 30);
        pointer.press(StagePointer.Press.USE);
        pointer.moveTo(200, 30);
        rig.settle();
        assertEquals(
                List.of(StageRig.RED, StageRig.RED, StageRig.BLUE),
                Stream.of(0.12, 0.37, 0.62).map(x -> minimapPixel(x, 0.12)).toList());
    }

    @Test
    void theMinimapShowsAFillBeforeItIsCommitted() {
        rig.stage.session().selectTool("org.tilewright.bucket");
        pointer.moveTo(30, 30);
        rig.plans.runAll();
        rig.settle();
        assertEquals(0xFF_990066, minimapPixel(0.9, 0.9));
        assertFalse(rig.document.isDirty());
        pointer.leave();
        rig.settle();
        assertEquals(StageRig.BLUE, minimapPixel(0.9, 0.9));
    }

    @Test
    void aSlowFillGetsANoticeWhoseButtonCancelsIt() {
        rig.stage.session().selectTool("org.tilewright.bucket");
        rig.click(30, 30);
        assertEquals(List.of(), rig.textsOf("Notices"));
        rig.waitASecond();
        assertEquals(List.of("Fill", "Cancel"), rig.textsOf("Notices"));
        rig.click("Button “Cancel”");
        rig.plans.runAll();
        rig.waitASecond();
        assertEquals(List.of(), rig.textsOf("Notices"));
        assertFalse(rig.document.isDirty());
        assertEquals(0, rig.waitASecond());
    }

    @Test
    void aQuickFillGetsNoNotice() {
        rig.stage.session().selectTool("org.tilewright.bucket");
        rig.click(30, 30);
        rig.plans.runAll();
        rig.waitASecond();
        assertTrue(rig.document.isDirty());
        assertFalse(rig.text.rasterized.contains("Cancel"));
    }

    @Test
    void aJobsBarFollowsItsProgressAndAMessageGoesByItself() {
        double[] done = {0.25};
        rig.stage.notices().post(new Notice("Counting", () -> done[0], null));
        rig.stage.notices().post(Notice.message("Hello"));
        rig.waitASecond();
        done[0] = 0.75;
        rig.waitASecond();
        assertEquals(0.75, ((ProgressBar) rig.node("NoticeCards$Gauge")).value());
        assertEquals(List.of("Hello", "Counting"), rig.textsOf("Notices"));
        rig.clock.advance(6_000);
        rig.settle();
        assertEquals(List.of("Counting"), rig.textsOf("Notices"));
    }

    @Test
    void aMessageThatIsPostedAgainGetsItsFullTime() {
        rig.stage.notices().post(Notice.message("Hello"));
        rig.clock.advance(7_000);
        rig.stage.notices().withdraw(Notice.message("Hello"));
        rig.stage.notices().post(Notice.message("Hello"));
        rig.clock.advance(7_000);
        rig.settle();
        assertEquals(List.of("Hello"), rig.textsOf("Notices"));
    }

    @Test
    void theProfilerShowsAFramesCountsAndDoesNotKeepItselfBusy() {
        rig.product.overlays.setShown("org.tilewright.profiler", true);
        rig.product.overlays.setShown("org.tilewright.inspector", true);
        rig.waitASecond();
        assertEquals(0, rig.waitASecond());
        rig.product.overlays.setShown("org.tilewright.inspector", false);
        pointer.moveTo(30, 300);
        rig.waitASecond();
        pointer.moveTo(200, 300);
        rig.waitASecond();
        List<String> texts = rig.textsOf("Profiler");
        assertEquals(
                List.of(
                        "Layout queue",
                        "1",
                        "Clip queue",
                        "0",
                        "Graphic queue",
                        "2",
                        "Dirty chunks",
                        "0",
                        "Uploads",
                        "1"),
                texts.subList(texts.indexOf("Layout queue"), texts.indexOf("Draw calls")));
        rig.click(200, 300);
        assertEquals(
                1,
                rig.stage.frames().latest().stream()
                        .mapToInt(Frame::dirtyChunks)
                        .sum());
    }

    @Test
    void theProfilerKeepsAnEditsChunksInSightAfterLaterFrames() {
        rig.product.overlays.setShown("org.tilewright.profiler", true);
        rig.waitASecond();
        rig.click(30, 400);
        pointer.moveTo(200, 400);
        rig.waitASecond();
        List<String> texts = rig.textsOf("Profiler");
        assertEquals("0", texts.get(texts.indexOf("Dirty chunks") + 1));
        assertEquals("1", texts.get(texts.indexOf("Peak chunks") + 1));
    }

    @Test
    void theInspectorNamesWhatWasRebuiltAndWhoMarkedIt() {
        inspectAPointerMove();
        List<String> texts = rig.textsOf("Inspector");
        int at = texts.indexOf("Brush Preview › BrushGraphic");
        assertEquals(
                "by BrushOverlay:LINE ← Pointing.follow ← EditSession.movePointer",
                texts.get(at + 1).replaceAll("\\d+", "LINE"));
        assertTrue(texts.contains("Status › Label “1, 3”"));
    }

    @Test
    void aFrozenFrameIsReplayedDrawByDrawAndAClickResumesWithoutPainting() {
        inspectAPointerMove();
        int previewed = rig.surface.pixel(200, 440);
        rig.stage.frames().setFrozen(true);
        rig.waitASecond();
        pointer.moveTo(30, 440);
        rig.settle();
        assertEquals(previewed, rig.surface.pixel(200, 440));
        Box slider = rig.nodes()
                .filter(node -> node instanceof Slider && node.isWithin(rig.node("Inspector")))
                .findFirst()
                .orElseThrow()
                .place();
        rig.click(slider.x(), slider.y() + 5);
        assertEquals(
                List.of(StageRig.BLUE, StageRig.BLUE),
                List.of(rig.surface.pixel(200, 440), rig.surface.pixel(144, 440)));
        rig.click("Later draw");
        assertTrue(rig.textsOf("Inspector").stream().anyMatch(text -> text.matches("Draw 2 of \\d+: Grid, 8 quads")));
        assertEquals(Look.ACCENT, rig.surface.pixel(143, 440));
        rig.click(30, 440);
        assertFalse(rig.stage.frames().isFrozen());
        assertFalse(rig.document.isDirty());
    }

    @Test
    void theGridFollowsAnEditThatShiftsTheLayer() {
        viewport.panBy(1, 0);
        rig.settle();
        assertNotEquals(StageRig.BLUE, rig.surface.pixel(143, 200));
        Layer layer = rig.stage.session().layer().orElseThrow();
        rig.document
                .accelerator()
                .amend(map -> map.withLayers(List.of(layer.withInfo(layer.info().withOffset(2, 0)))));
        rig.settle();
        assertEquals(StageRig.BLUE, rig.surface.pixel(143, 200));
        assertNotEquals(StageRig.BLUE, rig.surface.pixel(175, 200));
    }

    @Test
    void anOverlayOfChangesThatHasGoneLooksNoMore(@TempDir Path outsideGit) throws Exception {
        Overlay overlay = new UncommittedChangesOverlay(rig.product.documents);
        overlay.create(rig.stage).subscriptions().forEach(Subscription::close);
        rig.waitASecond();
        // All stages share one worker, so another's notice comes after any of this one.
        try (StageRig other = new StageRig(outsideGit)) {
            CountDownLatch told = new CountDownLatch(1);
            other.stage.notices().onChange(notices -> told.countDown());
            new UncommittedChangesOverlay(other.product.documents).create(other.stage);
            other.clock.advance(1_000);
            other.owner.tasks.runAll();
            assertTrue(told.await(1, TimeUnit.MINUTES));
        }
        assertEquals(List.of(), rig.stage.notices().shown());
    }

    @Test
    void atTwiceTheScaleEveryPanelIsTwiceAsLargeAndDrawnPixelForPixel() {
        rig.product.overlays.setShown("org.tilewright.profiler", true);
        rig.waitASecond();
        List<String> panels = List.of("Status", "Minimap", "Zoom Control", "Profiler");
        List<Box> doubled = panels.stream()
                .map(name -> rig.node(name).place())
                .map(box -> new Box(2 * box.x(), 2 * box.y(), 2 * box.width(), 2 * box.height()))
                .toList();
        rig.text.scale = 2;
        rig.stage.resize(2 * StageRig.SIDE, 2 * StageRig.SIDE, 2);
        rig.stage.frames().watch(new Node(), true, log -> {});
        rig.waitASecond();
        assertEquals(
                doubled, panels.stream().map(name -> rig.node(name).place()).toList());
        List<Frame> frames = rig.stage.frames().latest();
        List<Quad> quads = frames.get(frames.size() - 1).draws().stream()
                .filter(draw -> panels.contains(draw.source()))
                .flatMap(draw -> draw.quads().stream())
                .toList();
        assertFalse(quads.isEmpty());
        quads.forEach(quad -> assertEquals(quad.part().width(), quad.place().width()));
    }

    private void inspectAPointerMove() {
        rig.product.overlays.setShown("org.tilewright.inspector", true);
        pointer.moveTo(30, 440);
        rig.waitASecond();
        pointer.moveTo(200, 440);
        rig.waitASecond();
    }

    private int minimapPixel(double across, double down) {
        Box place = rig.node("MinimapPicture").place();
        return rig.surface.pixel(place.x() + (int) (across * place.width()), place.y() + (int) (down * place.height()));
    }
}
