package org.tilewright.render.gl.internal;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;
import org.tilewright.registry.Argb;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.render.gl.Shaders;

/** The two GLSL 1.20 programs. Vertices arrive in clip space. */
final class Programs {
    static final int POSITION = 0;
    static final int TEXTURE_PLACE = 1;

    private static final String VERTEX = """
            #version 120
            attribute vec2 position;
            attribute vec2 texturePlace;
            varying vec2 place;
            void main() {
                gl_Position = vec4(position, 0.0, 1.0);
                place = texturePlace;
            }
            """;
    private static final String FRAGMENT = """
            #version 120
            uniform sampler2D image;
            varying vec2 place;
            uniform vec4 tint;
            void main() {
                gl_FragColor = texture2D(image, place)%s;
            }
            """;

    /** Only samples, which is what Mesa's software renderer needs to take its fast path. */
    private final int copying = link(FRAGMENT.formatted(""));

    /** The tint is a uniform, because that fast path in Mesa 22 confuses a varying colour with the texture place. */
    private final int tinting = link(FRAGMENT.formatted(" * tint"));

    private final int tint = GL20.glGetUniformLocation(tinting, "tint");

    void useCopying() {
        GL11.glDisable(GL11.GL_BLEND);
        GL20.glUseProgram(copying);
    }

    /** {@code colour} is straight ARGB. */
    void useBlending(int colour, Mixing mixing) {
        GlBlending.use(mixing);
        GL20.glUseProgram(tinting);
        Shaders.setColour(tint, Argb.premultiply(colour));
    }

    void delete() {
        GL20.glUseProgram(0);
        GL20.glDeleteProgram(copying);
        GL20.glDeleteProgram(tinting);
    }

    private static int link(String fragment) {
        return Shaders.link(VERTEX, fragment, "position", "texturePlace");
    }
}
