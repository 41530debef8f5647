package org.tilewright.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;

/** Reads and writes assets straight through the formats, for edits that no tool makes. */
public final class Assets implements ReadContext {
    private final Formats formats = new Product().formats;
    private final List<Problem> warnings = new ArrayList<>();

    public Source open(Path file) throws ProblemException {
        return formats.read(file, formats.kindOf(file), this);
    }

    public Asset read(Path file) throws ProblemException {
        try (Source source = open(file)) {
            return source.asset();
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }

    public TileMap map(Path file) throws ProblemException {
        return (TileMap) read(file);
    }

    public Path write(Asset asset, @Nullable Source source, Path file) throws ProblemException {
        formats.write(asset, source, file, WriteOptions.usual(this::project, this::warn));
        return file;
    }

    /** Saves an edit in place, checks that it reads back, and returns the file's new text. */
    public <T extends Asset> String edit(Path file, Class<T> kind, UnaryOperator<T> change) throws IOException {
        try (Source source = open(file)) {
            T edited = change.apply(kind.cast(source.asset()));
            assertEquals(edited, read(write(edited, source, file)));
            return Files.readString(file);
        }
    }

    public List<Problem> warnings() {
        return warnings;
    }

    @Override
    public Tileset tileset(Path file) throws ProblemException {
        return (Tileset) read(file);
    }

    @Override
    public Template template(Path file) throws ProblemException {
        return (Template) read(file);
    }

    @Override
    public Project project() {
        return Project.NONE;
    }

    @Override
    public void warn(Problem problem) {
        warnings.add(problem);
    }

    @Override
    public Progress progress() {
        return Progress.IGNORED;
    }

    @Override
    public int chunkSize() {
        return CellGrid.DEFAULT_CHUNK_SIZE;
    }
}
