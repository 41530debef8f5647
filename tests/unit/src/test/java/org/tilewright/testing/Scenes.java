package org.tilewright.testing;

import java.util.Optional;
import org.tilewright.accelerator.Settings;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.render.internal.view.MapRenderer;

/** Scenes for tests. */
public final class Scenes {
    private Scenes() {}

    /** With a cache of its own, and with boxes for text. A damaged image fails the test. */
    public static Scene of(TileMap map) {
        return Scene.of(map, images(new TileCache()), setting -> Optional.empty());
    }

    public static TileImages images(TileCache cache) {
        return cache.images(problem -> {
            throw new AssertionError(problem.toString());
        });
    }

    public static MapRenderer.Host host(FrameScheduler frames, boolean workAhead) {
        return new MapRenderer.Host(frames, workAhead, Settings.DEFAULT.chunksPerDrain(), message -> {
            throw new AssertionError(message);
        });
    }
}
