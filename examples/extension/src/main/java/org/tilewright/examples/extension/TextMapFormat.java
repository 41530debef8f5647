package org.tilewright.examples.extension;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/**
 * Maps that can be read and edited as text, in {@code .textmap} files. The first line is {@code textmap 1} and the path
 * of a tileset. Each further line is a row, with a dot for an empty cell and a letter or digit for each of the first tiles.
 */
@Component(service = MapFormat.class)
public final class TextMapFormat implements MapFormat {
    private static final String HEADER = "textmap 1 ";
    private static final String TILES = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    @Override
    public List<String> extensions(AssetKind kind) {
        return kind == AssetKind.MAP ? List.of("textmap") : List.of();
    }

    @Override
    public AssetKind kindOf(Path file) {
        return AssetKind.MAP;
    }

    @Override
    public Source read(Path file, AssetKind kind, ReadContext context) throws IOException {
        List<String> lines = Files.readString(file)
                .replace("\uFEFF", "")
                .lines()
                .map(String::stripTrailing)
                .toList();
        if (lines.isEmpty() || !lines.get(0).startsWith(HEADER)) {
            throw new ProblemException(file, 1, "The first line must be \"" + HEADER + "\" and the path of a tileset");
        }
        Link link = new Link(lines.get(0).substring(HEADER.length()), file.resolveSibling(""));
        Tileset tileset = context.tileset(link.path());
        List<String> rows = lines.subList(1, lines.size());
        Grid grid = Grid.orthogonal(
                rows.stream().mapToInt(String::length).max().orElse(0),
                rows.size(),
                tileset.tileWidth(),
                tileset.tileHeight());
        CellGrid cells = CellGrid.empty(context.chunkSize()).toBuilder()
                .write(grid.area(), cellsOf(rows, grid.width(), file))
                .build();
        return new Read(
                this,
                new TileMap(
                        grid,
                        List.of(new TilesetSlot(1, tileset, link, 1)),
                        List.of(new TileLayer(LayerInfo.named(1, "Tiles"), grid.area(), cells))));
    }

    @Override
    public void write(Asset asset, Path target, WriteOptions options) throws IOException {
        TileMap map = (TileMap) asset;
        Link link = map.tilesets().size() == 1 ? map.tilesets().get(0).link() : null;
        if (link == null
                || map.grid().infinite()
                || map.allLayers().size() != 1
                || map.tileLayers().isEmpty()) {
            throw new ProblemException(target, 0, "A text map is finite, with one tile layer and one external tileset");
        }
        StringBuilder text = new StringBuilder(
                HEADER + link.seenFrom(options.baseFor(target)).text() + "\n");
        CellGrid cells = map.tileLayers().get(0).cells();
        for (int y = 0; y < map.grid().height(); y++) {
            for (int x = 0; x < map.grid().width(); x++) {
                long cell = cells.get(x, y);
                if ((cell & Cell.FLAGS) != 0 || Cell.tileId(cell) >= TILES.length()) {
                    throw new ProblemException(
                            target, y + 2, "A text map has only the first " + TILES.length() + " tiles, unflipped");
                }
                text.append(cell == Cell.EMPTY ? '.' : TILES.charAt(Cell.tileId(cell)));
            }
            text.append('\n');
        }
        SafeFile.write(target, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static long[] cellsOf(List<String> rows, int width, Path file) throws ProblemException {
        long[] cells = new long[width * rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char sign = rows.get(y).charAt(x);
                if (sign != '.' && TILES.indexOf(sign) < 0) {
                    throw new ProblemException(file, y + 2, "'" + sign + "' stands for no tile");
                }
                cells[y * width + x] = sign == '.' ? Cell.EMPTY : Cell.of(1, TILES.indexOf(sign));
            }
        }
        return cells;
    }

    /** The model holds all that such a file can, so there is nothing else to keep. */
    private record Read(MapFormat format, Asset asset) implements Source {
        @Override
        public List<Problem> unknownParts() {
            return List.of();
        }

        @Override
        public void write(Asset edited, Path target, WriteOptions options) throws IOException {
            format.write(edited, target, options);
        }

        @Override
        public void close() {}
    }
}
