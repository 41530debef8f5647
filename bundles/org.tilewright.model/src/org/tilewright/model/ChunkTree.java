package org.tilewright.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The radix tree under a {@link CellGrid}. A node is an array of 8x8 children, the lowest nodes hold chunks, and
 * whatever is empty is null. The depth is fixed, so equal content has one shape and two trees can be walked together.
 */
final class ChunkTree {
    private static final int BITS = 3;
    private static final int SIDE = 1 << BITS;
    private static final int NODE_BYTES = 16 + 4 * SIDE * SIDE;
    private static final int MAX_CHUNKS_REMEMBERED = 1 << 12;
    private static final int WORTH_A_SECOND_LOOK_BYTES = 4 << 20;
    private static final int TOP_SHIFT = 7 * BITS;
    /** Added to chunk coordinates to make them positive. */
    private static final int BIAS = 1 << (TOP_SHIFT + BITS - 1);

    private ChunkTree() {}

    static Chunk get(@Nullable Object root, int chunkX, int chunkY) {
        Object node = root;
        for (int shift = TOP_SHIFT; shift >= 0 && node != null; shift -= BITS) {
            node = child(node, childIndex(chunkX, chunkY, shift));
        }
        return asChunk(node);
    }

    /** Returns the new root. Nodes that {@code root} shares with {@code frozen} are copied; the others are changed. */
    static @Nullable Object put(@Nullable Object root, @Nullable Object frozen, int chunkX, int chunkY, Chunk chunk) {
        return put(root, frozen, TOP_SHIFT, chunkX, chunkY, chunk.isEmpty() ? null : chunk);
    }

    private static @Nullable Object put(
            @Nullable Object node, @Nullable Object frozen, int shift, int chunkX, int chunkY, @Nullable Chunk chunk) {
        if (shift < 0) {
            return chunk;
        }
        int index = childIndex(chunkX, chunkY, shift);
        Object oldChild = child(node, index);
        Object newChild = put(oldChild, child(frozen, index), shift - BITS, chunkX, chunkY, chunk);
        if (newChild == oldChild) {
            return node;
        }
        @Nullable Object[] children;
        if (node == null) {
            children = new Object[SIDE * SIDE];
        } else {
            children = node == frozen ? ((Object[]) node).clone() : (Object[]) node;
        }
        children[index] = newChild;
        return newChild == null && Arrays.stream(children).allMatch(Objects::isNull) ? null : children;
    }

    /** Visits the unequal chunks within {@code chunks}, skipping shared nodes. False if the visitor stopped it. */
    static boolean compare(@Nullable Object before, @Nullable Object after, TileRect chunks, Visitor visitor) {
        return compare(before, after, TOP_SHIFT, -BIAS, -BIAS, chunks, visitor);
    }

    private static boolean compare(
            @Nullable Object before,
            @Nullable Object after,
            int shift,
            int x,
            int y,
            TileRect chunks,
            Visitor visitor) {
        if (before == after) {
            return true;
        }
        if (shift < 0) {
            return Objects.equals(before, after) || visitor.visit(x, y, asChunk(before), asChunk(after));
        }
        int firstColumn = Math.max(0, (chunks.x() - x) >> shift);
        int lastColumn = Math.min(SIDE - 1, (chunks.right() - 1 - x) >> shift);
        int lastRow = Math.min(SIDE - 1, (chunks.bottom() - 1 - y) >> shift);
        for (int row = Math.max(0, (chunks.y() - y) >> shift); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int index = row * SIDE + column;
                int left = x + (column << shift);
                int top = y + (row << shift);
                if (!compare(child(before, index), child(after, index), shift - BITS, left, top, chunks, visitor)) {
                    return false;
                }
            }
        }
        return true;
    }

    static long bytesNotShared(@Nullable Object root, @Nullable Object other) {
        long roughly = bytesNotShared(root, other, chunk -> true);
        if (roughly < WORTH_A_SECOND_LOOK_BYTES) {
            return roughly;
        }
        // A fill puts a few chunks in many places, and each of those counts once.
        Set<Chunk> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return bytesNotShared(
                root, other, chunk -> seen.size() < MAX_CHUNKS_REMEMBERED ? seen.add(chunk) : !seen.contains(chunk));
    }

    private static long bytesNotShared(@Nullable Object node, @Nullable Object other, Predicate<Chunk> counted) {
        if (node == null || node == other) {
            return 0;
        }
        if (node instanceof Chunk chunk) {
            return counted.test(chunk) ? chunk.heapBytes() : 0;
        }
        long bytes = NODE_BYTES;
        for (int index = 0; index < SIDE * SIDE; index++) {
            if (index == 0 || child(node, index) != child(node, index - 1)) {
                bytes += bytesNotShared(child(node, index), child(other, index), counted);
            }
        }
        return bytes;
    }

    /** The lowest node on the way to a chunk, if there is one. */
    static @Nullable Object @Nullable [] leafOf(@Nullable Object root, int chunkX, int chunkY) {
        Object node = root;
        for (int shift = TOP_SHIFT; shift > 0 && node != null; shift -= BITS) {
            node = child(node, childIndex(chunkX, chunkY, shift));
        }
        return (Object[]) node;
    }

    static boolean shareLeaf(int x1, int y1, int x2, int y2) {
        return ((x1 ^ x2) | (y1 ^ y2)) >>> BITS == 0;
    }

    static int childIndex(int chunkX, int chunkY, int shift) {
        return (((chunkY + BIAS) >> shift) & (SIDE - 1)) * SIDE + (((chunkX + BIAS) >> shift) & (SIDE - 1));
    }

    private static @Nullable Object child(@Nullable Object node, int index) {
        return node == null ? null : ((Object[]) node)[index];
    }

    static Chunk asChunk(@Nullable Object leaf) {
        return leaf == null ? Chunk.EMPTY : (Chunk) leaf;
    }

    interface Visitor {
        /** Returns whether to go on. */
        boolean visit(int chunkX, int chunkY, Chunk before, Chunk after);
    }
}
