package org.tilewright.documents.internal.versions;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.internal.Workers;

/** The installed git, in one folder. A failure has git's own words. */
public record Git(Path folder) {
    /** Returns what it prints, without the last line's end. */
    public String run(String... arguments) throws ProblemException {
        return run(out -> new String(out.readAllBytes(), StandardCharsets.UTF_8).replaceFirst("\\R\\z", ""), arguments);
    }

    <T> T run(Output<T> reader, String... arguments) throws ProblemException {
        ProcessBuilder git = new ProcessBuilder("git").directory(folder.toFile());
        git.command().addAll(List.of(arguments));
        Process process;
        try {
            process = git.start();
        } catch (IOException missing) {
            throw new ProblemException(folder, 0, "Cannot run git; install it, or add it to the PATH");
        }
        // On a thread of its own, since git stalls when either pipe is full.
        CompletableFuture<String> complaint =
                CompletableFuture.supplyAsync(() -> firstComplaintOf(process), Workers.pool("Tilewright git", 1));
        try (InputStream out = process.getInputStream()) {
            process.getOutputStream().close();
            T result = reader.read(out);
            if (process.onExit().join().exitValue() != 0) {
                throw new ProblemException(folder, 0, "git says: " + complaint.join());
            }
            return result;
        } catch (IOException failure) {
            throw new ProblemException(folder, failure);
        } finally {
            process.destroy();
        }
    }

    /** It reads the others too, and drops them. */
    private static String firstComplaintOf(Process process) {
        try (BufferedReader errors = process.errorReader(StandardCharsets.UTF_8)) {
            return errors.lines().reduce((first, later) -> first).orElse("It failed");
        } catch (IOException | UncheckedIOException unreadable) {
            return "It failed";
        }
    }

    /** Takes what git prints. */
    interface Output<T> {
        T read(InputStream out) throws IOException;
    }
}
