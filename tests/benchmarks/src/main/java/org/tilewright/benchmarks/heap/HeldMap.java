package org.tilewright.benchmarks.heap;

import java.io.Serializable;
import java.util.List;

/** How much loading a map grew the live heap, and which tiles that bought. */
record HeldMap(long bytes, List<Long> layerChecksums) implements Serializable {
    double mebibytes() {
        return bytes / (double) (1 << 20);
    }
}
