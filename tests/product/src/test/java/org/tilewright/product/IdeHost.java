package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A private copy of the small Eclipse IDE that the build makes. */
final class IdeHost {
    private static final String FEATURE = "org.tilewright.ide.feature.feature.group";
    private static final Path RELENG = Path.of(System.getProperty("project.root"), "releng");

    private final Path folder;
    private final Path ide;

    IdeHost(Path folder) throws IOException {
        this.folder = folder;
        ide = folder.resolve("eclipse");
        Path built = RELENG.resolve("org.tilewright.idehost/target/products/idehost/linux/gtk/x86_64");
        try (Stream<Path> files = Files.walk(built)) {
            for (Path file : files.toList()) {
                Files.copy(file, ide.resolve(built.relativize(file)));
            }
        }
    }

    void installFeature() throws Exception {
        Path site = find(RELENG.resolve("org.tilewright.site/target"), "org.tilewright.site-*.zip");
        direct("-repository", "jar:" + site.toUri() + "!/", "-installIU", FEATURE);
    }

    void uninstallFeature() throws Exception {
        direct("-uninstallIU", FEATURE);
    }

    /** The bundles that the IDE starts with, each with its version, place and start level. */
    List<String> bundles() throws IOException {
        return Files.readAllLines(ide.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"));
    }

    ProcessBuilder launcher(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + folder,
                "-jar",
                find(ide.resolve("plugins"), "org.eclipse.equinox.launcher_*.jar")
                        .toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "GDK_SCALE"));
        builder.environment().put("GDK_BACKEND", "x11");
        return builder.directory(folder.toFile());
    }

    private void direct(String... arguments) throws Exception {
        Path log = folder.resolve("director.log");
        ProcessBuilder director = launcher("-application", "org.eclipse.equinox.p2.director", "-data", "@none");
        director.command().addAll(List.of(arguments));
        int exit = director.redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertEquals(0, exit, Files.readString(log));
    }

    private static Path find(Path folder, String glob) throws IOException {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            return found.iterator().next();
        }
    }
}
