package org.tilewright.render.gl.internal.instancing;

import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL31;
import org.lwjgl.opengl.GL33;
import org.tilewright.registry.Traffic;

/** The lines of some layers on the device, one after another, each with room to grow. */
final class InstanceBuffer {
    private static final int INSTANCE_BYTES = Line.INTS * Integer.BYTES;
    private static final int SPARE_INSTANCES = 8;

    private final int array = GL30.glGenVertexArrays();
    private final int corners = GL15.glGenBuffers();
    private final int instances = GL15.glGenBuffers();

    InstanceBuffer() {
        GL30.glBindVertexArray(array);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, corners);
        GL15.glBufferData(GL15.GL_ARRAY_BUFFER, new float[] {0, 0, 1, 0, 0, 1, 1, 1}, GL15.GL_STATIC_DRAW);
        GL20.glEnableVertexAttribArray(TileProgram.CORNER);
        GL20.glVertexAttribPointer(TileProgram.CORNER, 2, GL11.GL_FLOAT, false, 0, 0);
        for (int attribute : List.of(TileProgram.PLACE, TileProgram.TAG)) {
            GL20.glEnableVertexAttribArray(attribute);
            GL33.glVertexAttribDivisor(attribute, 1);
        }
    }

    static boolean hasRoomFor(LayerWindow layer) {
        return layer.lines.stream().allMatch(line -> line.count() <= line.capacity);
    }

    /** Gives every line a new range, and uploads them all. Returns how many instances that is. */
    int layOut(List<LayerWindow> layers, Traffic traffic) {
        int total = 0;
        for (LayerWindow layer : layers) {
            for (Line line : layer.lines) {
                line.start = total;
                line.capacity =
                        layer.roomy ? line.run.count() : Math.min(line.run.count(), line.count() + SPARE_INSTANCES);
                total += line.capacity;
            }
        }
        int[] all = new int[Math.max(1, total) * Line.INTS];
        for (int layer = 0; layer < layers.size(); layer++) {
            for (Line line : layers.get(layer).lines) {
                take(line, layer, 0, line.count(), all, line.start);
            }
        }
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, instances);
        GL15.glBufferData(GL15.GL_ARRAY_BUFFER, all, GL15.GL_DYNAMIC_DRAW);
        traffic.countUpload((long) all.length * Integer.BYTES);
        return total;
    }

    /** Uploads the stale range of each line, for which there must be room. Returns how many instances that is. */
    int patch(List<LayerWindow> layers, Traffic traffic) {
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, instances);
        int total = 0;
        for (int layer = 0; layer < layers.size(); layer++) {
            for (Line line : layers.get(layer).lines) {
                int from = line.staleFrom;
                int count = line.staleTo - from;
                if (count > 0) {
                    int[] range = new int[count * Line.INTS];
                    take(line, layer, from, Math.min(line.staleTo, line.count()), range, 0);
                    GL15.glBufferSubData(GL15.GL_ARRAY_BUFFER, (long) (line.start + from) * INSTANCE_BYTES, range);
                    traffic.countUpload((long) count * INSTANCE_BYTES);
                    total += count;
                }
            }
        }
        return total;
    }

    void draw(int first, int count) {
        GL30.glBindVertexArray(array);
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, instances);
        long offset = (long) first * INSTANCE_BYTES;
        GL20.glVertexAttribPointer(TileProgram.PLACE, 2, GL11.GL_FLOAT, false, INSTANCE_BYTES, offset);
        GL30.glVertexAttribIPointer(TileProgram.TAG, 1, GL11.GL_INT, INSTANCE_BYTES, offset + 2 * Float.BYTES);
        GL31.glDrawArraysInstanced(GL11.GL_TRIANGLE_STRIP, 0, 4, count);
    }

    void delete() {
        GL30.glDeleteVertexArrays(array);
        GL15.glDeleteBuffers(new int[] {corners, instances});
    }

    /** Copies instances with their tags as the shader wants them. The line is then no longer stale. */
    private static void take(Line line, int layer, int from, int to, int[] target, int at) {
        System.arraycopy(line.instances, from * Line.INTS, target, at * Line.INTS, (to - from) * Line.INTS);
        for (int i = from; i < to; i++) {
            target[(at + i - from + 1) * Line.INTS - 1] = line.rowAt(i) << TileProgram.LAYER_BITS | layer;
        }
        line.staleFrom = 0;
        line.staleTo = 0;
    }
}
