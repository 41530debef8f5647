package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;

class StructuralEditsTest {
    private final ManualOwner owner = new ManualOwner();
    private final TileMap blank = Maps.blank(40, 40);
    private final Accelerator accelerator = new Accelerators().create(blank, owner);

    @Test
    void aNewLayerCanBePaintedInItsOwnStepAndEditsInTheMeantimeSurvive() {
        Layer added = new TileLayer(LayerInfo.named(3, "new"), blank.grid().area(), CellGrid.empty(64));
        Transaction edit = accelerator
                .begin("Add")
                .change(map -> map.withLayers(
                        Stream.concat(map.layers().stream(), Stream.of(added)).toList()))
                .paint(3, Region.of(new TileRect(38, 38, 5, 5)), Ink.of(Maps.tile(1)), Progress.IGNORED);
        accelerator.set(Maps.GROUND, 0, 0, Maps.tile(2));
        edit.commit();

        assertEquals(
                List.of(1L, 4L),
                List.of(
                        accelerator.index().occupiedCells(Maps.GROUND),
                        accelerator.index().occupiedCells(3)));
        accelerator.history().undo();
        assertEquals(2, accelerator.map().layers().size());
    }

    @Test
    void editsForALayerThatHasGoneAreRefused() {
        Transaction late = accelerator.begin("Late").set(Maps.PROPS, 0, 0, Maps.tile(1));

        accelerator
                .begin("Delete")
                .change(map -> map.withLayers(List.of(map.layer(Maps.GROUND))))
                .commit();

        assertThrows(IllegalArgumentException.class, late::commit);
        assertThrows(IllegalArgumentException.class, () -> accelerator.set(Maps.PROPS, 0, 0, Maps.tile(1)));
        assertEquals(List.of("Delete"), accelerator.history().names());
    }

    @Test
    void goingToAStepIsOneChangeAndRunsWhatGoesAlongInOrder() {
        List<String> heard = new ArrayList<>();
        for (int step = 0; step < 3; step++) {
            String name = "s" + step;
            accelerator
                    .begin(name)
                    .set(Maps.PROPS, step, 0, Maps.tile(1))
                    .alongside(() -> heard.add("+" + name), () -> heard.add("-" + name))
                    .commit();
        }
        heard.clear();
        accelerator.onChange(change -> heard.add("change"));

        accelerator.history().goTo(1);
        accelerator.history().goTo(99);

        assertEquals(List.of("change", "-s2", "-s1", "change", "+s1", "+s2"), heard);
        assertEquals(3, accelerator.history().position());
    }

    @Test
    void anAmendmentReachesEveryVersionAndIsNoStep() {
        accelerator.begin("Dot").set(Maps.PROPS, 0, 0, Maps.tile(1)).commit();
        accelerator.amend(map -> map.withVisible(Maps.GROUND, false));
        accelerator.history().undo();

        assertEquals(blank.withVisible(Maps.GROUND, false), accelerator.map());
        assertEquals(List.of("Dot"), accelerator.history().names());
    }
}
