package org.tilewright.product;

import java.awt.Rectangle;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Properties;
import java.util.concurrent.TimeUnit;

/** A private X server with a window manager, a mouse, a keyboard, and pixels that can be read. */
final class Desktop implements AutoCloseable {
    /** The columns between the panels, in a new window. */
    static final int CANVAS_START = 305;

    static final int CANVAS_END = 1000;

    /** Where a map has no tiles, or they are not drawn yet. */
    static final int BARE_GROUND = 0x3A3D44;

    private static final int WIDTH = 1400;
    private static final int HEIGHT = 900;
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(10);
    /** In GTK's dark theme. */
    private static final int FOCUS_FRAME = 0x15539E;

    private final Deque<Process> processes = new ArrayDeque<>();
    private final Path frameBuffer;
    private final String display;

    Desktop(Path folder) throws Exception {
        this(folder, true);
    }

    Desktop(Path folder, boolean withOpenGl) throws Exception {
        frameBuffer = folder.resolve("Xvfb_screen0");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        withOpenGl ? "+extension" : "-extension",
                        "GLX",
                        "-nocursor",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.push(server);
        display = ":" + server.inputReader().readLine();
        // With mouse bindings, Openbox holds back each click for a moment, and keys can overtake it.
        Path settings = Files.writeString(
                folder.resolve("rc.xml"),
                "<openbox_config xmlns=\"http://openbox.org/3.4/rc\"><mouse/></openbox_config>");
        start(new ProcessBuilder("openbox", "--config-file", settings.toString()), folder.resolve("openbox.log"));
        Await.until("the window manager", () -> !xdotool("get_num_desktops").isEmpty());
    }

    Process start(ProcessBuilder program, Path log) throws IOException {
        program.environment().put("DISPLAY", display);
        processes.push(
                program.redirectErrorStream(true).redirectOutput(log.toFile()).start());
        return processes.element();
    }

    /** Runs xdotool with these words, and returns what it prints. */
    String xdotool(String words) throws IOException, InterruptedException {
        return run("xdotool " + words);
    }

    /** The text that is selected in some window. */
    String selection() throws IOException, InterruptedException {
        return run("xclip -out");
    }

    private String run(String words) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(words.split(" "));
        builder.environment().put("DISPLAY", display);
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed.strip();
    }

    /** Of the active window. */
    private String title() throws IOException, InterruptedException {
        return xdotool("getactivewindow getwindowname");
    }

    void awaitTitle(String title) throws Exception {
        Await.equal("the active window", title, this::title);
    }

    /** A dialog has its title before it takes keys. It is ready once it has drawn the frame of the field with the focus. */
    void awaitForm(String title) throws Exception {
        awaitTitle(title);
        Await.until("a field of " + title + " to have the focus", () -> {
            Properties window = new Properties();
            window.load(new StringReader(xdotool("getactivewindow getwindowgeometry --shell")));
            int left = Integer.parseInt(window.getProperty("X"));
            int middle = left + Integer.parseInt(window.getProperty("WIDTH")) / 2;
            return !screen().boxOf(FOCUS_FRAME, left, middle).isEmpty();
        });
    }

    /**
     * For keys that may be dropped, as they are by a window that has just opened or is winding up a command. The tries
     * are far apart, since keys that were only waiting would each open a dialog.
     */
    void pressUntil(String keys, String title) throws Exception {
        Await.equal("the active window", title, () -> {
            xdotool("key " + keys);
            return Await.within(BETWEEN_TRIES, title, this::title);
        });
    }

    /** Runs the command that the command finder puts first for these words. */
    void find(String words) throws Exception {
        pressUntil("ctrl+shift+p", "Find Command");
        awaitForm("Find Command");
        xdotool("key " + String.join(" ", words.split("")).replace("   ", " space ") + " Return");
        Await.until("the finder to close", () -> !title().equals("Find Command"));
    }

    /** As {@link Screen#boxOf}, once there is one. The canvas and each panel are drawn in their own time. */
    Rectangle awaitBox(String what, int rgb, int firstColumn, int endColumn) throws Exception {
        Rectangle box = new Rectangle();
        Await.until(what, () -> {
            box.setBounds(screen().boxOf(rgb, firstColumn, endColumn));
            return !box.isEmpty();
        });
        return box;
    }

    Screen screen() throws IOException {
        // The file is in X's own dump format: a header, then the pixels.
        ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(frameBuffer)).order(ByteOrder.LITTLE_ENDIAN);
        int[] pixels = new int[WIDTH * HEIGHT];
        dump.position(dump.limit() - pixels.length * Integer.BYTES)
                .asIntBuffer()
                .get(pixels);
        return new Screen(WIDTH, pixels);
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.destroy();
            // Openbox can miss the signal, and then sleeps for ever.
            process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
            process.destroyForcibly().onExit().join();
        }
    }
}
