package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Tmx;

/** Kills a program that paints and saves through the editor's documents without pause, at seeded moments. */
class KilledProgramTest {
    private static final int SIDE = 256;
    private static final int KILLS = 16;

    @TempDir
    Path folder;

    @Test
    void theFileIsWholeAndTheJournalHasTheRest() throws Exception {
        Random random = new Random(1);
        int recoveries = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Path file = Tmx.write(
                    folder.toRealPath().resolve("run" + kill),
                    Tmx.map(
                            SIDE,
                            SIDE,
                            "",
                            Tmx.TILESET + "<layer id='1'>" + Tmx.data("zlib", new int[SIDE * SIDE]) + "</layer>"));
            int promised = runAndKill(file, kill % 2 == 0, 3 + random.nextInt(40), random.nextInt(20_000));
            TileMap map = Samples.read(file);
            long saved = paintedIn(map);
            Journals journals = new Journals(
                    new Product().documents, file.resolveSibling("journals"), problem -> fail(problem.toString()));
            for (LostWork work : journals.lostWork()) {
                map = (TileMap) work.mergedWith(map).orElseThrow();
                recoveries += paintedIn(map) > saved ? 1 : 0;
            }
            assertTrue(paintedIn(map) >= promised, "kill " + kill + " left " + paintedIn(map) + " of " + promised);
        }
        assertTrue(recoveries >= KILLS / 4, recoveries + " kills left unsaved work");
    }

    /** Returns how many cells the program had said were in its journal. */
    private static int runAndKill(Path file, boolean duringSave, int reports, int micros) throws Exception {
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Painter.class.getName(),
                        file.toString(),
                        String.valueOf(duringSave ? 1 : 25))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = program.inputReader(StandardCharsets.UTF_8)) {
            int promised = 0;
            for (int i = 0; i < reports; i++) {
                promised = Integer.parseInt(lines.readLine());
            }
            TimeUnit.MICROSECONDS.sleep(micros);
            return promised;
        } finally {
            program.destroyForcibly().waitFor();
        }
    }

    /** They are painted in order, so a gap would be a lost edit. */
    private static long paintedIn(TileMap map) {
        long[] cells = Maps.cells(map, 1, map.grid().area());
        long painted =
                Arrays.stream(cells).takeWhile(cell -> cell != Cell.EMPTY).count();
        assertEquals(painted, map.tileLayer(1).cells().filledCount());
        return painted;
    }

    /** The program. It prints how many cells are in the journal, and starts a save after so many reports. */
    public static final class Painter {
        private Painter() {}

        public static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0]);
            Product product = new Product();
            Journals journals = new Journals(product.documents, file.resolveSibling("journals"), System.err::println);
            MapDocument document = product.open(file);
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                document.accelerator()
                        .begin("Paint")
                        .set(1, cell % SIDE, cell / SIDE, document.cellOf(1 + cell % 4))
                        .commit();
                if (cell % 7 == 6 && journals.flush()) {
                    System.out.println(cell + 1);
                }
                if (cell % (7 * Integer.parseInt(arguments[1])) == 3) {
                    document.save();
                }
            }
        }
    }
}
