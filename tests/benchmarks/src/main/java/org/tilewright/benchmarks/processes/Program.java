package org.tilewright.benchmarks.processes;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ProcessStatus;
import org.tilewright.benchmarks.measuring.Trial;

/** Runs a program again and again, and notes the most memory that it has held. */
final class Program implements Trial {
    private static final int POLL_MILLIS = 10;

    private final ProcessBuilder command;
    private long peakKibibytes;

    Program(ProcessBuilder command) {
        this.command = command;
    }

    @Override
    public long nanos() throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.start();
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            peakKibibytes = Math.max(peakKibibytes, ProcessStatus.of(process, "VmHWM"));
        }
        if (process.exitValue() != 0) {
            throw new BenchmarkException(String.join(" ", command.command()) + " failed: "
                    + Files.readString(command.redirectOutput().file().toPath()));
        }
        return System.nanoTime() - start;
    }

    double peakMegabytes() {
        return peakKibibytes * 1024 / 1e6;
    }
}
