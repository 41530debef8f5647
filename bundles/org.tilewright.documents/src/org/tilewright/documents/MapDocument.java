package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.documents.internal.ExportTargets;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Listeners;

/** An open map: its accelerator, its file, and whether the two agree. Any thread. */
public final class MapDocument implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(MapDocument.class.getName());

    private final Documents documents;
    private final KnownFile known;
    private final OpenFile asFile;
    private final Listeners<Path> saves = new Listeners<>();
    private final Formats formats;
    private final Source source;
    private final GidTable gids;
    private final Dependencies dependencies;
    private final Accelerator accelerator;
    private final AtomicInteger users = new AtomicInteger(1);
    /** What each save under way will make the saved map. Its lock also guards changes to {@link #saved}. */
    private final List<AtomicReference<TileMap>> saving = new CopyOnWriteArrayList<>();

    /** Saves run in order on one thread, which ends when it is idle. */
    private final ExecutorService saver = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> new Thread(task, "Tilewright save"));

    private volatile Path file;
    private volatile TileMap saved;
    /** The folder that the paths in the map take its file to be in. A move leaves it behind. */
    private volatile Path base;

    MapDocument(
            Documents documents,
            Path file,
            KnownFile known,
            Formats formats,
            Source source,
            Dependencies dependencies,
            Accelerator accelerator) {
        this.documents = documents;
        this.file = file;
        base = file.resolveSibling("");
        this.known = known;
        this.formats = formats;
        this.source = source;
        this.dependencies = dependencies;
        this.accelerator = accelerator;
        saved = (TileMap) source.asset();
        gids = GidTable.asRead(saved.tilesets());
        asFile = new MapAsFile(this, new OpenFile.Original(source, file), documents.assets());
    }

    /** Absolute. It follows {@link #saveAs} and {@link #movedTo}. */
    public Path file() {
        return file;
    }

    /** Not API. */
    public KnownFile knownFile() {
        return known;
    }

    /** Not API. */
    public OpenFile asFile() {
        return asFile;
    }

    public Accelerator accelerator() {
        return accelerator;
    }

    public TileMap map() {
        return accelerator.map();
    }

    /** What was wrong with the files but did not keep the map from opening. */
    public List<Problem> warnings() {
        return dependencies.warnings();
    }

    /** The cell that the file, as it was opened, means by {@code gid}; a number that means none is an error. */
    public long cellOf(long gid) {
        if (gid < 0 || gid > 0xFFFF_FFFFL) {
            throw new IllegalArgumentException("A tile number runs from 0 to 4294967295, not " + gid);
        }
        return gids.cellOf((int) gid);
    }

    /** Whether the map differs from the one last saved, or a save has yet to finish. */
    public boolean isDirty() {
        return !saving.isEmpty() || !map().equals(saved);
    }

    /** Starts to write the map as it is now to its file. Editing may go on meanwhile. The save fails if another program has changed the file. */
    public Save save() {
        return save(WriteGate.OPEN);
    }

    public Save save(WriteGate gate) {
        return save(this::file, gate);
    }

    /** As {@link #save}, to another file, which becomes the document's once it is written. */
    public Save saveAs(Path target) {
        return saveAs(target, WriteGate.OPEN);
    }

    public Save saveAs(Path target, WriteGate gate) {
        return save(() -> Documents.locate(target), gate);
    }

    /** Starts to write the map as it is now to another file, as a {@link Converter} would, but without its export target. The document stays as it is. Not API. */
    public Save export(Path target, Conversion conversion, WriteGate gate) {
        requireOpen();
        TileMap snapshot = ExportTargets.without(map());
        return new Save(saver.submit(() -> {
            List<Problem> leftOut = new ArrayList<>();
            requireExportable(target);
            gate.pass(() -> Flattening.write(
                    formats, snapshot, source, Documents.locate(target), conversion, dependencies, leftOut::add));
            return leftOut;
        }));
    }

    /** Refuses a name that no format writes, and the file of any open map. Not API. */
    public void requireExportable(Path target) throws ProblemException {
        formats.requireWritable(target, AssetKind.MAP);
        if (isStoredIn(target)) {
            throw new ProblemException(target, 0, "This is the map's own file; choose another name");
        }
        if (formats.canRead(target, AssetKind.MAP)) {
            documents.requireSaveable(this, target);
        }
    }

    /** Follows a file that something else has moved. Saves keep its references as the move left them. Not API. */
    public void movedTo(Path target) {
        file = Documents.locate(target);
        known.movedTo(file);
    }

    /** Whether the file has moved to another folder, so that its references may lead elsewhere than the map's. Not API. */
    public boolean hasLeftItsFolder() {
        return !base.equals(file.resolveSibling(""));
    }

    /** Undoes one {@link Documents#open}. The last close frees the map; saves under way still finish. */
    @Override
    public void close() {
        if (documents.release(this)) {
            accelerator.close();
            dependencies.release();
            saver.execute(this::closeSource);
            saver.shutdown();
        }
    }

    /** Follows a change to another file, such as an external tileset. It makes no undo step, and leaves a clean map clean. Owner only. Not API. */
    public void amend(UnaryOperator<TileMap> change) {
        // First, since the accelerator's listeners ask whether the map is dirty.
        synchronized (saving) {
            saved = change.apply(saved);
            saving.forEach(version -> version.updateAndGet(change));
        }
        accelerator.amend(change);
    }

    TileMap saved() {
        return saved;
    }

    Subscription onSave(Runnable listener) {
        return saves.add(written -> listener.run());
    }

    int addUsers(int count) {
        return users.addAndGet(count);
    }

    boolean isStoredIn(Path other) {
        return known.isAt(other);
    }

    private Save save(Supplier<Path> destination, WriteGate gate) {
        requireOpen();
        TileMap snapshot = map();
        AtomicReference<TileMap> amended = new AtomicReference<>(snapshot);
        saving.add(amended);
        return new Save(saver.submit(() -> {
            try {
                List<Problem> leftOut = new ArrayList<>();
                gate.pass(() -> {
                    write(snapshot, destination.get(), leftOut);
                    synchronized (saving) {
                        saved = Objects.requireNonNull(amended.get());
                    }
                    saves.fire(file);
                });
                return leftOut;
            } finally {
                saving.remove(amended);
            }
        }));
    }

    private void write(TileMap snapshot, Path target, List<Problem> leftOut) throws ProblemException {
        documents.requireSaveable(this, target);
        Path folder = target.resolveSibling("");
        Path nextBase = hasLeftItsFolder()
                ? base.resolve(file.resolveSibling("").relativize(folder)).normalize()
                : folder;
        WriteOptions options = new WriteOptions(null, false, dependencies::project, leftOut::add, nextBase);
        known.write(target, () -> formats.write(snapshot, source, target, options));
        file = target;
        base = nextBase;
    }

    private void requireOpen() {
        if (saver.isShutdown()) {
            throw new IllegalStateException(file + " is closed");
        }
    }

    private void closeSource() {
        try {
            source.close();
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "Cannot discard the private copy of " + file, failure);
        }
    }
}
