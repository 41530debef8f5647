package org.tilewright.render.gl.internal.instancing;

import java.util.Arrays;
import org.tilewright.render.internal.CellRun;

/** The instances of one run of cells, and their range in a buffer. */
final class Line {
    /** The bits of x and of y, and a row of the {@link TileTable}. */
    static final int INTS = 3;

    final CellRun run;
    int[] instances = {};
    /** Both are counted in instances. What lies between the line's end and its capacity draws nothing. */
    int start;

    int capacity;
    /** The instances that the device does not have yet. */
    int staleFrom;

    int staleTo;

    Line(CellRun run) {
        this.run = run;
    }

    int count() {
        return instances.length / INTS;
    }

    int rowAt(int instance) {
        return instances[instance * INTS + INTS - 1];
    }

    /** Marks just the range that differs. */
    void replace(int[] fresh) {
        int first = Arrays.mismatch(instances, fresh);
        if (first >= 0) {
            int end = Math.max(instances.length, fresh.length);
            while (instances.length == fresh.length && instances[end - 1] == fresh[end - 1]) {
                end--;
            }
            staleFrom = first / INTS;
            staleTo = (end + INTS - 1) / INTS;
            instances = fresh;
        }
    }
}
