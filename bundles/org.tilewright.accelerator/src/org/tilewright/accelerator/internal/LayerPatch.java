package org.tilewright.accelerator.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileRect;

/** The pending edits of one layer: a patch for each chunk that they touch. */
public final class LayerPatch {
    private static final int MAX_SPARE_PATCHES = 256;
    private static final int SHARED_CHUNKS = 256;

    private final int layerId;
    private final int side;
    private final int shift;
    private final ChunkTable<ChunkPatch> patches = new ChunkTable<>();
    private final Deque<ChunkPatch> spare = new ArrayDeque<>();

    LayerPatch(int layerId, int chunkSize) {
        this.layerId = layerId;
        side = chunkSize;
        shift = Integer.numberOfTrailingZeros(chunkSize);
    }

    /** {@code expected} is what the cell must be, or {@link ChunkPatch#ANY}. */
    public void set(int x, int y, long expected, long cell) {
        patch(x >> shift, y >> shift).set((y & (side - 1)) << shift | (x & (side - 1)), expected, cell);
    }

    public void fill(TileRect area, long cell) {
        Chunk uniform = Chunk.uniform(cell);
        forEachPart(area, part -> cover(part, uniform));
    }

    public void write(TileRect area, long[] cells) {
        Scratch scratch = Scratch.of(side);
        forEachPart(area, part -> {
            Arrays.fill(scratch.cells, Cell.EMPTY);
            for (int y = part.y(); y < part.bottom(); y++) {
                int from = (y - area.y()) * area.width() + part.x() - area.x();
                System.arraycopy(
                        cells, from, scratch.cells, (y & (side - 1)) * side + (part.x() & (side - 1)), part.width());
            }
            cover(part, scratch.pack());
        });
    }

    /** Takes the cells in {@code rows} from {@code source}. */
    public void copy(int chunkX, int chunkY, Chunk source, long[] rows) {
        long everywhere = RowMasks.row(side);
        long anywhere = 0;
        for (long row : rows) {
            everywhere &= row;
            anywhere |= row;
        }
        if (everywhere == RowMasks.row(side)) {
            patch(chunkX, chunkY).replaceAll(source);
        } else if (anywhere != 0) {
            patch(chunkX, chunkY).copy(source, rows);
        }
    }

    /** As {@link #copy}, but for the source's empty cells. It changes {@code rows}. */
    public void overlay(int chunkX, int chunkY, Chunk source, long[] rows) {
        if (source.hasTile(Cell.EMPTY)) {
            long[] gaps = rows.clone();
            RowMasks.keepEqual(gaps, source, Cell.EMPTY);
            Arrays.setAll(rows, y -> rows[y] & ~gaps[y]);
        }
        copy(chunkX, chunkY, source, rows);
    }

    /** Patches only those of the layer's present {@code cells} whose palettes have the tile. */
    public void replaceTile(CellGrid cells, long from, long to) {
        cells.forEachChunk(TileRect.EVERYWHERE, (chunkX, chunkY, chunk) -> {
            if (chunk.hasTile(from)) {
                patch(chunkX, chunkY).replaceTile(from, to);
            }
        });
    }

    int layerId() {
        return layerId;
    }

    int chunkCount() {
        return patches.size();
    }

    boolean touches(int x, int y) {
        return patches.get(x >> shift, y >> shift) != null;
    }

    ChunkPatch patch(int chunkX, int chunkY) {
        ChunkPatch patch = patches.get(chunkX, chunkY);
        if (patch == null) {
            patch = spare.isEmpty() ? new ChunkPatch() : spare.pop();
            patches.add(chunkX, chunkY, patch);
        }
        return patch;
    }

    CellGrid applyTo(CellGrid cells) {
        Events.Patch event = new Events.Patch();
        event.begin();
        CellGridBuilder result = cells.toBuilder();
        Scratch scratch = Scratch.of(side);
        Map<Chunk, Chunk> recent = patches.size() > SHARED_CHUNKS ? new HashMap<>() : Map.of();
        patches.forEach((chunkX, chunkY, patch) -> {
            Chunk patched = patch.applyTo(result.get(chunkX, chunkY), scratch, event);
            if (patch.copies() && patches.size() > SHARED_CHUNKS) {
                patched = shared(patched, recent);
            }
            event.chunksWritten += result.put(chunkX, chunkY, patched) ? 1 : 0;
        });
        event.layer = layerId;
        event.chunksRead = patches.size();
        event.commit();
        return result.build();
    }

    void clear() {
        patches.forEach((chunkX, chunkY, patch) -> {
            if (spare.size() < MAX_SPARE_PATCHES && patch.clearForReuse()) {
                spare.push(patch);
            }
        });
        patches.clear();
    }

    /** A pattern with gaps gives the same few chunks over and over. */
    private static Chunk shared(Chunk chunk, Map<Chunk, Chunk> recent) {
        if (recent.size() == SHARED_CHUNKS) {
            recent.clear();
        }
        return recent.computeIfAbsent(chunk, first -> first);
    }

    /** Cuts {@code area} at the edges of chunks. */
    private void forEachPart(TileRect area, Consumer<TileRect> action) {
        TileRect chunks = area.inBlocksOf(side, side);
        for (int chunkY = chunks.y(); chunkY < chunks.bottom(); chunkY++) {
            for (int chunkX = chunks.x(); chunkX < chunks.right(); chunkX++) {
                action.accept(new TileRect(chunkX << shift, chunkY << shift, side, side).intersection(area));
            }
        }
    }

    private void cover(TileRect part, Chunk source) {
        ChunkPatch patch = patch(part.x() >> shift, part.y() >> shift);
        if (part.width() == side && part.height() == side) {
            patch.replaceAll(source);
        } else {
            patch.copy(source, RowMasks.of(part, side));
        }
    }
}
