package org.tilewright.benchmarks.files;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.documents.MapDocument;

/** Opens a world several times, and each time makes a few edits, with a save after every one. */
record Saving(String world, int size) implements Measurement<Saving.Outcome> {
    private static final int BASELINE_LEVEL = 6;
    private static final int SAVES = 6;

    @Override
    public Outcome take() throws Exception {
        Path original = Path.of(world);
        Path copy = original.resolveSibling("saved.tmx");
        List<byte[]> layers = Payloads.of(original, size).unpackAll();
        List<Long> later = new ArrayList<>();
        try {
            Race first = Race.inTurns(0, 3, () -> editAndSave(original, copy, layers, later), () -> deflate(layers));
            return new Outcome(first, new Timings(later), 100.0 * Files.size(copy) / Files.size(original) - 100);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Returns the time of the first save, and adds those of the others to {@code later}. */
    private long editAndSave(Path original, Path copy, List<byte[]> layers, List<Long> later) throws Exception {
        Files.copy(original, copy, StandardCopyOption.REPLACE_EXISTING);
        ByteBuffer expected = ByteBuffer.wrap(layers.get(0).clone()).order(ByteOrder.LITTLE_ENDIAN);
        Random random = new Random(later.size());
        List<Long> nanos = new ArrayList<>();
        try (MapDocument document = new OurServices().open(copy)) {
            document.accelerator().preload(document.map().grid().area()).join();
            int terrain = document.map().tileLayers().get(0).id();
            while (nanos.size() < SAVES) {
                int cell = random.nextInt(size * size);
                int gid = expected.getInt(cell * Integer.BYTES) == 1 ? 2 : 1;
                expected.putInt(cell * Integer.BYTES, gid);
                document.accelerator()
                        .begin("Paint")
                        .set(terrain, cell % size, cell / size, document.cellOf(gid))
                        .commit();
                long start = System.nanoTime();
                document.save().await();
                nanos.add(System.nanoTime() - start);
            }
        }
        List<byte[]> saved = Payloads.of(copy, size).unpackAll();
        for (int layer = 0; layer < layers.size(); layer++) {
            if (!Arrays.equals(saved.get(layer), layer == 0 ? expected.array() : layers.get(layer))) {
                throw new BenchmarkException("The saved layer " + layer + " has other tiles than it should.");
            }
        }
        later.addAll(nanos.subList(1, SAVES));
        return nanos.get(0);
    }

    private static long deflate(List<byte[]> layers) {
        byte[] room = new byte[layers.get(0).length];
        long start = System.nanoTime();
        for (byte[] layer : layers) {
            Deflater deflater = new Deflater(BASELINE_LEVEL);
            deflater.setInput(layer);
            deflater.finish();
            deflater.deflate(room);
            if (!deflater.finished()) {
                throw new BenchmarkException("The baseline did not deflate a whole layer.");
            }
            deflater.end();
        }
        return System.nanoTime() - start;
    }

    /** The first save against the baseline, the later saves, and how much the file grew. */
    record Outcome(Race first, Timings later, double percentLarger) implements Serializable {}
}
