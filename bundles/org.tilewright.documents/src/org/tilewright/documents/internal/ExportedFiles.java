package org.tilewright.documents.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.documents.WriteGate;

/** The files that one map has been exported to, so that a repeated export spares what another program has made of them. */
public final class ExportedFiles {
    private final Map<Path, KnownFile> written = new ConcurrentHashMap<>();

    /** For an export to {@code target}. It refuses one that {@link #wouldReplaceNewer}. */
    public WriteGate gateFor(Path target) {
        return write -> {
            KnownFile known = written.getOrDefault(target, KnownFile.unread(target));
            known.write(target, write);
            written.put(target, known);
        };
    }

    /** Whether the file has changed since the last export to it. Call it on a worker. */
    public boolean wouldReplaceNewer(Path target) {
        KnownFile known = written.get(target);
        return known != null && known.wouldReplaceNewer(target);
    }

    /** Lets the next export replace whatever is there. */
    public void allowReplacing(Path target) {
        written.remove(target);
    }
}
