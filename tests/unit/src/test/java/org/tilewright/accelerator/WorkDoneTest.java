package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.accelerator.internal.Indexer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;

/** How much work edits cause, as Flight Recorder counts it. */
class WorkDoneTest {
    private final ManualOwner owner = new ManualOwner();
    private final ManualExecutor indexer = new ManualExecutor();
    private final List<RecordedEvent> events = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void fiveThousandScatteredEditsWriteEachChunkOnceInOneCommit() throws IOException {
        Accelerator accelerator = create(100, Settings.DEFAULT);
        Random random = new Random(1);

        record(() -> {
            for (int i = 0; i < 5000; i++) {
                accelerator.set(Maps.GROUND, random.nextInt(100), random.nextInt(100), Maps.tile(random.nextInt(50)));
            }
            assertEquals(1, owner.tasks.runAll());
        });

        assertEquals(List.of(5000), values("Drain", "edits"));
        assertEquals(List.of(49), values("Patch", "chunksRead"));
        assertEquals(List.of(49), values("Patch", "chunksWritten"));
        assertEquals(List.of("Edit"), values("Commit", "step"));
    }

    @Test
    void aScheduledDrainKeepsToItsBudgetButAFlushAndATransactionDoNot() throws IOException {
        Accelerator accelerator = create(160, Settings.DEFAULT.withChunksPerDrain(40));
        LongConsumer touchEveryChunk = cell ->
                IntStream.range(0, 100).forEach(i -> accelerator.set(Maps.GROUND, i % 10 * 16, i / 10 * 16, cell));

        record(() -> {
            touchEveryChunk.accept(Maps.tile(1));
            owner.tasks.runAll();
            touchEveryChunk.accept(Maps.tile(2));
            accelerator.flush();
            accelerator
                    .begin("Fill")
                    .fill(Maps.GROUND, new TileRect(0, 0, 160, 160), Maps.tile(3))
                    .commit();
        });

        assertEquals(List.of(40, 40, 20, 100, 100), values("Patch", "chunksWritten"));
    }

    @Test
    void wholeUniformChunksAreNeverUnpackedAndAPreviewIsNotRedone() throws IOException {
        Accelerator accelerator = create(512, Settings.DEFAULT);

        record(() -> {
            accelerator
                    .begin("Rectangle")
                    .fill(Maps.GROUND, new TileRect(0, 0, 512, 511), Maps.tile(1))
                    .commit();
            accelerator
                    .begin("Replace")
                    .replaceTile(Maps.GROUND, Maps.tile(1), Maps.tile(2))
                    .commit();
            Transaction flood = accelerator.begin("Flood").floodFill(Maps.GROUND, 5, 5, Maps.tile(3));
            TileMap preview = flood.preview();
            flood.commit();
            assertSame(preview, accelerator.map());
        });

        assertEquals(List.of(1024, 1024, 1024), values("Patch", "chunksWritten"));
        assertEquals(List.of(32, 32, 32), values("Patch", "chunksUnpacked"));
    }

    @Test
    void undoAndRedoPatchNothingAndIndexNothing() throws IOException {
        Accelerator accelerator = create(512, Settings.DEFAULT);
        accelerator
                .begin("Fill")
                .fill(Maps.GROUND, new TileRect(0, 0, 512, 512), Maps.tile(1))
                .commit();

        record(() -> {
            accelerator.history().undo();
            accelerator.history().redo();
        });

        assertEquals(List.of(), events);
    }

    @Test
    void openingIndexesNothingAndAnEditReindexesOnlyItsRegion() throws IOException {
        TileMap full = filledMap();

        record(() -> {
            Accelerator accelerator = new Accelerators(indexer).create(full, owner);
            accelerator
                    .begin("Before any indexing")
                    .set(Maps.GROUND, 0, 0, Maps.tile(2))
                    .commit();
            indexer.runAll();
            accelerator
                    .begin("After it")
                    .set(Maps.GROUND, 900, 900, Maps.tile(2))
                    .commit();
            indexer.runAll();
            assertEquals(2, accelerator.index().find(Maps.GROUND, Maps.tile(2)).size());
        });

        assertEquals(List.of(32, 32, 1), values("Index", "regions"));
    }

    @Test
    void theBackgroundWaitsOnceForARunOfChangesAndRestsAfterEachFullTask() {
        TileMap full = filledMap();
        List<Integer> pauses = new ArrayList<>();
        Indexer indexes = new Indexer(() -> full, indexer, millis -> {
            pauses.add(millis);
            return indexer;
        });

        indexes.catchUpLater();
        indexes.catchUpLater();
        indexer.runAll();

        assertEquals(List.of(500, 30, 30), pauses);
    }

    @Test
    void withoutBackgroundWorkOnlyAPreloadOrAQuestionIndexes() throws IOException {
        Accelerator accelerator =
                new Accelerators(indexer).create(filledMap(), owner, Settings.DEFAULT.withBackground(false));
        assertEquals(0, indexer.runAll());

        record(() -> {
            CompletableFuture<Void> preload = accelerator.preload(new TileRect(120, 0, 16, 1));
            assertFalse(preload.isDone());
            indexer.runAll();
            assertTrue(preload.isDone());
            assertEquals(1024 * 1024, accelerator.index().occupiedCells(Maps.GROUND));
        });

        assertEquals(List.of(2, 62), values("Index", "regions"));
    }

    private Accelerator create(int side, Settings settings) {
        return new Accelerators(task -> {}).create(Maps.blank(side, side), owner, settings);
    }

    private TileMap filledMap() {
        return create(1024, Settings.DEFAULT)
                .begin("Fill")
                .fill(Maps.GROUND, new TileRect(0, 0, 1024, 1024), Maps.tile(1))
                .preview();
    }

    /** Keeps the events of this thread alone: other tests' accelerators may still be indexing. */
    private void record(Runnable work) throws IOException {
        try (Recording recording = new Recording()) {
            recording.start();
            work.run();
            recording.stop();
            recording.dump(folder.resolve("work.jfr"));
        }
        RecordingFile.readAllEvents(folder.resolve("work.jfr")).stream()
                .filter(event -> event.getEventType().getName().startsWith("org.tilewright."))
                .filter(event -> event.getThread().getJavaThreadId()
                        == Thread.currentThread().getId())
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .forEach(events::add);
    }

    private List<Object> values(String type, String field) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals("org.tilewright." + type))
                .map(event -> event.<Object>getValue(field))
                .toList();
    }
}
