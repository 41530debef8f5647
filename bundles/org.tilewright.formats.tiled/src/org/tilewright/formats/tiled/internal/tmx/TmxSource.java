package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tilewright.formats.MapSource;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.text.Splice;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * A TMX map as it was read. Writing compares the edited map with it and splices the differences into the file's text.
 *
 * @param layerTexts by layer id
 * @param outputChunk the size of the chunks that are added to an infinite map
 */
record TmxSource(
        Path file,
        PrivateCopy copy,
        Charset charset,
        TileMap map,
        GidTable gids,
        Map<Integer, LayerText> layerTexts,
        TileRect outputChunk)
        implements MapSource {
    @Override
    public long cellOf(long gid) {
        if (gid < 0 || gid > 0xFFFF_FFFFL) {
            throw new IllegalArgumentException("A tile number runs from 0 to 4294967295, not " + gid);
        }
        return gids.cellOf((int) gid);
    }

    @Override
    public int firstGid(int slot) {
        return gids.firstGid(slot);
    }

    @Override
    public void write(TileMap edited, Path target, OutputStream out) throws IOException {
        requireWritable(edited);
        GidTable newGids = gidsFor(edited);
        List<Splice> splices = new ArrayList<>(new AttributeSplices(this, newGids, target).find());
        String lineEnd = copy.lineEnd(charset);
        for (Layer layer : edited.allLayers()) {
            splices.addAll(new LayerSplices(this, newGids, lineEnd, layer).find());
        }
        copy.write(charset, splices, out);
    }

    @Override
    public void close() throws IOException {
        copy.close();
    }

    /** Refuses a difference that no splice would carry into the file, so that none is silently lost. */
    private void requireWritable(TileMap edited) {
        TileMap written = map;
        for (Layer layer : edited.allLayers()) {
            Layer old = written.layer(layer.id());
            Layer shown = old.withInfo(old.info().withVisible(layer.info().visible()));
            written = written.with(
                    shown instanceof TileLayer tiles
                            ? tiles.withCells(edited.tileLayer(layer.id()).cells())
                            : shown);
        }
        if (!written.equals(edited)) {
            throw new IllegalArgumentException("Only changes to cells and to the visibility of layers can be written");
        }
    }

    private GidTable gidsFor(TileMap edited) throws IOException {
        int[] highestIds = new int[map.tilesets().size() + 1];
        Arrays.fill(highestIds, -1);
        for (TileLayer layer : edited.tileLayers()) {
            layer.cells()
                    .forEachDifference(
                            map.tileLayer(layer.id()).cells(),
                            TileRect.EVERYWHERE,
                            (x, y, chunk) -> chunk.forEachValue(cell -> highestIds[Cell.slot(cell)] =
                                    Math.max(highestIds[Cell.slot(cell)], Cell.tileId(cell))));
        }
        return gids.makingRoomFor(highestIds);
    }
}
