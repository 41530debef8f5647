package org.tilewright.documents;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Importer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.Source;
import org.tilewright.model.Asset;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;

/** Writes any file that can be read in any format that can hold it, and imports other editors' projects. Any thread. */
@Component(service = Converter.class)
public final class Converter {
    private final Formats formats;

    @Activate
    public Converter(@Reference Formats formats) {
        this.formats = formats;
    }

    /** Not API. */
    public List<Importer> importers() {
        return formats.importers();
    }

    /** Reads the input and works out what is to be written, but writes nothing yet. The caller closes the result. */
    public Plan plan(Path input, Path output, Conversion conversion, Progress progress) throws ProblemException {
        Path from = Documents.locate(input);
        Path to = Documents.locate(output);
        Dependencies dependencies =
                new Dependencies(new SharedAssets(formats), from, progress, CellGrid.DEFAULT_CHUNK_SIZE);
        if (conversion.project() != null) {
            dependencies.useProject(Documents.locate(conversion.project()));
        }
        Importer importer = formats.importerFor(from).orElse(null);
        if (importer != null) {
            return new Plan(formats.read(importer, from, to, dependencies), null, conversion, dependencies);
        }
        Source source = formats.read(from, formats.kindOf(from), dependencies);
        return new Plan(new Importer.Result(Map.of(to, source.asset()), Map.of()), source, conversion, dependencies);
    }

    /** A conversion that is ready to be written. */
    public final class Plan implements Closeable {
        private final Importer.Result files;
        private final @Nullable Source source;
        private final Conversion conversion;
        private final Dependencies dependencies;

        private Plan(Importer.Result files, @Nullable Source source, Conversion conversion, Dependencies dependencies) {
            this.files = files;
            this.source = source;
            this.conversion = conversion;
            this.dependencies = dependencies;
        }

        public List<Path> maps() {
            return files.assets().keySet().stream()
                    .filter(file -> files.assets().get(file) instanceof TileMap)
                    .toList();
        }

        /** The files that writing would replace. */
        public List<Path> replaced() {
            return Stream.concat(files.assets().keySet().stream(), files.images().keySet().stream())
                    .filter(Files::exists)
                    .toList();
        }

        /** Returns what was wrong with the input, and what the output could not hold. */
        public List<Problem> write() throws ProblemException {

            for (Map.Entry<Path, SafeFile.Content> image : files.images().entrySet()) {
                SafeFile.write(image.getKey(), image.getValue());
            }
            for (Map.Entry<Path, Asset> asset : files.assets().entrySet()) {
                Flattening.write(
                        formats,
                        asset.getValue(),
                        source,
                        asset.getKey(),
                        conversion,
                        dependencies,
                        dependencies::warn);
            }
            return dependencies.warnings();
        }

        @Override
        public void close() throws IOException {
            if (source != null) {
                source.close();
            }
        }
    }
}
