package org.tilewright.documents.internal.projects;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;

/** Runs commands, and keeps the end of what they print. Any thread. */
public final class CommandConsole {
    public static final int MOST_CHARACTERS = 100_000;
    private static final int PATIENCE_SECONDS = 2;
    private static final Pattern TERMINAL_CODES = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|[\\r\\x00\\e]");

    private final StringBuilder text = new StringBuilder();
    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final Set<Process> stopped = ConcurrentHashMap.newKeySet();
    private final Listeners<CommandConsole> listeners = new Listeners<>();
    private long dropped;

    /** The listener hears of new text, and of a program that starts or ends. */
    public Subscription onChange(Consumer<CommandConsole> listener) {
        return listeners.add(listener);
    }

    public synchronized Tail tail() {
        return new Tail(dropped, text.toString());
    }

    public void clear() {
        synchronized (this) {
            drop(text.length());
        }
        listeners.fire(this);
    }

    public boolean isRunning() {
        return !running.isEmpty();
    }

    /** Runs the program to its end on the calling thread, with no input. Returns false if it failed by itself. */
    public boolean run(String name, CommandLine line, boolean showOutput) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(line.words())
                .directory(line.folder().toFile())
                .redirectErrorStream(true);
        Process process = builder.redirectOutput(
                        showOutput ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD)
                .start();
        running.add(process);
        try (Reader output = process.inputReader()) {
            printLine("> " + line.text());
            process.getOutputStream().close();
            relay(output);
            int status = process.waitFor();
            boolean byUser = stopped.contains(process);
            printLine(name
                    + (byUser
                            ? " was stopped."
                            : status == 0 ? " has finished." : " failed with exit code " + status + "."));
            return byUser || status == 0;
        } finally {
            running.remove(process);
            stopped.remove(process);
            listeners.fire(this);
        }
    }

    /** Asks the programs, and those that they have started, to end. Any that does not is killed a moment later. */
    public void stop() {
        for (Process process : running) {
            stopped.add(process);
            List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            family.forEach(ProcessHandle::destroy);
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> family.forEach(ProcessHandle::destroyForcibly));
        }
    }

    /** On a line of its own. */
    public void printLine(String line) {
        synchronized (this) {
            append((text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? "" : "\n") + line + "\n");
        }
        listeners.fire(this);
    }

    private void relay(Reader output) throws IOException {
        char[] buffer = new char[8192];
        for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
            append(TERMINAL_CODES.matcher(new String(buffer, 0, count)).replaceAll(""));
            listeners.fire(this);
        }
    }

    private synchronized void append(String more) {
        text.append(more);
        drop(Math.max(0, text.length() - MOST_CHARACTERS));
    }

    private void drop(int count) {
        text.delete(0, count);
        dropped += count;
    }

    /** The text that is kept, and how many characters came before it. */
    public record Tail(long start, String text) {}
}
