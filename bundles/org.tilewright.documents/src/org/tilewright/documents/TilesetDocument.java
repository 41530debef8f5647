package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Grid;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/**
 * A tileset file that is open for editing. Every open map that links to it shows each change at once. It is edited as
 * the only tileset of an empty map, and so has a map's transactions and history. Not API.
 */
public final class TilesetDocument implements AutoCloseable {
    /** Of the tileset, in the accelerator's map. */
    public static final int SLOT = 1;

    private static final System.Logger LOG = System.getLogger(TilesetDocument.class.getName());

    private final TilesetFiles files;
    private final SharedAssets assets;
    private final Path file;
    private final SharedAssets.Shared shared;
    private final Accelerator accelerator;
    private volatile Reading reading;
    private volatile Tileset saved;
    private volatile boolean closed;

    TilesetDocument(TilesetFiles files, SharedAssets assets, Path file, Function<TileMap, Accelerator> accelerators)
            throws ProblemException {
        this.files = files;
        this.assets = assets;
        this.file = file;
        shared = assets.acquireTileset(file);
        try {
            reading = Reading.of(file, assets);
        } catch (ProblemException unreadable) {
            shared.release();
            throw unreadable;
        }
        saved = reading.tileset();
        accelerator = accelerators.apply(holding(saved));
        accelerator.onChange(change -> shared.replace(tileset()));
        shared.replace(saved);
    }

    public Path file() {
        return file;
    }

    public KnownFile knownFile() {
        return reading.known;
    }

    public Accelerator accelerator() {
        return accelerator;
    }

    public Tileset tileset() {
        return Objects.requireNonNull(accelerator.map().tileset(SLOT));
    }

    /** What was wrong with the files but did not keep the tileset from opening. */
    public List<Problem> warnings() {
        return reading.context.warnings();
    }

    public boolean isDirty() {
        return !tileset().equals(saved);
    }

    /** Makes one undo step. Owner only. */
    public void edit(String name, UnaryOperator<Tileset> change) {
        accelerator.begin(name).change(map -> holding(change.apply(tileset()))).commit();
    }

    /** Follows a change to another file, such as the image. It makes no undo step, and leaves a clean tileset clean. Owner only. */
    public void amend(UnaryOperator<Tileset> change) {
        saved = change.apply(saved);
        accelerator.amend(map -> map.withEmbeddedTilesets(change));
    }

    /** Writes the lines that changed, on the calling thread. It fails if another program has changed the file. */
    public void save(WriteGate gate) throws ProblemException {
        save(tileset(), gate);
    }

    /** As {@link #save(WriteGate)}, for a version that the document is to get only if it can be written. */
    public synchronized void save(Tileset snapshot, WriteGate gate) throws ProblemException {
        gate.pass(() -> reading.known.write(file, () -> write(snapshot, file, reading.context::warn)));
        saved = snapshot;
    }

    /** As {@link #save(WriteGate)}, to another file. The document stays with its own. Returns what was left out. */
    public synchronized List<Problem> saveCopy(Path target, WriteGate gate) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        files.replace(target, gate, located -> write(tileset(), located, leftOut::add));
        return leftOut;
    }

    /** Reads the file on the calling thread. The owner then takes it up, as a step that can be undone. */
    public void reload() throws ProblemException {
        Reading next = Reading.of(file, assets);
        accelerator.owner().execute(() -> takeUp(next));
    }

    /** Undoes one {@link TilesetFiles#open}. The last close takes unsaved changes back out of the maps. */
    @Override
    public void close() {
        if (files.release(this)) {
            closed = true;
            accelerator.close();
            shared.replace(saved);
            shared.release();
            reading.discard();
        }
    }

    private void takeUp(Reading next) {
        if (closed) {
            next.discard();
            return;
        }
        reading.discard();
        reading = next;
        saved = next.tileset();
        edit("Reload", old -> saved);
    }

    private void write(Tileset tileset, Path target, Consumer<Problem> leftOut) throws ProblemException {
        assets.formats().write(tileset, reading.source, target, WriteOptions.usual(reading.context::project, leftOut));
    }

    private static TileMap holding(Tileset tileset) {
        return new TileMap(Grid.orthogonal(1, 1, 1, 1), List.of(new TilesetSlot(SLOT, tileset, null, 1)), List.of());
    }

    /** One reading of the file. */
    private record Reading(KnownFile known, Dependencies context, Source source) {
        static Reading of(Path file, SharedAssets assets) throws ProblemException {
            KnownFile known = new KnownFile(file);
            Dependencies context = assets.contextFor(file);
            try {
                return new Reading(known, context, assets.formats().read(file, AssetKind.TILESET, context));
            } catch (ProblemException unreadable) {
                context.release();
                throw unreadable;
            }
        }

        Tileset tileset() {
            return (Tileset) source.asset();
        }

        void discard() {
            context.release();
            try {
                source.close();
            } catch (IOException failure) {
                LOG.log(System.Logger.Level.WARNING, "Cannot discard the private copy of " + known.path(), failure);
            }
        }
    }
}
