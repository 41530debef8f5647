package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses a fresh clone, and then the packages that the clone releases, as someone new to the project would. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@Timeout(600)
class ReleaseTest {
    @TempDir
    static Path shared;

    private static Path clone;

    @TempDir
    Path folder;

    /** The origin is a new repository of the working tree, so that what is not yet committed is tested too. */
    @BeforeAll
    static void cloneTheProject() throws Exception {
        Path origin = Files.createDirectory(shared.resolve("origin.git"));
        String tree = "--work-tree=" + System.getProperty("project.root");
        run(origin, "git", "init", "--bare");
        run(origin, "git", "--git-dir=" + origin, tree, "add", "--all");
        run(
                origin,
                "git",
                "--git-dir=" + origin,
                tree,
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.org",
                "commit",
                "--no-gpg-sign",
                "--no-verify",
                "--message=All");
        clone = shared.resolve("clone");
        run(shared, "git", "clone", origin.toUri().toString(), clone.toString());
    }

    @Test
    void theCloneRendersAndOpensAMap() throws Exception {
        assertRenders(clone.resolve("tilewright"));
        try (Desktop desktop = new Desktop(folder)) {
            assertOpens(desktop, clone.resolve("tilewright"));
        }
    }

    /** JUnit runs a nested class last, so the test above finds the clone unbuilt. */
    @Nested
    class Released {
        private static Path dist;
        private static String name;

        @BeforeAll
        @Timeout(600)
        static void release() throws Exception {
            run(shared, clone.resolve("releng/release").toString());
            dist = clone.resolve("releng/dist");
            name = output(Launcher.of(clone.resolve("tilewright"), shared, "--version"))
                    .strip()
                    .replace(' ', '-');
        }

        @Test
        void everyFileHasItsChecksumAndGitIgnoresThem() throws Exception {
            assertEquals(
                    Stream.of(
                                    "libraries.zip",
                                    "linux-aarch64.tar.gz",
                                    "linux-x86_64.tar.gz",
                                    "macos-aarch64.tar.gz",
                                    "macos-x86_64.tar.gz",
                                    "update-site.zip",
                                    "windows-x86_64.zip")
                            .map(ending -> name + "-" + ending + ": OK")
                            .toList(),
                    run(dist, "sha256sum", "--check", "SHA256SUMS")
                            .lines()
                            .sorted()
                            .toList());
            assertEquals("", run(clone, "git", "status", "--porcelain"));
        }

        @Test
        void theLinuxPackageRunsFromAReadOnlyFolderWithSpaces() throws Exception {
            Path product = unpack("linux-x86_64.tar.gz");
            Path link = Files.createSymbolicLink(folder.resolve("link"), product.resolve("tilewright"));
            run(product, "chmod", "-R", "a-w", ".");
            // Root may write all the same, so the test also looks for changes.
            String before = run(product, "find", ".", "-printf", "%p %T@\\n");

            assertRenders(link);
            try (Desktop desktop = new Desktop(folder)) {
                assertOpens(desktop, link);
                desktop.xdotool("key alt+h key a");
                desktop.awaitTitle("About Tilewright");
            }

            assertEquals(before, run(product, "find", ".", "-printf", "%p %T@\\n"));
        }

        @Test
        void theDesktopEntryNamesTheScriptAndTheIcon() throws Exception {
            Path product = unpack("linux-x86_64.tar.gz");

            run(
                    folder,
                    "env",
                    "XDG_DATA_HOME=" + folder,
                    product.resolve("add-to-menu").toString());

            List<String> entry = Files.readAllLines(folder.resolve("applications/tilewright.desktop"));
            assertTrue(entry.contains("Exec=\"" + product + "/tilewright\" %F"), entry::toString);
            assertTrue(entry.contains("Icon=" + product + "/tilewright.png"), entry::toString);
        }

        @ParameterizedTest
        @CsvSource({
            "linux-x86_64.tar.gz, ., gtk.linux.x86_64, tilewright tilewright.png tilewright.desktop",
            "linux-aarch64.tar.gz, ., gtk.linux.aarch64, tilewright tilewright.png tilewright.desktop",
            "windows-x86_64.zip, ., win32.win32.x86_64, tilewright.cmd tilewright.ico",
            "macos-x86_64.tar.gz, Tilewright.app/Contents/Eclipse, cocoa.macosx.x86_64, tilewright ../Info.plist ../MacOS/tilewright ../Resources/tilewright.icns",
            "macos-aarch64.tar.gz, Tilewright.app/Contents/Eclipse, cocoa.macosx.aarch64, tilewright ../Info.plist ../MacOS/tilewright ../Resources/tilewright.icns"
        })
        void eachPackageHasItsOwnNativesItsFilesAndANoticeForEveryLibrary(
                String ending, String inside, String platform, String files) throws Exception {
            Path top = unpack(ending);
            Path product = top.resolve(inside);
            List<String> bundles = run(product, "ls", "plugins").lines().toList();
            List<String> noticed = Pattern.compile("plugins/(\\S+)\\*")
                    .matcher(Files.readString(top.resolve("THIRD-PARTY-NOTICES.txt")))
                    .results()
                    .map(match -> match.group(1))
                    .toList();
            String lwjgl = platform.substring(platform.indexOf('.'));

            for (String file : (files + " examples/island/island.tmx").split(" ")) {
                assertTrue(Files.isRegularFile(product.resolve(file)), file);
            }
            for (String fragment : List.of(
                    "org.eclipse.swt." + platform, "org.lwjgl.lwjgl" + lwjgl, "org.lwjgl.lwjgl-opengl" + lwjgl)) {
                assertTrue(bundles.stream().anyMatch(bundle -> bundle.startsWith(fragment + "_")), fragment);
            }
            assertEquals(
                    List.of(),
                    bundles.stream()
                            .filter(bundle -> !bundle.startsWith("org.tilewright."))
                            .filter(bundle -> noticed.stream().noneMatch(bundle::startsWith))
                            .toList(),
                    "Libraries that releng/package/THIRD-PARTY-NOTICES.txt lacks");
        }

        private Path unpack(String ending) throws Exception {
            Path target = Files.createDirectory(folder.resolve("my programs"));
            String archive = dist.resolve(name + "-" + ending).toString();
            run(
                    target,
                    ending.endsWith(".zip")
                            ? Path.of(System.getProperty("java.home"), "bin/jar")
                                    .toString()
                            : "tar",
                    "-xf",
                    archive);
            return target.resolve(name);
        }
    }

    private void assertRenders(Path script) throws Exception {
        Fixture.write(folder.resolve("map.tmx"));
        output(Launcher.of(script, folder, "render", "map.tmx", "map.png"));
        assertEquals(
                0xFF00_0000 | Fixture.BLUE,
                ImageIO.read(folder.resolve("map.png").toFile()).getRGB(40, 24));
    }

    private void assertOpens(Desktop desktop, Path script) throws Exception {
        desktop.start(Launcher.of(script, folder, "map.tmx"), folder.resolve("editor.log"));
        desktop.awaitTitle("map.tmx - Tilewright");
        Await.until("the map's ground", () -> desktop.screen().boxOf(Fixture.GREEN, 0, Integer.MAX_VALUE).height > 300);
        assertFalse(Files.exists(Launcher.home(folder).resolve("workspace/.metadata/.log")));
    }

    private static String run(Path directory, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        // In a git hook, these would point git at the project's own repository.
        builder.environment().keySet().removeIf(variable -> variable.startsWith("GIT_"));
        return output(builder);
    }

    /** All that the program prints. It must succeed. */
    private static String output(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = program.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), () -> program.command() + "\n" + printed);
        return printed;
    }
}
