package org.tilewright.accelerator.internal;

/**
 * The bytes of a change, version 1: {@code TWC}, the version as a byte, then a zlib stream of records. Numbers are
 * big-endian. Each record starts with its kind, as a byte.
 */
final class ChangeFormat {
    static final int MAGIC = 'T' << 24 | 'W' << 16 | 'C' << 8;
    static final int VERSION = 1;

    static final int END = 0;
    /** An int layer id, then a byte chunk size. The records that follow are about that layer. */
    static final int LAYER = 1;
    /** A boolean. */
    static final int VISIBLE = 2;
    /** A place, then the long cell that fills the chunk. A place is two ints: how far it is from the layer's last one, in chunks. */
    static final int UNIFORM = 3;
    /** A place, a short count, that many shorts that each say how many cells to skip, then that many long cells. */
    static final int SPARSE = 4;

    private ChangeFormat() {}
}
