package org.tilewright.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;

/** Keeps to one editor for each workspace: the first locks it, and later ones hand their files over. */
final class Handover {
    /** Long enough for an editor that is itself still starting. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final int PAUSE_MILLIS = 50;

    private Handover() {}

    /**
     * Returns true once a running editor has taken the files. Returns false if there is none, or if it ends first; this
     * process then owns the workspace until it exits.
     */
    static boolean toRunningEditor(Inbox inbox, List<Path> files) throws IOException, InterruptedException {
        if (claimWorkspace()) {
            return false;
        }
        Path request = inbox.post(files);
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Files.exists(request)) {
            if (claimWorkspace()) {
                Files.deleteIfExists(request);
                return false;
            }
            if (Instant.now().isAfter(deadline) && Files.deleteIfExists(request)) {
                throw new IOException("The editor is running already, but does not answer.");
            }
            Thread.sleep(PAUSE_MILLIS);
        }
        return true;
    }

    private static boolean claimWorkspace() {
        try {
            return Platform.getInstanceLocation().lock();
        } catch (IOException noLocks) {
            // Some network drives have none, and a second window is better than no window.
            ILog.of(Handover.class).warn("Cannot lock the workspace, so each start opens a window.", noLocks);
            return true;
        }
    }
}
