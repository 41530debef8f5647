package org.tilewright.benchmarks.processes;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** {@code tilewright render} of world 512 at full size, against tmxrasterizer. */
public final class RenderTarget implements Target {
    private static final int SIZE = 512;
    private static final double TIMES_FASTER = 4;
    private static final double MOST_LARGER = 1.25;

    /** Of 255, for a channel. The two round differently where they blend. */
    private static final int TOLERANCE = 2;

    @Override
    public int number() {
        return 15;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws Exception {
        try (Scratch scratch = Scratch.create()) {
            Program ours = new Program(scratch.tilewright("render", worlds.get(SIZE), "ours.png"));
            Program theirs = new Program(scratch.program("tmxrasterizer", worlds.get(SIZE), "theirs.png"));
            ours.nanos();
            Race race = Race.inTurns(0, 3, ours, theirs);
            if (!ChildJvm.run(new SamePicture(
                    scratch.file("ours.png").toString(),
                    scratch.file("theirs.png").toString()))) {
                throw new BenchmarkException("We and tmxrasterizer drew different pictures.");
            }
            return List.of(
                    race.medians("render of world " + SIZE + ", against tmxrasterizer", TIMES_FASTER),
                    new Growth("Its peak memory", ours.peakMegabytes(), theirs.peakMegabytes(), "MB", 1),
                    new Growth(
                            "Its PNG",
                            Files.size(scratch.file("ours.png")) / 1e6,
                            Files.size(scratch.file("theirs.png")) / 1e6,
                            "MB",
                            MOST_LARGER));
        }
    }

    private record SamePicture(String one, String other) implements Measurement<Boolean> {
        @Override
        public Boolean take() throws IOException {
            BufferedImage ours = ImageIO.read(new File(one));
            BufferedImage theirs = ImageIO.read(new File(other));
            int width = theirs.getWidth();
            return ours.getWidth() == width
                    && ours.getHeight() == theirs.getHeight()
                    && IntStream.range(0, ours.getHeight()).parallel().allMatch(y -> {
                        int[] a = ours.getRaster().getPixels(0, y, width, 1, (int[]) null);
                        int[] b = theirs.getRaster().getPixels(0, y, width, 1, (int[]) null);
                        return a.length == b.length
                                && IntStream.range(0, a.length).allMatch(i -> Math.abs(a[i] - b[i]) <= TOLERANCE);
                    });
        }
    }
}
