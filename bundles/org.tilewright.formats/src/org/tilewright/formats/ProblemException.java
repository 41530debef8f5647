package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Path;

/** A file could not be read or written. The message is fit to show to the user. */
public final class ProblemException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public ProblemException(Path file, int line, String cause) {
        problem = new Problem(file, line, cause);
    }

    public ProblemException(Path file, IOException failure) {
        super(failure);
        problem = Problem.of(file, failure);
    }

    public Problem problem() {
        return problem;
    }

    @Override
    public String getMessage() {
        return String.valueOf(problem);
    }
}
