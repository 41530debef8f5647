package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.versions.Git;
import org.tilewright.formats.ProblemException;

class GitCommandTest {
    /** More warnings than a pipe holds, as from a filter or from many unreadable folders. */
    private static final String NOISY = "alias.noisy=!echo first >&2; seq 100000 >&2; echo done; exit ";

    @TempDir
    Path folder;

    @Test
    void manyWarningsDoNotStallIt() {
        assertEquals("done", runNoisily(0));
    }

    @Test
    void aFailureHasItsFirstLine() {
        assertEquals(
                "git says: first",
                assertThrows(ProblemException.class, () -> runNoisily(1))
                        .problem()
                        .cause());
    }

    private String runNoisily(int status) {
        return assertTimeoutPreemptively(
                Duration.ofSeconds(30), () -> new Git(folder).run("-c", NOISY + status, "noisy"));
    }
}
