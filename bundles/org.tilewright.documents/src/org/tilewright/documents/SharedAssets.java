package org.tilewright.documents;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;

/** External tilesets and templates, each held once for as long as an open file uses it. Any thread. */
final class SharedAssets {
    private final Formats formats;
    private final Map<Key, Shared> held = new HashMap<>();

    SharedAssets(Formats formats) {
        this.formats = formats;
    }

    Formats formats() {
        return formats;
    }

    /** Release the result once for each call. {@code user} lends its project to a file that has yet to be read. */
    synchronized Shared acquire(Path file, AssetKind kind, Dependencies user) throws ProblemException {
        Key key = new Key(file, kind);
        Shared shared = held.get(key);
        if (shared == null) {
            shared = new Shared(key, user.forPart(file));
            held.put(key, shared);
        }
        shared.users++;
        return shared;
    }

    private record Key(Path file, AssetKind kind) {}

    /** One file's content. */
    final class Shared {
        private final Key key;
        private final Dependencies dependencies;
        private final Dependencies.Loaded loaded;
        private int users;

        private Shared(Key key, Dependencies dependencies) throws ProblemException {
            this.key = key;
            this.dependencies = dependencies;
            loaded = dependencies.load(key.file, key.kind);
        }

        Asset asset() {
            return loaded.asset();
        }

        Stream<Problem> unknownParts(AssetKind kind) {
            return (key.kind == kind ? loaded.unknownParts() : dependencies.unknownParts(kind)).stream();
        }

        List<Problem> warnings() {
            return dependencies.warnings();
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
