package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.Outlook;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.maps.LayerEdits;

/** A dialog or a slider shows its edit on the map while the pointer and the keys are still heard there. */
class PinnedPreviewTest {
    private final ToolRig rig =
            new ToolRig(Grid.orthogonal(20, 10, 16, 16)).tool("bucket").moveTo(1, 1);
    private final Proposals proposals = rig.session.proposals();

    @Test
    void itOutlastsKeysAndThePointer() {
        Outlook faded = pinFading();

        assertSame(faded, shownAfter(() -> rig.hold(Modifier.ALT).hold()));
        assertSame(faded, shownAfter(() -> rig.moveTo(5, 5)));
        assertSame(faded, shownAfter(() -> rig.session.movePointer(null)));
    }

    @Test
    void aClickDoesNotCommitIt() {
        pinFading();
        rig.click(1, 1);

        assertEquals(1, rig.session.map().layer(Maps.PROPS).info().opacity());
    }

    @Test
    void thePointerHasItsPlansAgainAfterIt() {
        List<Runnable> endings = List.of(
                () -> proposals.pin(null), proposals::cancel, () -> rig.fill(Maps.GROUND, new TileRect(0, 0, 1, 1), 1));
        for (Runnable ending : endings) {
            Outlook faded = pinFading();
            ending.run();

            assertNotSame(faded, shownAfter(() -> rig.moveTo(5, 5).moveTo(1, 1)));
        }
    }

    private Outlook pinFading() {
        return shownAfter(() -> proposals.pin(new LayerEdits(rig.session).opacity(0)));
    }

    private Outlook shownAfter(Runnable input) {
        input.run();
        rig.settle();
        return proposals.outlook().orElseThrow();
    }
}
