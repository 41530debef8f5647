package org.tilewright.benchmarks.window;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import jdk.jfr.consumer.RecordedEvent;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.worlds.Worlds;

/** In the real window on world 4096: from the pointer to the frame while painting, and the longest stall in a round of commands. */
public final class ResponseTarget implements Target {
    private static final double FRAME_MILLIS = 1000.0 / 60;
    private static final double MOST_STALL_MILLIS = 100;
    private static final int CELL = 16;
    private static final int COLUMNS = 36;
    private static final int ROWS = 28;
    /** Paste, delete, fill, duplicate and hide. */
    private static final int EDITING_COMMANDS = 5;

    private static final String ON_CANVAS =
            "mousemove " + (RealEditor.LEFT + 200) + " " + (RealEditor.TOP + 200) + " sleep 0.2 ";

    /** Each is a name and what xdotool does for it. */
    private static final List<String> COMMANDS = """
            zoom to fit: key ctrl+slash
            the lowest layer: key ctrl+Next ctrl+Next ctrl+Next
            select all: key ctrl+a
            copy: key ctrl+c
            the next layer: key ctrl+Prior
            paste in place: key ctrl+shift+v sleep 2
            undo: key ctrl+z
            redo: key ctrl+y
            delete: key Delete
            select none: key ctrl+shift+a
            fill: key f click 1 sleep 2
            undo the fill: key ctrl+z
            magic wand: key w click 1 sleep 2 key ctrl+shift+a
            duplicate the layer: key ctrl+shift+d
            hide the layer: key ctrl+h
            save: key ctrl+s sleep 4
            actual size: key ctrl+0
            switch the grid: key ctrl+g sleep 0.5 key ctrl+g
            """.lines().toList();

    /** Each is the first of its kind to open, so the workbench loads its classes then. */
    private static final List<String> OPENINGS =
            List.of("a dialog: key ctrl+shift+p sleep 1 key Escape", "a view: key ctrl+shift+f");

    @Override
    public int number() {
        return 26;
    }

    @Override
    public List<Limit> measure(Worlds worlds) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create();
                RealEditor editor = new RealEditor(scratch, scratch.copyOf(worlds.get(4096), "world.tmx"), "-Xmx2g")) {
            editor.awaitTitle("world.tmx");
            editor.run("sleep 8 " + ON_CANVAS + "key ctrl+0 sleep 2");
            paint(editor);
            editor.awaitTitle("*world.tmx");
            editor.run("key ctrl+z sleep 2");
            List<Instant> moves = paint(editor);
            NavigableMap<Instant, String> commands = run(COMMANDS, editor);
            NavigableMap<Instant, String> openings = run(OPENINGS, editor);
            List<RecordedEvent> events = editor.finish();
            requireEdits(commands.firstKey(), events);
            if (Files.mismatch(worlds.get(4096), scratch.file("world.tmx")) < 0) {
                throw new BenchmarkException("The map was not saved.");
            }
            Timings responses = responsesTo(moves, events);
            return List.of(
                    new Limit(
                            "Pointer to frame, 99th percentile (median "
                                    + String.format(Locale.ROOT, "%.1f", responses.medianMillis()) + " ms)",
                            responses.percentileMillis(99),
                            FRAME_MILLIS,
                            "ms"),
                    longestStall(
                            "in " + commands.size() + " commands on the map", commands, openings.firstKey(), events),
                    longestStall("as a part of the workbench opens", openings, Instant.now(), events));
        }
    }

    /** Returns their names, by when each began. */
    private static NavigableMap<Instant, String> run(List<String> commands, RealEditor editor)
            throws IOException, InterruptedException {
        NavigableMap<Instant, String> starts = new TreeMap<>();
        for (String command : commands) {
            starts.put(Instant.now(), command.substring(0, command.indexOf(':')));
            editor.run(ON_CANVAS + command.substring(command.indexOf(':') + 2) + " sleep 1.5");
        }
        return starts;
    }

    /** One stroke at 100%, which enters a new cell sixty times a second. Returns when each move was sent. */
    private static List<Instant> paint(RealEditor editor) throws IOException, InterruptedException {
        List<Instant> moves = new ArrayList<>();
        editor.run("mousemove " + RealEditor.LEFT + " " + RealEditor.TOP + " sleep 0.3 mousedown 1 sleep 0.5");
        long start = System.nanoTime();
        for (int cell = 1; cell < COLUMNS * ROWS; cell++) {
            TimeUnit.NANOSECONDS.sleep(start + (long) (cell * FRAME_MILLIS * 1e6) - System.nanoTime());
            int row = cell / COLUMNS;
            moves.add(Instant.now());
            editor.send("mousemove "
                    + (RealEditor.LEFT + CELL * (row % 2 == 0 ? cell % COLUMNS : COLUMNS - 1 - cell % COLUMNS)) + " "
                    + (RealEditor.TOP + CELL * row));
        }
        editor.run("sleep 0.5 mouseup 1 sleep 0.5");
        return moves;
    }

    /** A move counts until the frame of the first edit that began after it, so its wait in the queue counts too. */
    private static Timings responsesTo(List<Instant> moves, List<RecordedEvent> events) {
        NavigableMap<Instant, Instant> ends = new TreeMap<>();
        RealEditor.named("Response", events).forEach(event -> ends.put(event.getStartTime(), event.getEndTime()));
        if (ends.tailMap(moves.get(0)).size() < moves.size() / 2
                || ends.ceilingKey(moves.get(moves.size() - 1)) == null) {
            throw new BenchmarkException("The stroke did not paint its cells.");
        }
        return new Timings(moves.stream()
                .map(move -> Duration.between(move, ends.ceilingEntry(move).getValue())
                        .toNanos())
                .toList());
    }

    private static void requireEdits(Instant start, List<RecordedEvent> events) {
        long commits = RealEditor.named("Commit", events).stream()
                .filter(commit -> commit.getStartTime().isAfter(start))
                .count();
        if (commits < EDITING_COMMANDS) {
            throw new BenchmarkException("The commands made only " + commits + " edits.");
        }
    }

    private static Limit longestStall(
            String when, NavigableMap<Instant, String> commands, Instant end, List<RecordedEvent> events) {
        RecordedEvent longest = RealEditor.named("Stall", events).stream()
                .filter(stall -> stall.getStartTime().isAfter(commands.firstKey())
                        && stall.getStartTime().isBefore(end))
                .max(Comparator.comparing(RecordedEvent::getDuration))
                .orElseThrow(() -> new BenchmarkException("No stall was recorded."));
        return new Limit(
                "Longest stall " + when + " ("
                        + commands.floorEntry(longest.getStartTime()).getValue() + ")",
                longest.getDuration().toNanos() / 1e6,
                MOST_STALL_MILLIS,
                "ms");
    }
}
