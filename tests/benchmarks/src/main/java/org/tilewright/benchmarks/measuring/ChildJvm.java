package org.tilewright.benchmarks.measuring;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Takes a measurement in a fresh JVM, so that it inherits no garbage, compiled code or OpenGL state from another. */
public final class ChildJvm {
    /** The same for both sides and on every machine, because the limit decides the size of references. */
    private static final String MAX_HEAP = "-Xmx3g";
    /** By default a full collection may leave up to 5% of dead objects in place, which would count as live heap. */
    private static final String EXACT_COLLECTIONS = "-XX:MarkSweepDeadRatio=0";

    private ChildJvm() {}

    public static <R extends Serializable> R run(Measurement<R> measurement) throws IOException, InterruptedException {
        return run(measurement, Map.of());
    }

    /** With another limit, such as "-Xmx2g". */
    public static <R extends Serializable> R runWithin(String maxHeap, Measurement<R> measurement)
            throws IOException, InterruptedException {
        return run(measurement, Map.of(), maxHeap);
    }

    /** With some variables of the environment replaced. */
    public static <R extends Serializable> R run(Measurement<R> measurement, Map<String, String> environment)
            throws IOException, InterruptedException {
        return run(measurement, environment, MAX_HEAP);
    }

    @SuppressWarnings("unchecked") // The child writes what the measurement returned.
    private static <R extends Serializable> R run(
            Measurement<R> measurement, Map<String, String> environment, String maxHeap)
            throws IOException, InterruptedException {
        Path exchange = Files.createTempFile("tilewright-", ".measurement");
        try {
            write(measurement, exchange);
            ProcessBuilder child = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    maxHeap,
                    EXACT_COLLECTIONS,
                    "--enable-native-access=ALL-UNNAMED",
                    "-classpath",
                    System.getProperty("java.class.path"),
                    ChildJvm.class.getName(),
                    exchange.toString());
            child.environment().putAll(environment);
            int status = child.inheritIO().start().waitFor();
            if (status != 0) {
                throw new BenchmarkException(
                        measurement.getClass().getSimpleName() + " failed with status " + status + ".");
            }
            return (R) read(exchange);
        } finally {
            Files.delete(exchange);
        }
    }

    /** Replaces the measurement in the given file with its result. */
    public static void main(String[] arguments) throws Exception {
        Path exchange = Path.of(arguments[0]);
        write(((Measurement<?>) read(exchange)).take(), exchange);
    }

    private static void write(Serializable value, Path file) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return in.readObject();
        } catch (ClassNotFoundException rebuiltMeanwhile) {
            throw new IOException(rebuiltMeanwhile);
        }
    }
}
