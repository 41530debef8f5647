package org.tilewright.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a tile layer: an immutable, sparse plane of chunks. A changed copy shares everything that the change
 * did not touch, so making it, and finding what differs, cost as much as the change and not as the layer.
 */
public final class CellGrid {
    public static final int DEFAULT_CHUNK_SIZE = 16;

    private static final int MANY_CHUNKS = 1024;

    private final int side;
    private final int shift;
    private final @Nullable Object root;

    CellGrid(int side, @Nullable Object root) {
        this.side = side;
        this.shift = Integer.numberOfTrailingZeros(side);
        this.root = root;
    }

    public static CellGrid empty(int chunkSize) {
        return new CellGrid(requireChunkSize(chunkSize), null);
    }

    /** Not API. */
    public static int requireChunkSize(int chunkSize) {
        if (chunkSize < 8 || chunkSize > 64 || Integer.bitCount(chunkSize) != 1) {
            throw new IllegalArgumentException("The chunk size must be 8, 16, 32 or 64, not " + chunkSize);
        }
        return chunkSize;
    }

    /** Cells along a chunk's side. */
    public int chunkSize() {
        return side;
    }

    public long get(int x, int y) {
        if (!TileRect.EVERYWHERE.contains(x, y)) {
            return Cell.EMPTY;
        }
        return chunk(x >> shift, y >> shift).get((y & (side - 1)) << shift | (x & (side - 1)));
    }

    public Chunk chunk(int chunkX, int chunkY) {
        return ChunkTree.get(root, chunkX, chunkY);
    }

    /** The cells that a chunk covers. */
    public TileRect areaOf(int chunkX, int chunkY) {
        return new TileRect(chunkX << shift, chunkY << shift, side, side);
    }

    /** The chunks that hold the cells of {@code area}, in chunk coordinates. Not API. */
    public TileRect chunksOf(TileRect area) {
        return area.intersection(TileRect.EVERYWHERE).inBlocksOf(side, side);
    }

    /** Copies {@code area}, row by row, to the start of {@code target}. */
    public void read(TileRect area, long[] target) {
        Arrays.fill(target, 0, Math.toIntExact(area.cellCount()), Cell.EMPTY);
        forEachChunk(area, (chunkX, chunkY, chunk) -> {
            TileRect part = areaOf(chunkX, chunkY).intersection(area);
            for (int y = part.y(); y < part.bottom(); y++) {
                int index = (y & (side - 1)) << shift | (part.x() & (side - 1));
                chunk.read(index, target, (y - area.y()) * area.width() + part.x() - area.x(), part.width());
            }
        });
    }

    /** Visits the chunks that touch {@code area} and are not empty. */
    public void forEachChunk(TileRect area, ChunkVisitor visitor) {
        forEachDifference(empty(side), area, visitor);
    }

    /** Visits this grid's chunk at each place in {@code area} where the other grid's chunk is not equal to it. */
    public void forEachDifference(CellGrid other, TileRect area, ChunkVisitor visitor) {
        compare(other, area, (chunkX, chunkY, theirs, ours) -> {
            visitor.visit(chunkX, chunkY, ours);
            return true;
        });
    }

    /** A rectangle around the chunks in {@code area} that differ in the other grid. If those are many, it is all of them. */
    public TileRect differenceFrom(CellGrid other, TileRect area) {
        TileRect[] bounds = {TileRect.NONE};
        int[] seen = {0};
        boolean few = compare(other, area, (chunkX, chunkY, theirs, ours) -> {
            bounds[0] = bounds[0].union(areaOf(chunkX, chunkY));
            return ++seen[0] < MANY_CHUNKS;
        });
        return few ? bounds[0] : area;
    }

    /** Whether every chunk that touches {@code area} is empty. Not API. */
    public boolean hasNoChunkIn(TileRect area) {
        return compare(empty(side), area, (chunkX, chunkY, theirs, ours) -> false);
    }

    /** Whether both grids hold the same cells throughout {@code area}. Not API. */
    public boolean matches(CellGrid other, TileRect area) {
        return compare(other, area, (chunkX, chunkY, theirs, ours) -> {
            TileRect part = areaOf(chunkX, chunkY).intersection(area);
            for (int y = part.y(); y < part.bottom(); y++) {
                for (int x = part.x(); x < part.right(); x++) {
                    int index = (y & (side - 1)) << shift | (x & (side - 1));
                    if (theirs.get(index) != ours.get(index)) {
                        return false;
                    }
                }
            }
            return true;
        });
    }

    /** The cells covered by chunks that are not empty. It visits them all. */
    public TileRect bounds() {
        TileRect[] bounds = {TileRect.NONE};
        forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> bounds[0] = bounds[0].union(areaOf(x, y)));
        return bounds[0];
    }

    /** The smallest rectangle around the cells that are not empty. It visits every chunk. */
    public TileRect filledBounds() {
        TileRect[] bounds = {TileRect.NONE};
        forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> {
            if (!bounds[0].contains(areaOf(x, y))) {
                bounds[0] = bounds[0].union(chunk.filledBounds(areaOf(x, y)));
            }
        });
        return bounds[0];
    }

    /** How many cells are not empty. It visits every chunk. */
    public long filledCount() {
        long[] count = {0};
        forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> count[0] += chunk.filledCount(side));
        return count[0];
    }

    /** About how much heap this grid holds that {@code other} does not. It costs as much as they differ. Not API. */
    public long bytesNotSharedWith(CellGrid other) {
        return ChunkTree.bytesNotShared(root, other.root);
    }

    /** The same cells, cut into chunks of another size. Not API. */
    public CellGrid withChunkSize(int chunkSize) {
        CellGridBuilder cut = empty(chunkSize).toBuilder();
        long[] cells = new long[side * side];
        forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> {
            chunk.read(0, cells, 0, cells.length);
            cut.write(areaOf(x, y), cells);
        });
        return cut.build();
    }

    public CellGridBuilder toBuilder() {
        return new CellGridBuilder(this, root);
    }

    private boolean compare(CellGrid other, TileRect area, ChunkTree.Visitor visitor) {
        if (other.side != side) {
            throw new IllegalArgumentException("Chunk sizes differ: " + side + " and " + other.side);
        }
        TileRect chunks = chunksOf(area);
        return chunks.isEmpty() || ChunkTree.compare(other.root, root, chunks, visitor);
    }

    /** Grids are equal when they have the same chunk size and the same cells. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellGrid grid
                && grid.side == side
                && compare(grid, TileRect.EVERYWHERE, (chunkX, chunkY, theirs, ours) -> false);
    }

    @Override
    public int hashCode() {
        return 31 * side + chunk(0, 0).hashCode();
    }

    /** Receives a chunk and its place, counted in chunks. */
    public interface ChunkVisitor {
        void visit(int chunkX, int chunkY, Chunk chunk);
    }
}
