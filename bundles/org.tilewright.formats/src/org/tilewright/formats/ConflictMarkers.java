package org.tilewright.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what git leaves in a file that it could not merge. */
final class ConflictMarkers {
    private static final int MARKER_LENGTH = 7;

    private ConflictMarkers() {}

    /** A parser stumbles over a marker in many ways, so a marker in the file takes the place of its complaint. */
    static ProblemException explain(Path file, IOException failure) {
        Problem problem = Problem.of(file, failure);
        try {
            int line = problem.line() > 0 && problem.file().equals(file) ? firstIn(file) : 0;
            if (line > 0) {
                return new ProblemException(
                        file, line, "This is an unresolved git conflict marker; finish the merge and try again");
            }
        } catch (IOException unreadable) {
            failure.addSuppressed(unreadable);
        }
        return new ProblemException(file, failure);
    }

    /** Lines are not read whole, since one may be most of a large map. */
    private static int firstIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[1 << 16];
            int line = 1;
            int run = 0;
            int last = '\n';
            for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
                for (int i = 0; i < count; i++) {
                    int next = bytes[i];
                    if (run == MARKER_LENGTH && next <= ' ') {
                        return line;
                    }
                    boolean starts = last == '\n' && "<=>|".indexOf(next) >= 0;
                    run = starts || (run > 0 && next == last) ? run + 1 : 0;
                    line += next == '\n' ? 1 : 0;
                    last = next;
                }
            }
            return 0;
        }
    }
}
