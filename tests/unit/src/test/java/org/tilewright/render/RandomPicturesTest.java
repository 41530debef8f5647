package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.CellEncoding;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.RandomAssets;
import org.tilewright.testing.Scenes;

/** Random maps, of every orientation and with every kind of layer, under random edits. */
class RandomPicturesTest {
    private final ManualExecutor workers = new ManualExecutor();
    private final MemorySurface surface = new MemorySurface();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 1, 0.5, 0.3, 0.1, 0.01})
    void pagesThatFollowedEditsEqualPagesDrawnFromScratch(double zoom) throws IOException {
        RandomAssets.writeFiles(folder);
        Camera camera = new Camera(zoom, -200, -150, 400, 300);
        for (int seed = 0; seed < 15; seed++) {
            RandomAssets random = new RandomAssets(seed, folder);
            Scene scene = Scenes.of(random.map(CellEncoding.CSV)).grounded(true);
            MapPainter painter = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
            for (int round = 0; round < 3; round++) {
                settle(painter, camera);
                scene = scene.showing(round == 0 ? random.edited(scene.map()) : random.repainted(scene.map()))
                        .grounded(true);
                painter.show(scene);
            }

            assertArrayEquals(
                    settle(new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false)), camera),
                    settle(painter, camera),
                    "Seed " + seed);
        }
    }

    private int[] settle(MapPainter painter, Camera camera) {
        surface.begin(camera.width(), camera.height());
        painter.paint(camera, 0, surface);
        workers.runAll();
        assertTrue(painter.paint(camera, 0, surface));
        return surface.pixels();
    }
}
