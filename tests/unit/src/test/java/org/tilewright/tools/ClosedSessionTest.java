package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Grid;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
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
        try (EditSession session = new ToolRig(Grid.orthogonal(4, 4, 8, 8)).session) {
            new SessionTopics(session, () -> Path.of("map.tmx"), () -> Project.NONE).ofMap();
            return new WeakReference<>(session.map());
        }
    }
}
