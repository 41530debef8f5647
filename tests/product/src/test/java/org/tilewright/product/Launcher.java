package org.tilewright.product;

import java.nio.file.Path;
import java.util.List;

/** Starts the product as a user does, in a folder of the test's, and with no trace of the user's own state. */
final class Launcher {
    private Launcher() {}

    /** With the start script of this checkout. */
    static ProcessBuilder in(Path folder, String... arguments) {
        return of(Path.of(System.getProperty("project.root"), "tilewright"), folder, arguments);
    }

    static ProcessBuilder of(Path script, Path folder, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(script.toString());
        builder.command().addAll(List.of(arguments));
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "GDK_SCALE", "JAVA_TOOL_OPTIONS"));
        builder.environment().put("TILEWRIGHT_HOME", home(folder).toString());
        return builder.directory(folder.toFile());
    }

    static Path home(Path folder) {
        return folder.resolve("home folder");
    }
}
