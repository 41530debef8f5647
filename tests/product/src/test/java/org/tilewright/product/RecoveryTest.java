package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Kills the real editor after edits and at several moments of a save, and takes the work back at each next start. */
@EnabledOnOs(OS.LINUX)
@Timeout(400)
class RecoveryTest {
    private static final String CLEAN = "map.tmx - Tilewright";
    private static final String QUESTION = "Recover Unsaved Work";

    /** From Ctrl+S to the kill. The first kill comes with no save. */
    private static final int[] MILLIS = {-1, 0, 15, 60, 150};

    @TempDir
    Path folder;

    @Test
    void everyKillLeavesAWholeFileAndTheEdits() throws Exception {
        Path file = Fixture.write(folder.resolve("map.tmx"));
        List<String> versions = new ArrayList<>(List.of(Fixture.text()));
        try (Desktop desktop = new Desktop(folder)) {
            for (int round = 0; round <= MILLIS.length; round++) {
                boolean saved = Files.readString(file).equals(versions.get(round));
                boolean journalLeft = lastLogTime() > 0;
                assertTrue(saved || journalLeft, "The last edit is in the file or in a journal");
                Process editor = desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
                if (journalLeft) {
                    recover(desktop);
                }
                if (saved) {
                    // A kill right after a save may leave a journal that adds nothing.
                    Await.equal("the time of a journal", 0L, this::lastLogTime);
                }
                desktop.awaitTitle(saved ? CLEAN : "*" + CLEAN);
                Rectangle map = Fixture.awaitOn(desktop);
                if (round == MILLIS.length) {
                    desktop.xdotool("key ctrl+s");
                    Await.equal("the file", versions.get(round), () -> Files.readString(file));
                    break;
                }
                Point cell = Fixture.centreOf(map, 4 + round, 4);
                Point blue = Fixture.centreOf(map, 2, 1);
                long beforeEdit = System.currentTimeMillis();
                desktop.xdotool("mousemove " + blue.x + " " + blue.y + " click 3 mousemove " + cell.x + " " + cell.y
                        + " click 1 mousemove " + blue.x + " " + blue.y);
                Await.equal(
                        "the painted cell", Fixture.BLUE, () -> desktop.screen().rgb(cell));
                versions.add(Fixture.text(IntStream.rangeClosed(0, round)
                        .flatMap(step -> IntStream.of(4 + step, 4, 3))
                        .toArray()));
                Await.until("the journal", () -> lastLogTime() > beforeEdit);
                desktop.xdotool(
                        MILLIS[round] < 0 ? "sleep 1" : "sleep 1 key --delay 0 ctrl+s sleep " + MILLIS[round] / 1000.0);
                editor.destroyForcibly().waitFor();
                assertTrue(versions.contains(Files.readString(file)));
            }
        }
    }

    /** A dialog that has just opened drops keys, and a Return without it would cancel the loading of the map. */
    private static void recover(Desktop desktop) throws Exception {
        desktop.awaitTitle(QUESTION);
        Await.until(
                "the question to go",
                () -> !desktop.xdotool("key Return sleep 1.5 getactivewindow getwindowname")
                        .equals(QUESTION));
    }

    /** 0 if no journal has a log. */
    private long lastLogTime() {
        File journals = Launcher.home(folder)
                .resolve("workspace/.metadata/.plugins/org.tilewright.editor.teams/journals")
                .toFile();
        return Stream.ofNullable(journals.listFiles())
                .flatMap(Arrays::stream)
                .mapToLong(each -> new File(each, "log").lastModified())
                .max()
                .orElse(0);
    }
}
