package org.tilewright.formats.tiled.internal.write;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.data.DataLayout;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.data.Packing;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Grid;
import org.tilewright.model.MapInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Drafts a tile layer's data. An infinite map keeps the chunks that its file had, for as long as they hold a tile. */
final class DataDrafts {
    private static final Comparator<TileRect> READING_ORDER =
            Comparator.comparingInt(TileRect::y).thenComparingInt(TileRect::x);

    private final Grid grid;
    private final MapInfo.Storage storage;
    private final GidTable gids;
    private final TileLayer layer;
    private final CellGrid cells;
    private final Packing packing;
    private final DataLayout asRead;

    DataDrafts(Writing writing, TileMap map, GidTable gids, TileLayer layer) {
        this.gids = gids;
        this.layer = layer;
        grid = map.grid();
        storage = map.info().storage();
        cells = layer.cells();
        Habits habits = writing.habits();
        CellEncoding encoding =
                Objects.requireNonNullElse(writing.encoding(), habits.encodingOf(layer.id(), storage.encoding()));
        packing = new Packing(encoding, storage.compressionLevel(), habits.bandsOf(layer.id()));
        asRead = Objects.requireNonNullElse(
                habits.layoutOf(layer.id()), new DataLayout(encoding, TileRect.NONE, List.of(), Set.of(), cells));
    }

    /** The place and size that the layer's own element gives. */
    TileRect frame() {
        return grid.infinite()
                ? new TileRect(asRead.frame().x(), asRead.frame().y(), grid.width(), grid.height())
                : layer.area();
    }

    Draft draft() {
        Draft data = new Draft("data");
        CellEncoding encoding = packing.encoding();
        if (encoding != CellEncoding.XML) {
            data.set("encoding", encoding.isBase64() ? "base64" : "csv");
        }
        if (encoding.isCompressed()) {
            data.set("compression", Spelling.word(encoding));
        }
        return grid.infinite() ? data.addAll(chunks().stream().map(this::chunk)) : data.withCells(block(layer.area()));
    }

    private Draft chunk(TileRect area) {
        return new Draft("chunk")
                .keyed(area)
                .set("x", area.x() - asRead.frame().x())
                .set("y", area.y() - asRead.frame().y())
                .set("width", area.width())
                .set("height", area.height())
                .withCells(block(area));
    }

    private Block block(TileRect area) {
        return new Block(cells, area, gids, packing, asRead.blanks().contains(area));
    }

    private List<TileRect> chunks() {
        CellGrid empty = CellGrid.empty(cells.chunkSize());
        CellGrid before = asRead.chunks().isEmpty() ? empty : asRead.cells();
        CellGridBuilder covered = before.toBuilder();
        long[] piece = new long[cells.chunkSize() * cells.chunkSize()];
        List<TileRect> kept = new ArrayList<>();
        for (TileRect chunk : asRead.chunks()) {

            cells.forEachDifference(before, chunk, (chunkX, chunkY, unused) -> {
                TileRect part = cells.areaOf(chunkX, chunkY).intersection(chunk);
                cells.read(part, piece);
                covered.write(part, piece);
            });
            if (cells.matches(before, chunk) || !cells.matches(empty, chunk)) {
                kept.add(chunk);
            }
        }
        NavigableSet<TileRect> added = chunksBeyond(covered.build());
        List<TileRect> chunks = new ArrayList<>();
        for (TileRect chunk : kept) {
            chunks.addAll(added.headSet(chunk));
            added.headSet(chunk).clear();
            chunks.add(chunk);
        }
        chunks.addAll(added);
        return chunks;
    }

    /** The aligned chunks that hold the cells in which the layer differs from {@code covered}. */
    private NavigableSet<TileRect> chunksBeyond(CellGrid covered) {
        NavigableSet<TileRect> chunks = new TreeSet<>(READING_ORDER);
        int width = storage.chunkWidth();
        int height = storage.chunkHeight();
        cells.forEachDifference(covered, TileRect.EVERYWHERE, (chunkX, chunkY, unused) -> {
            TileRect changed = covered.areaOf(chunkX, chunkY);
            int left = changed.x() - Math.floorMod(changed.x() - asRead.frame().x(), width);
            int top = changed.y() - Math.floorMod(changed.y() - asRead.frame().y(), height);
            for (int y = top; y < changed.bottom(); y += height) {
                for (int x = left; x < changed.right(); x += width) {
                    TileRect chunk = new TileRect(x, y, width, height);
                    if (!cells.matches(covered, chunk)) {
                        chunks.add(chunk);
                    }
                }
            }
        });
        return chunks;
    }
}
