package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.projects.CommandApproval;
import org.tilewright.documents.internal.projects.CommandConsole;
import org.tilewright.documents.internal.projects.CommandLine;
import org.tilewright.documents.internal.projects.CommandVariables;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.ProjectCommand;

@EnabledOnOs({OS.LINUX, OS.MAC})
class ProjectCommandsTest {
    private static final String AWKWARD = "a b; touch gotcha $(touch gotcha) \"c\" %layername.tmx";

    private final CommandConsole console = new CommandConsole();

    @TempDir
    Path folder;

    @Test
    void aFileNameIsOneArgumentWhateverItHolds() throws Exception {
        assertTrue(console.run(
                "Show", line("printf", "[%s] %mapfile \"two words\" --layer=%layername %tileid", AWKWARD), true));

        assertEquals(
                "[" + folder.resolve(AWKWARD) + "][two words][--layer=Ground][%tileid]\nShow has finished.\n",
                console.tail().text().split("\n", 2)[1]);
        assertFalse(Files.exists(folder.resolve("gotcha")));
    }

    @Test
    void itIsNeverPutIntoAShellsText() throws Exception {
        assertTrue(assertThrows(IllegalArgumentException.class, () -> line("sh", "-c \"echo %mapfile\"", AWKWARD))
                .getMessage()
                .contains("the shell would read it as code"));

        for (String start : List.of("bash -c -o pipefail", "bash -co pipefail", "rbash -c", "python3 -c", "perl -e")) {
            assertThrows(IllegalArgumentException.class, () -> line("env", start + " \"f %mapfile\"", AWKWARD));
        }

        assertTrue(console.run("Show", line("sh", "-c \"basename \"\"\"$1\"\"\"\" sh %mapfile", AWKWARD), true));
        assertEquals(AWKWARD, console.tail().text().lines().toList().get(1));
    }

    @Test
    void aFailureGivesItsExitCodeAndAMissingProgramItsName() throws Exception {
        assertFalse(console.run("Build", line("sh", "-c \"echo oops >&2; exit 3\"", "map.tmx"), true));
        assertTrue(console.tail().text().endsWith("\noops\nBuild failed with exit code 3.\n"));

        Files.writeString(folder.resolve("game"), "");
        assertEquals(
                "There is no program game on the PATH. For one in the project's folder, write ./game",
                assertThrows(IllegalArgumentException.class, () -> line("game", "", "map.tmx"))
                        .getMessage());
    }

    @Test
    @Timeout(60)
    void aProgramThatNeverEndsIsStoppedAndOnlyTheEndOfItsOutputKept() throws Exception {
        console.onChange(changed -> {
            if (changed.tail().start() > 0) {
                changed.stop();
            }
        });

        assertTrue(console.run("Flood", line("yes", "", "map.tmx"), true));
        assertEquals(CommandConsole.MOST_CHARACTERS, console.tail().text().length());
        assertTrue(console.tail().text().endsWith("Flood was stopped.\n"));
    }

    @Test
    void anApprovalIsForJustTheseCommandsAndShowsWhatTheyHide() {
        CommandApproval approval = new CommandApproval(folder, List.of(command("ls", "-l\u202E")));

        assertEquals("Run\n    ls -l<U+202E>", approval.text());
        assertEquals(approval.value(), new CommandApproval(folder, List.of(command("ls", "-l\u202E"))).value());
        assertNotEquals(approval.value(), new CommandApproval(folder, List.of(command("ls", "-l"))).value());
        assertNotEquals(approval.key(), new CommandApproval(folder.resolve("other"), approval.commands()).key());
    }

    private CommandLine line(String program, String arguments, String map) {
        CommandVariables variables = new CommandVariables(folder);
        variables.setFile(folder.resolve(map));
        variables.setLayer(new ObjectLayer(LayerInfo.named(1, "Ground"), List.of()));
        return CommandLine.of(command(program, arguments), variables.byName(), folder, false);
    }

    private static ProjectCommand command(String program, String arguments) {
        return new ProjectCommand("Run", program, arguments, "", "", false, true, true);
    }
}
