package org.tilewright.formats.tiled;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Exporter;
import org.tilewright.formats.Problem;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.csv.CsvCells;
import org.tilewright.formats.tiled.internal.csv.CsvFile;
import org.tilewright.formats.tiled.internal.csv.CsvFiles;
import org.tilewright.formats.tiled.internal.csv.CsvLosses;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;

/** Writes each tile layer of a map as a CSV file. With several layers, the files go beside the target. */
@Component(service = Exporter.class)
public final class CsvExporter implements Exporter {
    @Override
    public List<String> extensions(AssetKind kind) {
        return kind == AssetKind.MAP ? List.of("csv") : List.of();
    }

    @Override
    public void write(Asset asset, Path target, WriteOptions options) throws IOException {
        TileMap map = (TileMap) asset;
        Consumer<String> warnings = cause -> options.warnings().accept(new Problem(target, 0, cause));
        List<CsvFile> files = CsvFiles.of(map, target, warnings);
        CsvCells cells = new CsvCells(map, target.resolveSibling(""));
        for (CsvFile file : files) {
            file.write(cells);
        }
        CsvLosses.of(map, files).forEach(warnings);
        cells.losses().forEach(warnings);
    }
}
