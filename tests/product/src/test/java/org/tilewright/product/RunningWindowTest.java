package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts the editor more than once with the same folder of the user's. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class RunningWindowTest {
    @TempDir
    Path folder;

    private Desktop desktop;

    @BeforeEach
    void startDesktop() throws Exception {
        desktop = new Desktop(folder);
        Fixture.write(folder.resolve("first.tmx"));
        Fixture.write(Files.createDirectory(folder.resolve("other folder")).resolve("été 100%.tmx"));
    }

    @AfterEach
    void nothingWasLogged() throws IOException {
        desktop.close();
        Workspace.in(folder).assertNothingLogged();
    }

    @Test
    void aLaterStartOpensItsFileInTheFirstWindowAndRaisesIt() throws Exception {
        start(folder, "first.tmx");
        desktop.awaitTitle("first.tmx - Tilewright");
        String window = desktop.xdotool("getactivewindow");

        assertEquals(0, start(folder.resolve("other folder"), "été 100%.tmx").waitFor());
        desktop.awaitTitle("été 100%.tmx - Tilewright");
        assertEquals(window, desktop.xdotool("getactivewindow"));

        desktop.xdotool("windowminimize --sync " + window);
        assertEquals(0, start(folder).waitFor());
        desktop.awaitTitle("été 100%.tmx - Tilewright");
    }

    @Test
    void twoStartsAtOnceShareAWindowAndOneThatIsKilledHoldsUpNoOther() throws Exception {
        Process one = start(folder, "first.tmx");
        Process two = start(folder, "other folder/été 100%.tmx");
        Await.until("one to hand over", () -> !one.isAlive() || !two.isAlive());
        Process owner = one.isAlive() ? one : two;
        assertEquals(0, (owner == one ? two : one).exitValue());
        desktop.awaitTitle((owner == one ? "été 100%.tmx" : "first.tmx") + " - Tilewright");

        owner.destroyForcibly().waitFor();
        Fixture.write(folder.resolve("next.tmx"));
        Process next = start(folder, "next.tmx");

        desktop.awaitTitle("next.tmx - Tilewright");
        assertTrue(next.isAlive());
    }

    private Process start(Path from, String... files) throws Exception {
        return desktop.start(
                Launcher.in(folder, files).directory(from.toFile()), Files.createTempFile(folder, "editor", ".log"));
    }
}
