package org.tilewright.benchmarks.measuring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;
import org.tilewright.benchmarks.worlds.Worlds;

/** A folder that is removed with all in it. */
public record Scratch(Path folder) implements AutoCloseable {
    public static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("tilewright-"));
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** With its tileset's image. */
    public Path copyOf(Path world, String name) throws IOException {
        Files.copy(world.resolveSibling(Worlds.IMAGE), file(Worlds.IMAGE), StandardCopyOption.REPLACE_EXISTING);
        return Files.copy(world, file(name));
    }

    /** A program whose home this is. */
    public ProcessBuilder program(Object... words) {
        ProcessBuilder program =
                new ProcessBuilder(Stream.of(words).map(String::valueOf).toList()).directory(folder.toFile());
        Stream.of("TILEWRIGHT_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
                .forEach(name -> program.environment().put(name, folder.toString()));
        program.environment().put("QT_QPA_PLATFORM", "offscreen");
        return program.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(file("output").toFile()));
    }

    /** The start script of the checkout that the benchmark runs in. */
    public ProcessBuilder tilewright(Object... arguments) {
        return program(Stream.concat(Stream.of(Path.of("tilewright").toAbsolutePath()), Stream.of(arguments))
                .toArray());
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
