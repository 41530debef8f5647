package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.properties.SessionTopics;

class ClosedSessionTest {
    private static final int MOST_COLLECTIONS = 10;

    @Test
    void aMapWhosePropertiesWereShownIsLetGo() {
        WeakReference<TileMap> map = shownAndClosed();

        for (int i = 0; i < MOST_COLLECTIONS && map.get() != null; i++) {
            System.gc();
        }

        assertNull(map.get());
    }

    private static WeakReference<TileMap> shownAndClosed() {
        // It indexes at once, since the usual timer holds the map for half a second.
        Accelerators accelerators = new Accelerators(Runnable::run);
        try (Accelerator accelerator = accelerators.create(Maps.blank(4, 4), Owner.thisThread());
                EditSession session = new EditSession(accelerator, new Tools(), Runnable::run)) {
            new SessionTopics(session, () -> Path.of("map.tmx"), () -> Project.NONE).ofMap();
            return new WeakReference<>(session.map());
        }
    }
}
