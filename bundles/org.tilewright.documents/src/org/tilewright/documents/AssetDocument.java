package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.Grid;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Listeners;

/**
 * A tileset, template, world, project or rule set that is open for editing. All that uses the file shows each change
 * at once. It has the history of a map: of one that holds the asset where that can be, and else of an empty one. Not API.
 */
public class AssetDocument<T extends Asset> implements OpenFile, AutoCloseable {
    static final TileMap NO_MAP = new TileMap(Grid.orthogonal(1, 1, 1, 1), List.of(), List.of());

    private static final System.Logger LOG = System.getLogger(AssetDocument.class.getName());

    private final AssetFiles files;
    private final Path file;
    private final AssetKind kind;
    private final Class<T> type;
    private final SharedAssets.Shared shared;
    private final Accelerator accelerator;
    private final Listeners<Path> saves = new Listeners<>();
    private volatile Reading reading;
    private volatile T saved;
    private volatile boolean closed;

    AssetDocument(AssetFiles files, Path file, AssetKind kind, Class<T> type, Owner owner, Function<T, TileMap> mapOf)
            throws ProblemException {
        this.files = files;
        this.file = file;
        this.kind = kind;
        this.type = type;
        shared = files.shared().acquire(file, kind);
        try {
            reading = read();
        } catch (ProblemException unreadable) {
            shared.release();
            throw unreadable;
        }
        saved = type.cast(reading.source.asset());
        accelerator = files.accelerate(mapOf.apply(saved), owner);
        shared.setEdited(true);
        shared.replace(saved);
    }

    @Override
    public final Path file() {
        return file;
    }

    public final AssetKind kind() {
        return kind;
    }

    public final KnownFile knownFile() {
        return reading.known;
    }

    @Override
    public final Accelerator accelerator() {
        return accelerator;
    }

    @Override
    public final T asset() {
        return type.cast(shared.asset());
    }

    @Override
    public final T saved() {
        return saved;
    }

    @Override
    public final Original original() {
        return new Original(reading.source, file);
    }

    @Override
    public final Subscription onSave(Runnable listener) {
        return saves.add(written -> listener.run());
    }

    @Override
    public final Runnable prepare(String name, UnaryOperator<Asset> change) {
        Asset next = change.apply(asset());
        return () -> replace(name, next);
    }

    @Override
    public final List<Problem> warnings() {
        return reading.context.warnings();
    }

    public final boolean isDirty() {
        return !asset().equals(saved);
    }

    /** Makes one undo step, or none if nothing changes. Owner only. */
    public void edit(String name, UnaryOperator<T> change) {
        T before = asset();
        T after = change.apply(before);
        if (!after.equals(before)) {
            accelerator
                    .begin(name)
                    .alongside(() -> publish(after), () -> publish(before))
                    .commit();
        }
    }

    /** As {@link #edit}, with an asset of the document's kind. */
    public final void replace(String name, Asset next) {
        edit(name, old -> type.cast(next));
    }

    /** Writes the lines that changed, on the calling thread. It fails if another program has changed the file. */
    public final void save(WriteGate gate) throws ProblemException {
        save(asset(), gate);
    }

    /** As {@link #save(WriteGate)}, for a version that the document is to get only if it can be written. */
    public final synchronized void save(T snapshot, WriteGate gate) throws ProblemException {
        gate.pass(() -> reading.known.write(file, () -> write(snapshot, file, reading.context::warn)));
        saved = snapshot;
        saves.fire(file);
    }

    /** As {@link #save(WriteGate)}, to another file. The document stays with its own. Returns what was left out. */
    public final synchronized List<Problem> saveCopy(Path target, WriteGate gate) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        files.replace(target, kind, gate, located -> write(asset(), located, leftOut::add));
        return leftOut;
    }

    /** Reads the file on the calling thread. The owner then takes it up, as a step that can be undone. */
    public final void reload() throws ProblemException {
        Reading next = read();
        accelerator.owner().execute(() -> takeUp(next));
    }

    /** Undoes one opening. The last close takes unsaved changes back from all that use the file. */
    @Override
    public final void close() {
        if (files.release(this)) {
            closed = true;
            accelerator.close();
            shared.replace(saved);
            shared.setEdited(false);
            shared.release();
            reading.discard();
        }
    }

    final void publish(T next) {
        shared.replace(next);
    }

    final void amendSaved(UnaryOperator<T> change) {
        saved = change.apply(saved);
    }

    private void takeUp(Reading next) {
        if (closed) {
            next.discard();
            return;
        }
        reading.discard();
        reading = next;
        saved = type.cast(next.source.asset());
        edit("Reload", old -> saved);
        saves.fire(file);
    }

    private void write(T asset, Path target, Consumer<Problem> leftOut) throws ProblemException {
        files.shared()
                .formats()
                .write(asset, reading.source, target, WriteOptions.usual(reading.context::project, leftOut));
    }

    private Reading read() throws ProblemException {
        KnownFile known = new KnownFile(file);
        Dependencies context = files.shared().contextFor(file);
        try {
            return new Reading(known, context, files.shared().formats().read(file, kind, context));
        } catch (ProblemException unreadable) {
            context.release();
            throw unreadable;
        }
    }

    /** One reading of the file. */
    private record Reading(KnownFile known, Dependencies context, Source source) {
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
