package org.tilewright.render.gl.internal;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;
import org.lwjgl.opengl.GL14;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GLCapabilities;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.registry.internal.PageGrid;
import org.tilewright.registry.internal.Surface;

/** Gathers quads into one draw for each run that shares a texture, a tint and a filter. */
final class GlSurface implements Surface {
    private static final int VERTEX_BYTES = 4 * Float.BYTES;
    private static final int QUAD_BYTES = 6 * VERTEX_BYTES;
    private static final int MAX_QUADS = 2048;
    private static final int CONTEXT_LOST = 0x507;
    private static final int[] TESTS = {
        GL11.GL_SCISSOR_TEST, GL11.GL_DEPTH_TEST, GL11.GL_STENCIL_TEST, GL11.GL_CULL_FACE
    };

    private final GLCapabilities capabilities;
    private final Device device;
    private final Traffic traffic = new Traffic();
    private final Programs programs = new Programs();
    private final Textures textures = new Textures(traffic);
    private final int vertexBuffer = GL15.glGenBuffers();
    private final ByteBuffer vertices = BufferUtils.createByteBuffer(MAX_QUADS * QUAD_BYTES);
    private final Axis across = new Axis();
    private final Axis down = new Axis();
    private @Nullable PageRing ring;
    private boolean ringUsed;
    private Mixing mixing = Mixing.OVER;
    private int runTexture;
    private boolean runCopies;
    private int runTint;
    private int runFilter;

    GlSurface(GLCapabilities capabilities, Device device) {
        this.capabilities = capabilities;
        this.device = device;
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public void begin(int width, int height) {
        across.pixels = width;
        down.pixels = height;
        traffic.reset();
        ringUsed = false;
        vertices.clear();
        GL.setCapabilities(capabilities);
        setUp();
    }

    @Override
    public void draw(Quad quad) {
        Box part = quad.part();
        Box place = quad.place();
        Box shown = quad.shown();
        if (across.stretch(part.x(), part.width(), place.x(), place.width(), shown.x(), shown.right())
                && down.stretch(part.y(), part.height(), place.y(), place.height(), shown.y(), shown.bottom())) {
            add(quad.bitmap(), quad.tint(), quad.isReduced());
        }
    }

    /** Pages come this way, so it makes no garbage. */
    @Override
    public void draw(Bitmap bitmap, int x, int y, int width, int height, int tint) {
        if (across.stretch(0, bitmap.width(), x, width, x, x + width)
                && down.stretch(0, bitmap.height(), y, height, y, y + height)) {
            add(bitmap, tint, width < bitmap.width() && height < bitmap.height());
        }
    }

    /** The first grid of a frame that has only opaque pages gets the ring. */
    @Override
    public void draw(PageGrid grid, int x, int y) {
        int opaque = 0;
        int gaps = 0;
        for (int i = 0; i < grid.columns() * grid.rows(); i++) {
            Bitmap page = grid.get(i % grid.columns(), i / grid.columns());
            opaque += page != null && page.isOpaque() ? 1 : 0;
            gaps += page == null ? 1 : 0;
        }
        int longest = Math.max(grid.columns(), grid.rows());
        if (ringUsed || opaque == 0 || opaque + gaps < grid.columns() * grid.rows()) {
            Surface.super.draw(grid, x, y);
            return;
        }
        if (ring == null || ring.slots < longest) {
            int side = textures.sideFor(longest);
            if (side == 0) {
                Surface.super.draw(grid, x, y);
                return;
            }
            ring = new PageRing(textures, side);
        }
        ringUsed = true;
        ring.hold(grid);
        addBlocks(ring, grid, x, y, gaps == 0 ? ring.slots : 1);
    }

    @Override
    public void mixBy(Mixing next) {
        if (next != mixing) {
            flush();
            mixing = next;
        }
    }

    @Override
    public boolean drawWithOpenGl(Consumer<Traffic> code) {
        flush();
        try {
            code.accept(traffic);
        } finally {
            setUp();
        }
        return true;
    }

    @Override
    public void end() {
        flush();
        textures.endFrame();
        // Asking may wait for the device, and memory only runs out when something is added.
        int error = traffic.uploads() > 0 ? GL11.glGetError() : GL11.GL_NO_ERROR;
        if (error == GL11.GL_OUT_OF_MEMORY || error == CONTEXT_LOST) {
            throw new IllegalStateException(
                    error == CONTEXT_LOST ? "The graphics driver was reset" : "Graphics memory ran out");
        }
    }

    @Override
    public Traffic traffic() {
        return traffic;
    }

    @Override
    public void activate() {
        GL.setCapabilities(capabilities);
    }

    @Override
    public void close() {
        activate();
        textures.delete();
        programs.delete();
        GL15.glDeleteBuffers(vertexBuffer);
    }

    /** Also undoes what other code is likely to have changed. */
    private void setUp() {
        if (capabilities.OpenGL30) {
            GL30.glBindVertexArray(0);
            GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
        }
        for (int test : TESTS) {
            GL11.glDisable(test);
        }
        GL20.glUseProgram(0);
        GL11.glColorMask(true, true, true, true);
        GL14.glBlendEquation(GL14.GL_FUNC_ADD);
        GL13.glActiveTexture(GL13.GL_TEXTURE0);
        GL11.glViewport(0, 0, across.pixels, down.pixels);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, vertexBuffer);
        attribute(Programs.POSITION, 0);
        attribute(Programs.TEXTURE_PLACE, 2 * Float.BYTES);
    }

    private static void attribute(int index, int offset) {
        GL20.glEnableVertexAttribArray(index);
        GL20.glVertexAttribPointer(index, 2, GL11.GL_FLOAT, false, VERTEX_BYTES, offset);
    }

    /** A quad for each block of up to {@code most} pages along a side that does not cross the ring's edge. */
    private void addBlocks(PageRing pages, PageGrid grid, int x, int y, int most) {
        for (int row = 0; row < grid.rows(); ) {
            int slotY = pages.slotOf(grid.firstRow() + row);
            int height = PAGE_SIZE * Math.min(most, Math.min(grid.rows() - row, pages.slots - slotY));
            int top = y + row * PAGE_SIZE;
            for (int column = 0; column < grid.columns(); ) {
                int slotX = pages.slotOf(grid.firstColumn() + column);
                int width = PAGE_SIZE * Math.min(most, Math.min(grid.columns() - column, pages.slots - slotX));
                int left = x + column * PAGE_SIZE;
                if (grid.get(column, row) != null
                        && across.stretch(slotX * PAGE_SIZE, width, left, width, left, left + width)
                        && down.stretch(slotY * PAGE_SIZE, height, top, height, top, top + height)) {
                    add(pages.region, true, Argb.WHITE, false);
                }
                column += width / PAGE_SIZE;
            }
            row += height / PAGE_SIZE;
        }
    }

    private void add(Bitmap bitmap, int tint, boolean reduced) {
        add(textures.regionOf(bitmap), tint == Argb.WHITE && bitmap.isOpaque(), tint, reduced);
    }

    private void add(Textures.Region region, boolean copies, int tint, boolean reduced) {
        // When both sides shrink, no sample is within half a texel of the edge, so atlas neighbours cannot bleed.
        int filter = reduced ? GL11.GL_LINEAR : GL11.GL_NEAREST;
        if (region.texture != runTexture
                || copies != runCopies
                || tint != runTint
                || filter != runFilter
                || !vertices.hasRemaining()) {
            flush();
            runTexture = region.texture;
            runCopies = copies;
            runTint = tint;
            runFilter = filter;
        }
        vertex(across.start, down.start, region);
        vertex(across.end, down.start, region);
        vertex(across.start, down.end, region);
        vertex(across.start, down.end, region);
        vertex(across.end, down.start, region);
        vertex(across.end, down.end, region);
    }

    private void vertex(int x, int y, Textures.Region region) {
        vertices.putFloat(2f * x / across.pixels - 1)
                .putFloat(1 - 2f * y / down.pixels)
                .putFloat((float) ((region.x + across.texelAt(x)) / region.textureWidth))
                .putFloat((float) ((region.y + down.texelAt(y)) / region.textureHeight));
    }

    private void flush() {
        int count = vertices.position() / VERTEX_BYTES;
        if (count == 0) {
            return;
        }
        if (runCopies && mixing == Mixing.OVER) {
            programs.useCopying();
        } else {
            programs.useBlending(runTint, mixing);
        }
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, runTexture);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, runFilter);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MAG_FILTER, runFilter);
        GL15.glBufferData(GL15.GL_ARRAY_BUFFER, vertices.flip(), GL15.GL_STREAM_DRAW);
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, count);
        vertices.clear();
        traffic.countDraw();
    }

    /** One axis of the frame, and of the quad that is being added. */
    private static final class Axis {
        int pixels = 1;
        int start;
        int end;
        private int firstTexel;
        private int firstPixel;
        private double texelsInAPixel;

        /** Returns whether any of it shows. Mesa's software renderer leaves its fast path for a quad that it has to clip. */
        boolean stretch(int texel, int texels, int pixel, int length, int shownStart, int shownEnd) {
            firstTexel = texel;
            firstPixel = pixel;
            texelsInAPixel = (double) texels / length;
            start = Math.max(shownStart, 0);
            end = Math.min(shownEnd, pixels);
            return start < end;
        }

        double texelAt(int pixel) {
            return firstTexel + (pixel - firstPixel) * texelsInAPixel;
        }
    }
}
