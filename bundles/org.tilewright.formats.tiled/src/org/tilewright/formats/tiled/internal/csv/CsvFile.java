package org.tilewright.formats.tiled.internal.csv;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;

/**
 * The file of one tile layer.
 *
 * @param area the cells that it holds
 */
public record CsvFile(Path path, TileLayer layer, TileRect area) {
    /** An infinite layer is cut to its tiles, and it is an error if those lie too far apart to be a grid. */
    static CsvFile of(Path path, TileLayer layer, boolean infinite) throws ProblemException {
        TileRect area = infinite ? layer.cells().filledBounds() : layer.area();
        if (Math.max(area.width(), area.height()) > Limits.CELLS || area.cellCount() > Limits.ALL_CELLS) {
            throw new ProblemException(
                    path,
                    0,
                    "The tiles of layer \"" + layer.name() + "\" span " + area.width() + "x" + area.height()
                            + " cells, too many for CSV; use a format with chunks, such as .tmx or .lua");
        }
        return new CsvFile(path, layer, area);
    }

    /** Holds only a few rows in memory. */
    public void write(CsvCells cells) throws IOException {
        SafeFile.write(path, out -> Content.encode(text -> writeRows(cells, text), StandardCharsets.UTF_8, out));
    }

    private void writeRows(CsvCells cells, Writer out) throws IOException {
        int bandHeight = Math.min(area.height(), CellGrid.DEFAULT_CHUNK_SIZE);
        long[] band = new long[area.width() * bandHeight];
        StringBuilder line = new StringBuilder();
        for (int top = area.y(); top < area.bottom(); top += bandHeight) {
            int rows = Math.min(bandHeight, area.bottom() - top);
            layer.cells().read(new TileRect(area.x(), top, area.width(), rows), band);
            for (int row = 0; row < rows; row++) {
                line.setLength(0);
                for (int x = 0; x < area.width(); x++) {
                    cells.append(band[row * area.width() + x], x == 0 ? line : line.append(','));
                }
                out.append(line.append('\n'));
            }
        }
    }
}
