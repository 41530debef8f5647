package org.tilewright.render.gl;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GLCapabilities;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Surface;

/** Gathers quads into one draw for each run that shares a texture, a tint and a filter. */
final class GlSurface implements Surface {
    private static final int VERTEX_BYTES = 4 * Float.BYTES;
    private static final int QUAD_BYTES = 6 * VERTEX_BYTES;
    private static final int MAX_QUADS = 2048;

    private final Bitmap white = new Bitmap(1, 1, new int[] {Argb.WHITE});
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

    GlSurface(GLCapabilities capabilities) {
        this.capabilities = capabilities;
    }

    @Override
    public void begin(int frameWidth, int frameHeight) {
        width = frameWidth;
        height = frameHeight;
        GL.setCapabilities(capabilities);
        GL11.glViewport(0, 0, width, height);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, vertexBuffer);
        attribute(Programs.POSITION, 0);
        attribute(Programs.TEXTURE_PLACE, 2 * Float.BYTES);
    }

    @Override
    public void fill(int x, int y, int quadWidth, int quadHeight, int colour) {
        draw(white, x, y, quadWidth, quadHeight, colour);
    }

    @Override
    public void draw(Bitmap bitmap, int x, int y, int quadWidth, int quadHeight, int tint) {
        // Mesa's software renderer leaves its fast path for a quad that it has to clip itself.
        int left = Math.max(x, 0);
        int top = Math.max(y, 0);
        int right = Math.min(x + quadWidth, width);
        int bottom = Math.min(y + quadHeight, height);
        if (left >= right || top >= bottom) {
            return;
        }
        Textures.Region region = textures.regionOf(bitmap);
        boolean copies = tint == Argb.WHITE && bitmap.isOpaque();
        // When both sides shrink, no sample is within half a texel of the edge, so atlas neighbours cannot bleed.
        boolean reduced = quadWidth < bitmap.width() && quadHeight < bitmap.height();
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
        double texelsX = (double) bitmap.width() / quadWidth;
        double texelsY = (double) bitmap.height() / quadHeight;
        float u1 = (float) ((region.x + (left - x) * texelsX) / region.textureWidth);
        float u2 = (float) ((region.x + (right - x) * texelsX) / region.textureWidth);
        float v1 = (float) ((region.y + (top - y) * texelsY) / region.textureHeight);
        float v2 = (float) ((region.y + (bottom - y) * texelsY) / region.textureHeight);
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
    }
}
