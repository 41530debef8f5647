package org.tilewright.documents;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** A save that runs on a worker. */
public final class Save {
    private final Future<List<Problem>> written;

    Save(Future<List<Problem>> written) {
        this.written = written;
    }

    /**
     * Waits until the file is written, and returns what its format could not hold. After a failure the old file is whole
     * and the document is still dirty.
     */
    public List<Problem> await() throws ProblemException, InterruptedException {
        try {
            return written.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof ProblemException problem) {
                throw problem;
            }
            throw new IllegalStateException("Saving failed: " + failure.getCause(), failure.getCause());
        }
    }
}
