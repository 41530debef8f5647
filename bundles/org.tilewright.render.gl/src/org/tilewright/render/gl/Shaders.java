package org.tilewright.render.gl;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;

/** Compiles programs for the OpenGL context that is current. */
public final class Shaders {
    private Shaders() {}

    /** The attributes get their places in the list as locations. What the driver refuses is an {@link IllegalStateException}. */
    public static int link(String vertex, String fragment, String... attributes) {
        int program = GL20.glCreateProgram();
        String log =
                attach(program, GL20.GL_VERTEX_SHADER, vertex) + attach(program, GL20.GL_FRAGMENT_SHADER, fragment);
        for (int location = 0; location < attributes.length; location++) {
            GL20.glBindAttribLocation(program, location, attributes[location]);
        }
        GL20.glLinkProgram(program);
        if (GL20.glGetProgrami(program, GL20.GL_LINK_STATUS) == GL11.GL_FALSE) {
            log += GL20.glGetProgramInfoLog(program);
            GL20.glDeleteProgram(program);
            throw new IllegalStateException("The OpenGL driver refused a shader: " + log);
        }
        return program;
    }

    /** Sets a {@code vec4} of the program in use to an ARGB colour. */
    public static void setColour(int location, int colour) {
        GL20.glUniform4f(location, channel(colour, 16), channel(colour, 8), channel(colour, 0), channel(colour, 24));
    }

    private static float channel(int colour, int shift) {
        return ((colour >>> shift) & 0xFF) / 255f;
    }

    /** Returns what the compiler said. */
    private static String attach(int program, int type, String source) {
        int shader = GL20.glCreateShader(type);
        GL20.glShaderSource(shader, source);
        GL20.glCompileShader(shader);
        String log = GL20.glGetShaderInfoLog(shader);
        GL20.glAttachShader(program, shader);
        GL20.glDeleteShader(shader);
        return log;
    }
}
