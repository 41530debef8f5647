package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.overlays.internal.GridOverlay;
import org.tilewright.overlays.internal.GridStyle;
import org.tilewright.overlays.internal.stage.SavedView;
import org.tilewright.overlays.internal.stage.Wheel;
import org.tilewright.render.Camera;
import org.tilewright.render.Viewport;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;

/** The wheel, a pinch, views that are put back, and the grid's style. */
class NavigationTest {
    @TempDir
    Path folder;

    private StageRig rig;
    private Viewport viewport;
    private Wheel wheel;

    @BeforeEach
    void open() throws IOException {
        rig = new StageRig(
                folder,
                Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(15) + 3) + Tmx.csvLayer(2, "", "0,".repeat(15) + 0));
        viewport = rig.stage.viewport();
        wheel = new Wheel(rig.stage);
        rig.stage.pointer().moveTo(200, 200);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource({
        "false,,false,0,-48",
        "true,,false,-48,0",
        "false,SHIFT,false,-48,0",
        "false,CONTROL,true,0,-48",
        "true,,true,-48,0",
        "false,SHIFT,true,-48,0"
    })
    void aThirdOfANotchScrollsByPoints(boolean sideways, @Nullable Modifier key, boolean swapped, int right, int down) {
        Camera before = viewport.camera();
        wheel.turn(1, sideways, key == null ? Set.of() : Set.of(key), swapped, 2);
        assertEquals(
                new Camera(before.zoom(), before.left() + right, before.top() + down, before.width(), before.height()),
                viewport.camera());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void partsOfANotchAddUpToAStepOfZoom(boolean swapped) {
        viewport.zoomTo(4, 0, 0);
        List<Double> seen = new ArrayList<>();
        for (int lines : new int[] {1, 1, 1, 2, -3}) {
            wheel.turn(lines, false, swapped ? Set.of() : Set.of(Modifier.CONTROL), swapped, 1);
            seen.add(viewport.magnification());
        }
        assertEquals(List.of(4.0, 4.0, 5.0, 5.0, 4.0), seen);
    }

    @Test
    void aPinchZoomsAtThePointerFromWhereItBegan() {
        double under = viewport.camera().mapX(200);
        double first = viewport.magnification();
        wheel.startPinch();
        wheel.pinch(0.7);
        wheel.pinch(0.5);
        assertEquals(first / 2, viewport.magnification());
        assertEquals(under, viewport.camera().mapX(200), 0.2);
    }

    @Test
    void aStoredViewBringsBackTheCameraAndTheLayers() {
        SavedView fitted = SavedView.of(rig.stage);
        viewport.zoomTo(24, 100, 300);
        rig.stage.session().layers().select(List.of(1, 2));
        Camera camera = viewport.camera();
        String text = SavedView.of(rig.stage).text();

        viewport.fit();
        fitted.applyTo(rig.stage);
        assertTrue(viewport.isFitted());
        assertEquals(List.of(2), SavedView.of(rig.stage).layers());

        SavedView.parse(text).orElseThrow().applyTo(rig.stage);
        assertEquals(camera, viewport.camera());
        assertEquals(List.of(1, 2), SavedView.of(rig.stage).layers());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2 false 1 0 0", "1 false 0 0 0", "1 false 1 NaN 0", "1 false 1 0 0 x"})
    void aDamagedViewIsNone(String text) {
        assertEquals(Optional.empty(), SavedView.parse(text));
    }

    @Test
    void theGridTakesANewStyleAtOnce() {
        rig.stage.pointer().leave();
        GridOverlay grid = (GridOverlay) rig.product.overlays.all().stream()
                .filter(GridOverlay.class::isInstance)
                .findFirst()
                .orElseThrow();
        grid.setStyle(new GridStyle(0xFF_0000, 40, 2));
        rig.settle();
        assertEquals(0xFF_FF0000, rig.surface.pixel(16 + 256, 100), "a major line");
        assertEquals(0xFF_660099, rig.surface.pixel(16 + 128, 100), "a minor line");
    }

    @Test
    void valuesAndArtKeepToTheirLayersAndARestoredLayerGetsAStampThatItTakes() throws IOException {
        try (StageRig island = new StageRig(
                Path.of(System.getProperty("project.root"), "examples/island/island.tmx"), StageRig.SIDE)) {
            EditSession session = island.stage.session();
            int coast = session.layer().orElseThrow().id();
            int props = session.map().tileLayers().stream()
                    .filter(layer -> layer.name().equals("Props"))
                    .findFirst()
                    .orElseThrow()
                    .id();
            session.layers().select(props);
            assertEquals(Optional.of("Layer \"Props\" takes art: pick a tile, or another layer"), session.refusal());

            SavedView.of(island.stage).applyTo(island.stage);
            assertEquals(
                    List.of(props, Optional.empty()),
                    List.of(session.layer().orElseThrow().id(), session.refusal()));

            session.layers().select(coast);
            assertEquals(
                    Optional.of("Layer \"Coast\" takes values: pick one in the Terrains view, or another layer"),
                    session.refusal());
        }
    }
}
