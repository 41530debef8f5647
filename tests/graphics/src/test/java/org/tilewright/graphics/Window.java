package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.tilewright.editor.internal.canvas.GcSurface;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.gl.internal.GlSurfaces;

/** A real canvas whose context is current, with both kinds of surface. */
final class Window implements AutoCloseable {
    static final int WIDTH = 600;
    static final int HEIGHT = 400;

    final Display display = Display.getDefault();
    final Surface gl;
    final GcSurface plain = new GcSurface(display);
    private final Shell shell = new Shell(display, SWT.NO_TRIM);

    Window() {
        GLData format = new GLData();
        format.doubleBuffer = true;
        GLCanvas canvas = new GLCanvas(shell, SWT.NO_BACKGROUND, format);
        shell.setBounds(0, 0, WIDTH, HEIGHT);
        canvas.setBounds(0, 0, WIDTH, HEIGHT);
        shell.open();
        while (display.readAndDispatch()) {
            // Each call handles one event.
        }
        canvas.setCurrent();
        canvas.swapBuffers();
        gl = new GlSurfaces().create();
    }

    /** Draws one frame, and returns its RGB row by row. */
    int[] frame(Surface surface, Consumer<Surface> drawing) {
        Consumer<Surface> whole = target -> {
            target.begin(WIDTH, HEIGHT);
            drawing.accept(target);
            target.end();
        };
        return surface.equals(gl) ? frameWithOpenGl(whole) : frameWithout(whole);
    }

    /** The textures, buffers, vertex arrays and programs that are alive. Mesa hands out the lowest free names. */
    long objectCount() {
        return IntStream.range(1, 2000)
                .mapToLong(name -> Stream.of(
                                GL11.glIsTexture(name),
                                GL15.glIsBuffer(name),
                                GL30.glIsVertexArray(name),
                                GL20.glIsProgram(name),
                                GL20.glIsShader(name))
                        .filter(alive -> alive)
                        .count())
                .sum();
    }

    @Override
    public void close() {
        plain.close();
        shell.dispose();
    }

    private int[] frameWithOpenGl(Consumer<Surface> drawing) {
        drawing.accept(gl);
        int[] bottomUp = new int[WIDTH * HEIGHT];
        GL11.glReadPixels(0, 0, WIDTH, HEIGHT, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
        assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        return IntStream.range(0, bottomUp.length)
                .map(i -> bottomUp[(HEIGHT - 1 - i / WIDTH) * WIDTH + i % WIDTH] & 0xFF_FFFF)
                .toArray();
    }

    private int[] frameWithout(Consumer<Surface> drawing) {
        Image image = new Image(display, WIDTH, HEIGHT);
        GC gc = new GC(image);
        plain.drawWith(gc, 1, drawing);
        gc.dispose();
        ImageData data = image.getImageData(100);
        image.dispose();
        int[] pixels = new int[WIDTH * HEIGHT];
        data.getPixels(0, 0, pixels.length, pixels, 0);
        return Arrays.stream(pixels)
                .mapToObj(data.palette::getRGB)
                .mapToInt(rgb -> rgb.red << 16 | rgb.green << 8 | rgb.blue)
                .toArray();
    }
}
