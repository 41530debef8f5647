package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the editor keeps for a user. */
record Workspace(Path folder) {
    /** Of an editor that {@link Launcher} starts in this folder. */
    static Workspace in(Path folder) {
        return new Workspace(Launcher.home(folder).resolve("workspace"));
    }

    Path log() {
        return folder.resolve(".metadata/.log");
    }

    void assertNothingLogged() throws IOException {
        if (Files.exists(log())) {
            fail("The editor has logged:\n" + Files.readString(log()));
        }
    }

    Path preferences() {
        return folder.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings/org.tilewright.editor.prefs");
    }

    /** Each setting is a key=value. Call it before the editor starts. */
    void prefer(String... settings) throws IOException {
        Files.createDirectories(preferences().getParent());
        Files.writeString(preferences(), "eclipse.preferences.version=1\n" + String.join("\n", settings) + "\n");
    }
}
