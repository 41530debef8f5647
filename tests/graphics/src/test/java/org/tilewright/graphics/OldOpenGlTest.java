package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.TileMap;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.Camera;
import org.tilewright.testing.Samples;

/** Runs in a JVM of its own, in which Mesa offers nothing newer than OpenGL 2.1. */
@Tag("opengl-2.1")
class OldOpenGlTest {
    @Test
    void pagesAreUsedEvenIfInstancingIsPreferred(@TempDir Path folder) throws IOException {
        TileMap map = Samples.map(folder, "isometric", "", "");
        TileMap edited = Samples.edited(map, new Random(1));
        Camera camera = Viewer.camera(1.5, 100, 50);
        try (Window window = new Window();
                Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            assertEquals(Device.OPENGL_2_1, window.gl.device());
            assertArrayEquals(SamePictureTest.composed(map, camera, 0), viewer.settle(camera));
            viewer.show(edited);
            assertArrayEquals(SamePictureTest.composed(edited, camera, 0), viewer.settle(camera));
            assertEquals(Viewer.PAGES, viewer.view.renderer().orElseThrow().id());
            assertEquals(List.of(), viewer.messages);
        }
    }
}
