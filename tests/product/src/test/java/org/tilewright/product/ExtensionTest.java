package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.product.Desktop.CANVAS_END;

import java.awt.Rectangle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds the example extension, with the manual's tool, against the libraries alone, drops it in, uses each contribution, and takes it out. */
@EnabledOnOs(OS.LINUX)
@Timeout(400)
class ExtensionTest {
    private static final Path ROOT = Path.of(System.getProperty("project.root"));
    private static final int SUN = 0xFFD23F;
    private static final int SCATTER_ICON = 0x4C9A52;
    private static final String TEXT_MAP = "textmap 1 tiles.tsx\n1111\n12.1\n";

    @TempDir
    static Path unpacked;

    @TempDir
    Path folder;

    @BeforeAll
    static void buildTheExample() throws Exception {
        run(new ProcessBuilder(ROOT.resolve("releng/build").toString()));
        run(new ProcessBuilder(ROOT.resolve("releng/libraries").toString(), unpacked.toString()));
        String manual = Files.readString(ROOT.resolve("docs/extending.md"));
        Files.writeString(
                unpacked.resolve("extension/src/main/java/org/tilewright/examples/extension/RowBrush.java"),
                manual.split("```(java)?")[1]);
        run(new ProcessBuilder(
                "rm",
                "-rf",
                ROOT.resolve(".build/example-repository/org/tilewright").toString()));
        build("extension");
    }

    /** What it downloads goes to a repository of its own, so that no other build ever finds these libraries. */
    private static void build(String example) throws Exception {
        run(new ProcessBuilder(
                ROOT.resolve("releng/maven").toString(),
                "--file",
                unpacked.resolve(example).toString(),
                "package",
                "-DskipTests",
                "-Dmaven.repo.local=" + ROOT.resolve(".build/example-repository"),
                "-Dmaven.repo.local.tail=" + System.getProperty("localRepository")));
    }

    @BeforeEach
    void writeMaps() throws IOException {
        Fixture.write(folder.resolve("map.tmx"));
        Files.writeString(
                folder.resolve("tiles.tsx"),
                "<tileset name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        Files.writeString(folder.resolve("room.textmap"), TEXT_MAP);
    }

    @Test
    void everyLibraryButTheRegistryBringsTheModel() throws IOException {
        try (Stream<Path> files = Files.walk(unpacked.resolve("libraries"))) {
            List<Path> poms = files.filter(file ->
                            file.toString().endsWith(".pom") && !file.toString().contains("org.tilewright.registry"))
                    .toList();
            assertFalse(poms.isEmpty());
            for (Path pom : poms) {
                assertTrue(Files.readString(pom).contains("<artifactId>org.tilewright.model<"), pom.toString());
            }
        }
    }

    @Test
    void theCommandLineGainsACommandACheckAndAFormatAndNamesAJarThatDoesNotResolve() throws Exception {
        dropIn();
        assertEquals("6 of tiles #1\n1 of tiles #2\n", run(Launcher.in(folder, "census", "room.textmap")));
        run(Launcher.in(folder, "convert", "room.textmap", "room.tmx"));
        Files.writeString(folder.resolve("new.tmx"), Fixture.text().replace("Top", "Tile Layer 2"));
        Process check = Launcher.in(folder, "check", "new.tmx").start();
        assertEquals(
                List.of(
                        "new.tmx: Layer \"Tile Layer 2\": Give the layer a name that says what it holds [unnamed-layer]"),
                check.inputReader(StandardCharsets.UTF_8).lines().toList());
        dropInUnresolvable();
        String output = run(Launcher.in(folder, "convert", "room.tmx", "back.textmap"));
        assertEquals(TEXT_MAP, Files.readString(folder.resolve("back.textmap")));
        assertTrue(
                output.contains("needy.jar: The extension Needy cannot start") && output.contains("no.such.thing"),
                output);
    }

    @Test
    void theOtherExampleRunsOnThePlainJars() throws Exception {
        build("terrain");
        run(new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        "target/terrain.jar",
                        "blank.tmx",
                        "islands.tmx")
                .directory(unpacked.resolve("terrain").toFile()));
        assertEquals(
                2048,
                ImageIO.read(unpacked.resolve("terrain/islands.tmx.png").toFile())
                        .getWidth());
    }

    @Test
    void aCommandThatLacksAClassIsNamed() throws Exception {
        dropInWithout("Census.class");
        Process census = Launcher.in(folder, "census", "map.tmx")
                .redirectErrorStream(true)
                .start();
        String output = new String(census.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(2, census.waitFor(), output);
        assertTrue(output.contains("example.jar: The extension Example Extension failed"), output);
    }

    @Test
    void itComesAndGoesWhileAMapIsOpen() throws Exception {
        try (Desktop desktop = new Desktop(folder)) {
            desktop.xdotool("mousemove 1300 880");
            desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
            desktop.awaitTitle("map.tmx - Tilewright");
            Await.until("the map", () -> boxOf(desktop, Fixture.GREEN).width > CANVAS_END / 2);

            dropIn();
            Await.until(
                    "the clock and the tool",
                    () -> !boxOf(desktop, SUN).isEmpty()
                            && !boxOf(desktop, SCATTER_ICON).isEmpty());
            desktop.xdotool("key alt+v sleep 1 key p sleep 1 key End Return");
            Rectangle tab = desktop.awaitBox("the view's icon", SCATTER_ICON, CANVAS_END, Integer.MAX_VALUE);
            Await.equal("the census", "200 of tiles #1\n1 of tiles #2", () -> censusText(desktop, tab));

            Rectangle icons = desktop.awaitBox("the tool's icon", SCATTER_ICON, 0, CANVAS_END);
            click(desktop, icons, 6 - icons.width / 2);
            desktop.xdotool("mousemove 500 450 click 1 mousemove 900 120");
            desktop.awaitTitle("*map.tmx - Tilewright");
            Await.until(
                    "the scattered tiles in the census",
                    () -> censusText(desktop, tab).contains(" of tiles #0"));
            click(desktop, icons, icons.width / 2 - 6);
            desktop.xdotool("mousemove 500 610 click 1 mousemove 900 120");
            Await.until(
                    "the manual's row of nine",
                    () -> boxOf(desktop, Fixture.RED).width
                            > 8 * boxOf(desktop, Fixture.GREEN).width / Fixture.COLUMNS);
            desktop.xdotool("mousemove 900 120 click 2 key ctrl+s");
            desktop.awaitTitle("map.tmx - Tilewright");

            click(desktop, desktop.awaitBox("the clock", SUN, 0, CANVAS_END), 65);
            Await.until("the night", () -> boxOf(desktop, Fixture.GREEN).width < CANVAS_END / 2);

            desktop.xdotool("key alt+x sleep 1 key Return");
            Await.until(
                    "all of it to go",
                    () -> boxOf(desktop, SUN).isEmpty()
                            && boxOf(desktop, Fixture.GREEN).width > CANVAS_END / 2
                            && desktop.screen()
                                    .boxOf(SCATTER_ICON, 0, Integer.MAX_VALUE)
                                    .isEmpty());
            desktop.xdotool("mousemove 700 550 click 1");
            desktop.awaitTitle("*map.tmx - Tilewright");
            assertFalse(Files.exists(Launcher.home(folder).resolve("workspace/.metadata/.log")));

            desktop.xdotool("key alt+x sleep 1 key Return");
            desktop.awaitBox("the clock again", SUN, 0, CANVAS_END);
            Files.move(extensions().resolve("example.jar"), extensions().resolve("renamed.jar"));
            desktop.xdotool("sleep 2");
            desktop.awaitBox("the clock of the renamed jar", SUN, 0, CANVAS_END);
            Files.delete(extensions().resolve("renamed.jar"));
            Await.until(
                    "the clock to go with its jar", () -> boxOf(desktop, SUN).isEmpty());

            dropInUnresolvable();
            desktop.awaitTitle("Extension Failed");
            desktop.xdotool("key Return");
            desktop.awaitTitle("*map.tmx - Tilewright");
        }
    }

    /** Without the one a tool throws as it arrives, and without the other the render pass does in a frame. */
    @ParameterizedTest
    @ValueSource(strings = {"scatter.svg", "NightPass$1.class"})
    void oneThatThrowsIsNamedAndTheEditorGoesOn(String missing) throws Exception {
        dropInWithout(missing);
        try (Desktop desktop = new Desktop(folder)) {
            desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
            desktop.awaitTitle("Extension Failed");
            desktop.xdotool("sleep 1 key Return");
            desktop.awaitTitle("map.tmx - Tilewright");
            Await.until(
                    "the map and the clock",
                    () -> boxOf(desktop, Fixture.GREEN).width > CANVAS_END / 2
                            && !boxOf(desktop, SUN).isEmpty());
            desktop.xdotool("mousemove 500 450 click 1");
            desktop.awaitTitle("*map.tmx - Tilewright");
        }
    }

    /** By way of the selection. */
    private static String censusText(Desktop desktop, Rectangle tab) throws Exception {
        desktop.xdotool("mousemove " + tab.x + " " + (tab.y + 150) + " sleep 1 click 1 key ctrl+a sleep 1");
        return desktop.selection();
    }

    private static Rectangle boxOf(Desktop desktop, int rgb) throws IOException {
        return desktop.screen().boxOf(rgb, 0, CANVAS_END);
    }

    private static void click(Desktop desktop, Rectangle box, int right) throws Exception {
        desktop.xdotool("mousemove " + ((int) box.getCenterX() + right) + " " + (int) box.getCenterY() + " click 1");
    }

    private Path extensions() throws IOException {
        return Files.createDirectories(Launcher.home(folder).resolve("extensions"));
    }

    private void dropIn() throws IOException {
        Files.copy(
                unpacked.resolve("extension/target/example-extension.jar"),
                extensions().resolve("example.jar"));
    }

    private void dropInWithout(String entry) throws IOException {
        dropIn();
        try (FileSystem jar = FileSystems.newFileSystem(extensions().resolve("example.jar"))) {
            Files.delete(jar.getPath("org/tilewright/examples/extension", entry));
        }
    }

    private void dropInUnresolvable() throws IOException {
        String manifest =
                "Manifest-Version: 1.0\nBundle-ManifestVersion: 2\nBundle-SymbolicName: needy\nBundle-Name: Needy\nImport-Package: no.such.thing\n";
        new JarOutputStream(
                        Files.newOutputStream(extensions().resolve("needy.jar")),
                        new Manifest(new ByteArrayInputStream(manifest.getBytes(StandardCharsets.UTF_8))))
                .close();
    }

    private static String run(ProcessBuilder program) throws Exception {
        Process process = program.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
