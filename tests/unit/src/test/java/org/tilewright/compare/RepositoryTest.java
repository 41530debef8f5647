package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.versions.Git;
import org.tilewright.documents.internal.versions.GitSetup;
import org.tilewright.documents.internal.versions.LastCommit;
import org.tilewright.formats.ProblemException;

/** With the installed git. */
class RepositoryTest {
    @TempDir
    Path folder;

    private Versions files;
    private Git git;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
        git = new Git(folder);
        git.run("init");
    }

    @Test
    void typeScriptThatComesLaterIsLeftToGit() throws IOException {
        Path attributes = files.write(".gitattributes", "# café\r\n");
        GitSetup setup = new GitSetup(files.product.formats, git);
        setup.run("tilewright");
        files.write("App.tsx", "export const App = () => <div/>;");

        assertEquals(
                List.of("*.tsx merge=tilewright diff=tilewright"),
                setup.run("tilewright").removed());

        assertEquals(
                List.of("App.tsx: merge: unspecified", "a.tsx: merge: tilewright", "m.tmx: merge: tilewright"),
                git.run("check-attr", "merge", "App.tsx", "a.tsx", "m.tmx")
                        .lines()
                        .toList());
        assertTrue(Files.readString(attributes).startsWith("# café\r\n"));
        assertTrue(setup.run("tilewright").isEmpty());
    }

    @Test
    void theLastCommitFollowsTheRepository() throws Exception {
        commit();
        try (MapDocument document = files.product.open(files.write("m.tmx", map("1,1,1,1", "3,1,1,1")))) {
            LastCommit last = new LastCommit(files.product.documents, document.asFile());
            assertTrue(assertThrows(ProblemException.class, last::read)
                    .getMessage()
                    .endsWith("m.tmx is not in the last commit"));
            commit();
            assertEquals(List.of(), Diff.between(last.read(), document.map()).differences());
            assertSame(last.read(), last.read());
            files.write("m.tmx", BASE);
            commit();
            assertEquals(
                    "[~ Layer \"Ground\": cell 0,0]",
                    Diff.between(last.read(), document.map()).differences().toString());
        }
    }

    private void commit() throws ProblemException {
        git.run("add", ".");
        git.run(
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.org",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-m",
                "Work");
    }
}
