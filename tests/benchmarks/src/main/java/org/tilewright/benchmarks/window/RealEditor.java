package org.tilewright.benchmarks.window;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Scratch;

/** The editor as the start script runs it, in a new window in the middle of the benchmark's screen. */
final class RealEditor implements AutoCloseable {
    /** A place on the canvas near its top left, with 600 by 500 pixels of canvas beyond it. */
    static final int LEFT = 600;

    static final int TOP = 230;

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Scratch scratch;
    private final Process manager;
    private final Process editor;
    private final Process driver;

    RealEditor(Scratch scratch, Path map, String javaOptions) throws IOException, InterruptedException {
        this.scratch = scratch;
        // With mouse bindings, Openbox holds back each click for a moment.
        Files.writeString(
                scratch.file("rc.xml"), "<openbox_config xmlns='http://openbox.org/3.4/rc'><mouse/></openbox_config>");
        manager = scratch.program("openbox", "--config-file", "rc.xml").start();
        ProcessBuilder start = scratch.tilewright(map);
        start.environment()
                .put("JAVA_TOOL_OPTIONS", javaOptions + " -XX:StartFlightRecording=filename=window.jfr,settings=none");
        editor = start.start();
        driver = scratch.program("xdotool", "-").start();
    }

    Process process() {
        return editor;
    }

    /** Returns at once. */
    void send(String words) throws IOException {
        driver.getOutputStream().write((words + "\n").getBytes(StandardCharsets.UTF_8));
        driver.getOutputStream().flush();
    }

    /** Waits for xdotool, and returns what it prints. */
    String run(String words) throws IOException, InterruptedException {
        return outputOf(("xdotool " + words).split(" ", -1));
    }

    /** Of jcmd. */
    String diagnose(String command) throws IOException, InterruptedException {
        return outputOf(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                String.valueOf(editor.pid()),
                command);
    }

    /** Waits until the window in front has a title that starts so. */
    void awaitTitle(String start) throws IOException, InterruptedException {
        Instant end = Instant.now().plus(PATIENCE);
        for (String title = ""; !title.startsWith(start); title = run("sleep 0.1 getactivewindow getwindowname")) {
            if (Instant.now().isAfter(end) || !editor.isAlive()) {
                throw new BenchmarkException("The editor shows \"" + title + "\" in place of \"" + start + "\". "
                        + Files.readString(scratch.file("output")));
            }
        }
    }

    /** Ends the editor, and returns what it has recorded, oldest first. */
    List<RecordedEvent> finish() throws IOException, InterruptedException {
        editor.destroy();
        editor.waitFor();
        Path log = scratch.file("workspace/.metadata/.log");
        if (Files.exists(log)) {
            throw new BenchmarkException("The editor has logged: " + Files.readString(log));
        }
        return RecordingFile.readAllEvents(scratch.file("window.jfr")).stream()
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
    }

    static List<RecordedEvent> named(String name, List<RecordedEvent> events) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals("org.tilewright." + name))
                .toList();
    }

    @Override
    public void close() {
        Stream.of(driver, editor, manager)
                .forEach(process -> process.destroyForcibly().onExit().join());
    }

    private static String outputOf(String... words) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(words)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed.strip();
    }
}
