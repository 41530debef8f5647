package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.render.internal.Scene;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Scenes;

class ViewportTest {
    private Viewport viewport;

    @BeforeEach
    void show800By400Pixels() {
        Scene scene = Scenes.of(Maps.blank(100, 50));
        viewport = new Viewport(() -> scene);
        viewport.resize(1000, 1000, 1);
    }

    @ParameterizedTest
    @CsvSource({"432,900,1,0.5", "460,900,1,0.5", "632,900,1,0.75", "1700,900,1,2", "3000,132,1,0.25", "1700,900,2,1"})
    void theMapStaysFittedAndCentred(int width, int height, double displayScale, double magnification) {
        viewport.resize(width, height, displayScale);

        assertEquals(magnification, viewport.magnification());
        assertEquals(
                List.of(width / 2, height / 2),
                List.of(viewport.camera().screenX(400), viewport.camera().screenY(200)));
    }

    @Test
    void resizingThereAndBackLeavesTheViewWhereItWas() {
        viewport.panBy(30, 10);
        Camera before = viewport.camera();
        viewport.resize(777, 999, 1);
        viewport.resize(1000, 1000, 1);

        assertEquals(before, viewport.camera());
    }

    @Test
    void afterAPanAResizeKeepsZoomAndCentreUntilTheMapIsFittedAgain() {
        viewport.panBy(30, 0);
        viewport.resize(500, 500, 1);
        assertEquals(1, viewport.magnification());
        assertEquals(430, viewport.camera().mapX(250));

        viewport.fit();
        viewport.resize(432, 432, 1);
        assertEquals(0.5, viewport.magnification());
    }

    @ParameterizedTest
    @ValueSource(ints = {-4, -1, 1, 6, 99})
    void zoomingKeepsTheMapStillUnderThePointer(int steps) {
        double x = viewport.camera().mapX(300);
        double y = viewport.camera().mapY(650);

        viewport.zoomBy(steps, 300, 650);

        assertEquals(Integer.signum(steps), Double.compare(viewport.magnification(), 1));
        assertEquals(
                List.of(300, 650),
                List.of(viewport.camera().screenX(x), viewport.camera().screenY(y)));
    }

    @Test
    void theMapCannotBeScrolledOutOfSight() {
        viewport.panBy(1_000_000, -1_000_000);

        assertEquals(
                List.of(125, 875),
                List.of(viewport.camera().screenX(800), viewport.camera().screenY(0)));
    }

    @Test
    void aResizedMapIsFittedAgainOrBroughtBackIntoView() {
        Scene[] shown = {Scenes.of(Maps.blank(100, 50))};
        Viewport following = new Viewport(() -> shown[0]);
        following.resize(832, 832, 1);
        shown[0] = Scenes.of(Maps.blank(200, 50));
        following.gridChanged();
        assertEquals(0.5, following.magnification());

        following.centreOn(1500, 200);
        shown[0] = Scenes.of(Maps.blank(10, 10));
        following.gridChanged();
        assertEquals(
                List.of(0.5, 40.0),
                List.of(following.magnification(), following.camera().mapX(416)));
    }

    @ParameterizedTest
    @CsvSource({"2.5, 2.5", "1e9, 32", "Infinity, 32", "1e-9, 0.000244140625"})
    void aMagnificationIsHeldToItsLimits(double wanted, double expected) {
        viewport.zoomTo(wanted, 0, 0);
        assertEquals(expected, viewport.magnification());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN})
    void whatIsNoMagnificationIsRefused(double wanted) {
        assertThrows(IllegalArgumentException.class, () -> viewport.zoomTo(wanted, 0, 0));
        assertEquals(1, viewport.magnification());
    }
}
