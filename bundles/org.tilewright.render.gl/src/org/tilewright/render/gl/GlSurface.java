package org.tilewright.render.gl;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GLCapabilities;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Surface;

/** Gathers quads into one draw for each run that shares a texture, a tint and a filter. */
final class GlSurface implements Surface {
    private static final int VERTEX_BYTES = 4 * Float.BYTES;
    private static final int QUAD_BYTES = 6 * VERTEX_BYTES;
    private static final int MAX_QUADS = 2048;

    private final GLCapabilities capabilities;
    private final Programs programs = new Programs();
    private final Textures textures = new Textures();
    private final int vertexBuffer = GL15.glGenBuffers();
    private final ByteBuffer vertices = BufferUtils.createByteBuffer(MAX_QUADS * QUAD_BYTES);
    private int width = 1;
    private int height = 1;
    private int runTexture;
    private boolean runCopies;
    private int runTint;
    private int runFilter;
    private int drawCalls;

    GlSurface(GLCapabilities capabilities) {
        this.capabilities = capabilities;
    }

    @Override
    public void begin(int frameWidth, int frameHeight) {
        width = frameWidth;
        height = frameHeight;
        drawCalls = 0;
        textures.beginFrame();
        GL.setCapabilities(capabilities);
        GL11.glViewport(0, 0, width, height);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, vertexBuffer);
        attribute(Programs.POSITION, 0);
        attribute(Programs.TEXTURE_PLACE, 2 * Float.BYTES);
    }

    @Override
    public void draw(Quad quad) {
        // Mesa's software renderer leaves its fast path for a quad that it has to clip itself.
        int left = Math.max(quad.shown().x(), 0);
        int top = Math.max(quad.shown().y(), 0);
        int right = Math.min(quad.shown().right(), width);
        int bottom = Math.min(quad.shown().bottom(), height);
        if (left >= right || top >= bottom) {
            return;
        }
        Textures.Region region = textures.regionOf(quad.bitmap());
        joinRun(quad, region.texture);
        Box part = quad.part();
        Box place = quad.place();
        double texelsX = (double) part.width() / place.width();
        double texelsY = (double) part.height() / place.height();
        float u1 = (float) ((region.x + part.x() + (left - place.x()) * texelsX) / region.textureWidth);
        float u2 = (float) ((region.x + part.x() + (right - place.x()) * texelsX) / region.textureWidth);
        float v1 = (float) ((region.y + part.y() + (top - place.y()) * texelsY) / region.textureHeight);
        float v2 = (float) ((region.y + part.y() + (bottom - place.y()) * texelsY) / region.textureHeight);
        vertex(left, top, u1, v1);
        vertex(right, top, u2, v1);
        vertex(left, bottom, u1, v2);
        vertex(left, bottom, u1, v2);
        vertex(right, top, u2, v1);
        vertex(right, bottom, u2, v2);
    }

    @Override
    public void end() {
        flush();
        textures.endFrame();
    }

    @Override
    public int drawCalls() {
        return drawCalls;
    }

    @Override
    public int uploads() {
        return textures.uploads();
    }

    @Override
    public void close() {
        GL.setCapabilities(capabilities);
        textures.delete();
        programs.delete();
        GL15.glDeleteBuffers(vertexBuffer);
    }

    private static void attribute(int index, int offset) {
        GL20.glEnableVertexAttribArray(index);
        GL20.glVertexAttribPointer(index, 2, GL11.GL_FLOAT, false, VERTEX_BYTES, offset);
    }

    private void joinRun(Quad quad, int texture) {
        boolean copies = quad.tint() == Argb.WHITE && quad.bitmap().isOpaque();
        // When both sides shrink, no sample is within half a texel of the edge, so atlas neighbours cannot bleed.
        int filter = quad.isReduced() ? GL11.GL_LINEAR : GL11.GL_NEAREST;
        if (texture != runTexture
                || copies != runCopies
                || quad.tint() != runTint
                || filter != runFilter
                || !vertices.hasRemaining()) {
            flush();
            runTexture = texture;
            runCopies = copies;
            runTint = quad.tint();
            runFilter = filter;
        }
    }

    private void vertex(int x, int y, float u, float v) {
        vertices.putFloat(2f * x / width - 1)
                .putFloat(1 - 2f * y / height)
                .putFloat(u)
                .putFloat(v);
    }

    private void flush() {
        int count = vertices.position() / VERTEX_BYTES;
        if (count == 0) {
            return;
        }
        if (runCopies) {
            programs.useCopying();
        } else {
            programs.useBlending(runTint);
        }
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, runTexture);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, runFilter);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MAG_FILTER, runFilter);
        GL15.glBufferData(GL15.GL_ARRAY_BUFFER, vertices.flip(), GL15.GL_STREAM_DRAW);
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, count);
        vertices.clear();
        drawCalls++;
    }
}
