package org.tilewright.benchmarks.worlds;

import java.util.List;

/**
 * What one layer of a world is made of.
 *
 * @param fill the share of the cells that hold a tile
 * @param firstFamily the tileset row for its lowest noise; higher noise takes the following rows
 */
record LayerKind(String name, double fill, int firstFamily, int familyCount, List<Octave> octaves) {
    /** From bottom to top. */
    static final List<LayerKind> ALL = List.of(
            new LayerKind("terrain", 1.00, 0, 8, List.of(new Octave(256, 10), new Octave(64, 4), new Octave(16, 2))),
            new LayerKind("cover", 0.30, 8, 4, List.of(new Octave(128, 8), new Octave(32, 5), new Octave(8, 3))),
            new LayerKind("props", 0.10, 12, 2, List.of(new Octave(64, 9), new Octave(16, 4), new Octave(8, 3))),
            new LayerKind("details", 0.02, 14, 2, List.of(new Octave(32, 10), new Octave(8, 6))));
}
