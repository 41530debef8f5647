package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.Asset;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/**
 * The large zlib and gzip layers of a file that has been read, for writing one file of the other syntax. Copying such a layer
 * is many times as fast as deflating it again, and keeps its size.
 */
public final class ReadPayloads {
    private final TileMap map;
    private final Habits habits;
    private final Reopener reopener;
    private @Nullable CellInput input;
    private long inputAt;

    private ReadPayloads(TileMap map, Habits habits, Reopener reopener) {
        this.map = map;
        this.habits = habits;
        this.reopener = reopener;
    }

    /** The habits of a new file, which takes the payloads of {@code asRead} for the layers that are unchanged. */
    public static Habits lentBy(Asset asRead, Habits habits, Reopener reopener) {
        Habits fresh = new Habits();
        if (asRead instanceof TileMap map && !map.grid().infinite()) {
            ReadPayloads payloads = new ReadPayloads(map, habits, reopener);
            map.tileLayers()
                    .forEach(layer ->
                            fresh.bandsOf(layer.id()).setOriginal((block, out) -> payloads.copy(layer, block, out)));
        }
        return fresh;
    }

    private boolean copy(TileLayer layer, Block wanted, OutputStream out) throws IOException {
        Element data = habits.dataOf(layer.id());
        DataLayout layout = habits.layoutOf(layer.id());
        if (data == null || layout == null || !layout.blanks().isEmpty()) {
            return false;
        }
        Packing packing = new Packing(
                layout.encoding(),
                map.info().storage().compressionLevel(),
                wanted.packing().bands());
        Block read = new Block(layer.cells(), layer.area(), GidTable.asRead(map.tilesets()), packing, false);
        if (!packing.equals(wanted.packing()) || !read.equals(wanted)) {
            return false;
        }
        try (GidSource source = inputBefore(data).open(data, layout.encoding())) {
            return source.copyPayload(out);
        }
    }

    private CellInput inputBefore(Element data) throws IOException {
        long start = data.spans().startTag().start();
        CellInput current = input == null || start <= inputAt ? reopener.fromTheStart() : input;
        input = current;
        inputAt = start;
        return current;
    }

    /** Goes through the file's text again. */
    public interface Reopener {
        CellInput fromTheStart() throws IOException;
    }
}
