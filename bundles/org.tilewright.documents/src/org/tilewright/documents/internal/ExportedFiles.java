package org.tilewright.documents.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.ProblemException;

/**
 * Keeps one map's exports from replacing another program's work. Each export leaves a receipt for what it wrote. A target is
 * foreign if it does not match its receipt or, having none, is newer than the map's file was when the map was opened.
 */
public final class ExportedFiles {
    private static final String VERSION = "1 ";

    private final Path receipts;
    private final long mapModifiedMillis;
    private final Set<Path> allowed = ConcurrentHashMap.newKeySet();

    /** {@code receipts} is a folder that all maps share, which is made when it is needed. */
    public ExportedFiles(Path map, Path receipts) {
        this.receipts = receipts;
        mapModifiedMillis = map.toFile().lastModified();
    }

    /** For an export to {@code target}. It refuses one that {@link #wouldReplaceNewer}. */
    public WriteGate gateFor(Path target) {
        return write -> {
            if (wouldReplaceNewer(target)) {
                throw new ProblemException(target, 0, "Another program has changed the file");
            }
            allowed.remove(target);
            write.run();
            keepReceipt(target);
        };
    }

    /** Whether the file holds another program's version. It reads the whole file, so call it on a worker. */
    public boolean wouldReplaceNewer(Path target) {
        return !allowed.contains(target)
                && Files.isRegularFile(target)
                && receiptOf(target)
                        .map(receipt -> !receipt.equals(VERSION + KnownFile.fingerprintOf(target)))
                        .orElseGet(() -> target.toFile().lastModified() > mapModifiedMillis);
    }

    /** Lets the next export replace whatever is there. */
    public void allowReplacing(Path target) {
        allowed.add(target);
    }

    private Optional<String> receiptOf(Path target) {
        try {
            return Optional.of(Files.readString(placeOfReceipt(target))).filter(text -> text.startsWith(VERSION));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private void keepReceipt(Path target) {
        try {
            Files.createDirectories(receipts);
            Files.writeString(placeOfReceipt(target), VERSION + KnownFile.fingerprintOf(target));
        } catch (IOException ignored) {
            // The export is whole. Without its receipt, the next one asks.
        }
    }

    private Path placeOfReceipt(Path target) {
        return receipts.resolve(UUID.nameUUIDFromBytes(target.toString().getBytes(StandardCharsets.UTF_8))
                .toString());
    }
}
