package org.tilewright.examples.terrain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.OwnerThread;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.TmxFormat;
import org.tilewright.model.Progress;
import org.tilewright.render.MapPictures;

/** Fills {@code blank.tmx} with islands, a row to a task, saves it under another name, and draws it beside that. */
public final class GenerateTerrain {
    private static final int GROUND = 1;
    private static final int PROPS = 2;
    private static final int THREADS = 4;
    private static final double PICTURE_SCALE = 0.25;

    private GenerateTerrain() {}

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        if (arguments.length != 2) {
            System.err.println("Usage: java -jar terrain.jar BLANK.tmx OUT.tmx");
            System.exit(2);
        }
        try {
            generate(Path.of(arguments[0]), Path.of(arguments[1]), THREADS);
        } catch (ProblemException problem) {
            System.err.println(problem.getMessage());
            System.exit(2);
        }
    }

    static void generate(Path blank, Path output, int threadCount)
            throws ProblemException, InterruptedException, ExecutionException {
        Formats formats = new Formats();
        formats.addFormat(new TmxFormat());
        Documents documents = new Documents(formats, new Accelerators());
        // Nothing here is drawn or searched, so nothing needs preparing.
        Settings settings = Settings.DEFAULT.withBackground(false);
        ExecutorService threads = Executors.newFixedThreadPool(threadCount);
        try (OwnerThread owner = new OwnerThread();
                MapDocument document = documents.open(blank, owner, settings, Progress.IGNORED)) {
            Accelerator accelerator = document.accelerator();
            List<Callable<Object>> rows = new ArrayList<>();
            for (int y = 0; y < accelerator.map().grid().height(); y++) {
                int row = y;
                rows.add(Executors.callable(() -> paintRow(accelerator, row)));
            }
            for (Future<Object> row : threads.invokeAll(rows)) {
                row.get();
            }
            owner.run(accelerator::flush);
            document.saveAs(output).await();
            MapPictures.writePng(
                    document.map(),
                    PICTURE_SCALE,
                    output.resolveSibling(output.getFileName() + ".png"),
                    System.err::println);
        } finally {
            threads.shutdown();
        }
    }

    private static void paintRow(Accelerator accelerator, int y) {
        for (int x = 0; x < accelerator.map().grid().width(); x++) {
            accelerator.set(GROUND, x, y, Islands.groundAt(x, y));
            accelerator.set(PROPS, x, y, Islands.propAt(x, y));
        }
    }
}
