package org.tilewright.accelerator;

import org.tilewright.model.CellGrid;

/**
 * How an accelerator trades memory, latency and throughput.
 *
 * @param chunkSize cells along a chunk's side: 8, 16, 32 or 64
 * @param chunksPerDrain how many chunks of queued edits the owner commits before it returns to its other work
 * @param background whether indexes and pages are prepared before they are needed
 * @param historyBytes the memory that undo steps may hold before the oldest go
 */
public record Settings(int chunkSize, int chunksPerDrain, boolean background, long historyBytes) {
    public static final Settings DEFAULT = new Settings(CellGrid.DEFAULT_CHUNK_SIZE, 128, true, 256L << 20);

    public Settings {
        CellGrid.requireChunkSize(chunkSize);
        if (chunksPerDrain < 1) {
            throw new IllegalArgumentException("A drain must commit at least 1 chunk, not " + chunksPerDrain);
        }
        if (historyBytes < 0) {
            throw new IllegalArgumentException("The history's budget cannot be " + historyBytes + " bytes");
        }
    }

    public Settings withChunkSize(int cells) {
        return new Settings(cells, chunksPerDrain, background, historyBytes);
    }

    public Settings withChunksPerDrain(int chunks) {
        return new Settings(chunkSize, chunks, background, historyBytes);
    }

    public Settings withBackground(boolean on) {
        return new Settings(chunkSize, chunksPerDrain, on, historyBytes);
    }

    public Settings withHistoryBytes(long bytes) {
        return new Settings(chunkSize, chunksPerDrain, background, bytes);
    }
}
