package org.tilewright.documents;

import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.tilewright.formats.ProblemException;

/** A save that runs on a worker. */
public final class Save {
    private final Future<Path> written;

    Save(Future<Path> written) {
        this.written = written;
    }

    /** Waits until the file is written. After a failure the old file is whole and the document is still dirty. */
    public void await() throws ProblemException, InterruptedException {
        try {
            written.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof ProblemException problem) {
                throw problem;
            }
            throw new IllegalStateException("Saving failed: " + failure.getCause(), failure.getCause());
        }
    }
}
