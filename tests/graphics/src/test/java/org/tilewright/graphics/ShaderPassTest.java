package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;
import org.lwjgl.opengl.GL14;
import org.lwjgl.opengl.GL20;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;
import org.tilewright.render.gl.Shaders;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Tmx;

/** A render pass with a shader of its own, as an extension would write it. */
class ShaderPassTest {
    @AutoClose
    private final Window window = new Window();

    @ParameterizedTest
    @ValueSource(strings = {Viewer.PAGES, Viewer.INSTANCING})
    void itDrawsBetweenTwoLayersAndTheStateThatItLeavesDoesNoHarm(String renderer, @TempDir Path folder)
            throws IOException {
        TileMap map = Samples.read(Tmx.write(
                folder, Tmx.map(2, 1, "", Tmx.TILESET + Tmx.csvLayer(1, "", "4,4") + Tmx.csvLayer(2, "", "0,1"))));
        Camera camera = Viewer.camera(1, 0, 0);
        try (Viewer viewer = new Viewer(window, window.gl, renderer, map)) {
            NoRed pass = new NoRed();
            viewer.renderers.addPass(pass);
            int[] pixels = viewer.settle(camera);
            assertEquals(List.of(0x00FF00, 0xFF0000), List.of(pixels[4], pixels[12]));

            viewer.renderers.removePass(pass);
            assertEquals(0xFFFF00, viewer.settle(camera)[4]);
            assertFalse(GL20.glIsProgram(pass.program));
            assertEquals(List.of(), viewer.messages);
        }
    }

    /** Takes the red out of all that is below layer 2. */
    private static final class NoRed implements RenderPass, RenderPass.Drawing {
        int program;

        @Override
        public String name() {
            return "No red";
        }

        @Override
        public OptionalInt placeIn(TileMap map) {
            return OptionalInt.of(1);
        }

        @Override
        public Drawing open(FrameScheduler frames) {
            program = Shaders.link(
                    "#version 120\nvoid main() { gl_Position = gl_Vertex; }",
                    "#version 120\nvoid main() { gl_FragColor = vec4(1, 0, 0, 0); }");
            return this;
        }

        @Override
        public void draw(TileMap map, Camera camera, Quads target) {
            assertTrue(target.drawWithOpenGl(traffic -> {
                GL20.glUseProgram(program);
                GL11.glEnable(GL11.GL_BLEND);
                GL11.glBlendFunc(GL11.GL_ONE, GL11.GL_ONE);
                GL14.glBlendEquation(GL14.GL_FUNC_REVERSE_SUBTRACT);
                GL11.glRectf(-1, -1, 1, 1);
                GL11.glViewport(0, 0, 1, 1);
                GL13.glActiveTexture(GL13.GL_TEXTURE3);
            }));
        }

        @Override
        public void close() {
            GL20.glDeleteProgram(program);
        }
    }
}
