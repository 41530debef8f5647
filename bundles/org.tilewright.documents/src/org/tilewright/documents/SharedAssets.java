package org.tilewright.documents;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;

/** The assets other than maps, each held once for as long as something uses it. Any thread. */
final class SharedAssets {
    private final Formats formats;
    private final Projects projects;
    private final Map<Key, Shared> held = new HashMap<>();
    private final Listeners<Path> replacements = new Listeners<>();

    SharedAssets(Formats formats) {
        this.formats = formats;
        projects = new Projects(this);
    }

    Projects projects() {
        return projects;
    }

    Formats formats() {
        return formats;
    }

    /** Release the result once for each call. {@code user} lends its project to a file that has yet to be read. */
    synchronized Shared acquire(Path file, AssetKind kind, Dependencies user) throws ProblemException {
        Key key = new Key(Documents.locate(file), kind);
        Shared shared = held.get(key);
        if (shared == null) {
            shared = new Shared(key, user.forPart(key.file));
            held.put(key, shared);
        }
        shared.users++;
        return shared;
    }

    /** As the other, for a file that no file being read has asked for. */
    Shared acquire(Path file, AssetKind kind) throws ProblemException {
        return acquire(file, kind, contextFor(file));
    }

    synchronized boolean isHeld(Path file, AssetKind kind) {
        return held.containsKey(new Key(file, kind));
    }

    Dependencies contextFor(Path file) {
        return new Dependencies(this, file, Progress.IGNORED, CellGrid.DEFAULT_CHUNK_SIZE);
    }

    /** The listener hears which file has new content, on the thread that gave it. */
    Subscription onReplaced(Consumer<Path> listener) {
        return replacements.add(listener);
    }

    private record Key(Path file, AssetKind kind) {}

    /** One file's content. */
    final class Shared {
        private final Key key;
        private final Dependencies dependencies;
        private final Dependencies.Loaded loaded;
        private volatile KnownFile known;
        private volatile Asset asset;
        private volatile List<Problem> warnings;
        private volatile boolean edited;
        private int users;

        private Shared(Key key, Dependencies dependencies) throws ProblemException {
            this.key = key;
            this.dependencies = dependencies;
            known = new KnownFile(key.file);
            loaded = dependencies.load(key.file, key.kind);
            asset = loaded.asset();
            warnings = dependencies.warnings();
        }

        Asset asset() {
            return asset;
        }

        /** Gives every user this in place of what was read. */
        void replace(Asset next) {
            asset = next;
            replacements.fire(key.file);
        }

        /** Whether the file has changed since it was read, or since this was last asked. */
        boolean hasNewVersion() {
            return known.hasNewVersion();
        }

        /** While a document has the file, only that gives it new content. */
        void setEdited(boolean open) {
            edited = open;
        }

        void refresh() throws ProblemException {
            if (!edited && hasNewVersion()) {
                readAgain();
            }
        }

        void readAgain() throws ProblemException {
            known = new KnownFile(key.file);
            Dependencies context = contextFor(key.file);
            try {
                Asset next = context.load(key.file, key.kind).asset();
                warnings = context.warnings();
                replace(next);
            } finally {
                context.release();
            }
        }

        Stream<Problem> unknownParts(AssetKind kind) {
            return (key.kind == kind ? loaded.unknownParts() : dependencies.unknownParts(kind)).stream();
        }

        List<Problem> warnings() {
            return warnings;
        }

        void release() {
            synchronized (SharedAssets.this) {
                if (--users == 0) {
                    held.remove(key);
                    dependencies.release();
                }
            }
        }
    }
}
