package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.tilewright.formats.tiled.internal.data.CsvEncoding;
import org.tilewright.formats.tiled.internal.data.DataEncoding;
import org.tilewright.formats.tiled.internal.data.GidRows;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.text.Splice;
import org.tilewright.formats.tiled.internal.xml.ElementSpans;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;

/** The splices that bring a tile layer's data up to date. Blocks whose gids are unchanged keep their text. */
final class DataSplices {
    private static final Comparator<TileRect> READING_ORDER =
            Comparator.comparingInt(TileRect::y).thenComparingInt(TileRect::x);

    private final TmxSource source;
    private final TileLayer before;
    private final TileLayer after;
    private final GidTable newGids;
    private final String lineEnd;

    DataSplices(TmxSource source, TileLayer before, TileLayer after, GidTable newGids, String lineEnd) {
        this.source = source;
        this.before = before;
        this.after = after;
        this.newGids = newGids;
        this.lineEnd = lineEnd;
    }

    List<Splice> forData(LayerText.Data data) {
        if (!needsRewrite(TileRect.EVERYWHERE)) {
            return List.of();
        }
        return source.map().grid().infinite() ? forChunks(data) : List.of(rewrite(data.own(), "data", data.encoding()));
    }

    /** For a layer that had no {@code <data>}. */
    List<Splice> forNewData(ElementSpans layer) {
        if (after.cells().equals(before.cells())) {
            return List.of();
        }
        DataEncoding csv = new CsvEncoding();
        int depth = layer.depth() + 1;
        return List.of(append(layer, "layer", out -> {
            out.write(newLine(depth) + "<data encoding=\"csv\">");
            if (source.map().grid().infinite()) {
                writeChunks(newChunks(before.cells(), TileRect.NONE), TileRect.NONE, csv, depth + 1, out);
                out.write(newLine(depth));
            } else {
                csv.write(gidsAfter(after.area()), depth, lineEnd, out);
            }
            out.write("</data>");
        }));
    }

    private List<Splice> forChunks(LayerText.Data data) {
        List<Splice> splices = new ArrayList<>();
        CellGridBuilder covered = before.cells().toBuilder();
        for (LayerText.Block chunk : data.chunks()) {
            if (needsRewrite(chunk.area())) {
                long[] cells = new long[Math.toIntExact(chunk.area().cellCount())];
                after.cells().read(chunk.area(), cells);
                covered.write(chunk.area(), cells);
                boolean empty = Arrays.stream(cells).allMatch(cell -> cell == Cell.EMPTY);
                splices.add(empty ? remove(chunk) : rewrite(chunk, "chunk", data.encoding()));
            }
        }
        TileRect origin = data.own().area();
        int depth = data.own().element().depth() + 1;
        NavigableSet<TileRect> added = newChunks(covered.build(), origin);
        long end = 0;
        for (LayerText.Block chunk : data.chunks()) {
            List<TileRect> earlier = List.copyOf(added.headSet(chunk.area()));
            if (!earlier.isEmpty()) {
                added.headSet(chunk.area()).clear();
                splices.add(
                        insert(chunk.leadStart(), out -> writeChunks(earlier, origin, data.encoding(), depth, out)));
            }
            end = chunk.element().endTag().end();
        }
        if (!added.isEmpty()) {
            Content rest = out -> writeChunks(added, origin, data.encoding(), depth, out);
            splices.add(data.chunks().isEmpty() ? append(data.own().element(), "data", rest) : insert(end, rest));
        }
        return splices;
    }

    /** The chunks, aligned to {@code origin}, that hold the cells in which the layer differs from {@code covered}. */
    private NavigableSet<TileRect> newChunks(CellGrid covered, TileRect origin) {
        NavigableSet<TileRect> chunks = new TreeSet<>(READING_ORDER);
        int width = source.outputChunk().width();
        int height = source.outputChunk().height();
        after.cells().forEachDifference(covered, TileRect.EVERYWHERE, (chunkX, chunkY, unused) -> {
            TileRect changed = covered.areaOf(chunkX, chunkY);
            int left = changed.x() - Math.floorMod(changed.x() - origin.x(), width);
            int top = changed.y() - Math.floorMod(changed.y() - origin.y(), height);
            for (int y = top; y < changed.bottom(); y += height) {
                for (int x = left; x < changed.right(); x += width) {
                    TileRect chunk = new TileRect(x, y, width, height);
                    if (!after.cells().matches(covered, chunk)) {
                        chunks.add(chunk);
                    }
                }
            }
        });
        return chunks;
    }

    private void writeChunks(Iterable<TileRect> chunks, TileRect origin, DataEncoding encoding, int depth, Writer out)
            throws IOException {
        for (TileRect chunk : chunks) {
            out.write(newLine(depth) + "<chunk x=\"" + (chunk.x() - origin.x()) + "\" y=\"" + (chunk.y() - origin.y())
                    + "\" width=\"" + chunk.width() + "\" height=\"" + chunk.height() + "\">");
            encoding.write(gidsAfter(chunk), depth, lineEnd, out);
            out.write("</chunk>");
        }
    }

    private boolean needsRewrite(TileRect area) {
        boolean renumbered = !newGids.equals(source.gids()) && !after.cells().hasNoChunkIn(area);
        return renumbered || !after.cells().matches(before.cells(), area);
    }

    private Splice rewrite(LayerText.Block block, String name, DataEncoding encoding) {
        if (!block.complete()) {
            int depth = block.element().depth();
            return fill(block.element(), name, out -> encoding.write(gidsAfter(block.area()), depth, lineEnd, out));
        }
        return new Splice(block.element().content(), (original, out) -> {
            GidRows gidsBefore = new GidRows(before.cells(), block.area(), source.gids());
            encoding.rewrite(original, gidsBefore, gidsAfter(block.area()), out);
        });
    }

    private static Splice remove(LayerText.Block chunk) {
        long leadLength = chunk.element().startTag().start() - chunk.leadStart();
        return Splice.replacing(
                new Span(chunk.leadStart(), chunk.element().endTag().end()),
                text -> text.substring(0, (int) leadLength).stripTrailing());
    }

    private static Splice insert(long place, Content content) {
        return new Splice(Span.at(place), (original, out) -> content.writeTo(out));
    }

    /** Adds children, each of which starts with a new line, at the end of an element. */
    private Splice append(ElementSpans element, String name, Content children) {
        return fill(element, name, out -> {
            children.writeTo(out);
            out.write(newLine(element.depth()));
        });
    }

    /** Puts content in place of the white space that ends an element, and opens the element if it closes itself. */
    private static Splice fill(ElementSpans element, String name, Content content) {
        if (element.closesItself()) {
            long end = element.startTag().end();
            return new Splice(new Span(end - "/>".length(), end), (original, out) -> {
                out.write('>');
                content.writeTo(out);
                out.write("</" + name + ">");
            });
        }
        return new Splice(new Span(element.tailStart(), element.endTag().start()), (original, out) -> {
            out.write(original.readRest().stripTrailing());
            content.writeTo(out);
        });
    }

    private GidRows gidsAfter(TileRect area) {
        return new GidRows(after.cells(), area, newGids);
    }

    private String newLine(int depth) {
        return lineEnd + " ".repeat(depth);
    }

    private interface Content {
        void writeTo(Writer out) throws IOException;
    }
}
