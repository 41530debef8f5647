package org.tilewright.benchmarks.measuring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What Linux says of a running process. */
public final class ProcessStatus {
    private ProcessStatus() {}

    /** A number of /proc/PID/status, such as VmRSS in KiB. 0 once the process has ended. */
    public static long of(Process process, String key) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith(key + ":"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
