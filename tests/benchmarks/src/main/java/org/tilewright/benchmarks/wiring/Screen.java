package org.tilewright.benchmarks.wiring;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;

/** The drawing area that both sides get. Its methods use the OpenGL context that is current. */
public final class Screen {
    public static final int WIDTH = 1920;
    public static final int HEIGHT = 1080;

    private Screen() {}

    public static String rendererName() {
        return String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
    }

    /** The back buffer as ARGB, row by row from the top. */
    public static int[] readPixels() {
        int[] bottomUp = new int[WIDTH * HEIGHT];
        GL11.glReadPixels(0, 0, WIDTH, HEIGHT, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
        int[] pixels = new int[bottomUp.length];
        for (int y = 0; y < HEIGHT; y++) {
            System.arraycopy(bottomUp, (HEIGHT - 1 - y) * WIDTH, pixels, y * WIDTH, WIDTH);
        }
        return pixels;
    }
}
