package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands as a shell runs them: through the start script, with no display. */
@Timeout(300)
class StartScriptTest {
    @TempDir
    Path folder;

    @Test
    void commandsRunSideBySideOnRelativePathsInAnAsciiLocale() throws Exception {
        Fixture.write(folder.resolve("carte d'été.tmx"));
        List<Process> running = List.of(
                start("paint", "carte d'été.tmx", "--layer=Top", "--rect=0,0,1,1", "--tile=4", "-o", "peinte é.tmx"),
                start("convert", "carte d'été.tmx", "copy.tmx"),
                start("render", "carte d'été.tmx", "map.png"));

        for (Process process : running) {
            assertEquals(new Result(0, "", ""), resultOf(process));
        }

        assertEquals(Fixture.text(0, 0, 4), Files.readString(folder.resolve("peinte é.tmx")));
        assertEquals(Fixture.text(), Files.readString(folder.resolve("copy.tmx")));
        assertEquals(
                0xFF00_0000 | Fixture.BLUE,
                ImageIO.read(folder.resolve("map.png").toFile()).getRGB(40, 24));
        assertTrue(resultOf(start("info", "carte d'été.tmx", "--json")).out().contains("carte d'été.tmx"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void zstdLoadsWithAndWithoutOsgi(boolean osgi) throws Exception {
        if (osgi) {
            addEmptyExtension();
        }
        String blank =
                Fixture.text().replaceAll("(?s)<data.*?</data>", "<data encoding=\"base64\" compression=\"zstd\"/>");
        Files.writeString(Fixture.write(folder.resolve("map.tmx")), blank);

        assertEquals(
                new Result(0, "", ""),
                resultOf(start("paint", "map.tmx", "--layer=Top", "--rect=0,0,7,1", "--tile=4")));

        assertTrue(resultOf(start("info", "map.tmx")).out().contains("Top: tile layer, 7 cells filled"));
    }

    @Test
    void osgiJoinsTheSameServicesAsThePlainStart() throws Exception {
        Fixture.write(folder.resolve("map.tmx"));
        Files.writeString(folder.resolve("map.unknown"), "");
        List<String> lines = List.of(
                "--help",
                "--version",
                "check --skip=unknown map.tmx",
                "convert map.tmx out.unknown",
                "convert map.unknown out.tmx",
                "info map.tmx");
        List<Result> plain = resultsOf(lines);
        assertFalse(hasRunOsgi());

        addEmptyExtension();

        assertEquals(plain, resultsOf(lines));
        assertTrue(hasRunOsgi());
        assertTrue(plain.get(2).err().contains("terrain-seam"), "It lists the checks");
        assertTrue(plain.get(3).err().contains("lua"), "It lists the formats");
    }

    @Test
    void badInputIsOneLineAndExitTwo() throws Exception {
        Path file = Files.writeString(
                Fixture.write(folder.resolve("map.tmx")), Fixture.text().replace("0,0,3", "0,0,?"));

        assertEquals(
                new Result(
                        2,
                        "",
                        "tilewright: " + file.toRealPath()
                                + ":24: Expected a tile number in the CSV data, but found \"?\"\n"),
                resultOf(start("info", "map.tmx")));
    }

    @Test
    void helpListsEveryCommandAndVersionIsANumber() throws Exception {
        String help = resultOf(start("--help")).out();

        Stream.of("convert", "info", "paint", "render")
                .forEach(name -> assertTrue(help.contains("\n  " + name + " "), help));
        assertTrue(resultOf(start("--version")).out().matches("tilewright \\d+\\.\\d+\\.\\d+\n"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theEditorSaysSoIfThereIsNoDisplay() throws Exception {
        Result result = resultOf(start());

        assertEquals(2, result.exit());
        assertTrue(result.err().contains("The editor needs a display"), result.err());
        assertFalse(result.err().contains("\tat "), result.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402-b06", "11.0.22+7", "16-ea+3"})
    void anOldJavaIsNamed(String version) throws Exception {
        Path java = Files.createDirectories(folder.resolve("old java/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
        assertTrue(java.toFile().setExecutable(true));

        assertEquals(javaRefused(java + " is version " + version), versionWithJavaIn("old java"));
    }

    @Test
    void aMissingJavaIsNamed() throws Exception {
        assertEquals(javaRefused(folder.resolve("none/bin/java") + " was not found"), versionWithJavaIn("none"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"100%", "C# games", "maps!"})
    void aFolderThatEquinoxWouldMisreadIsNamed(String name) throws Exception {
        ProcessBuilder builder = Launcher.in(folder, "--version");
        builder.environment().put("TILEWRIGHT_HOME", folder.resolve(name).toString());

        Result result = resultOf(builder.start());

        assertEquals(2, result.exit());
        assertTrue(result.err().startsWith("tilewright: Cannot use " + folder.resolve(name)), result.err());
    }

    private void addEmptyExtension() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Bundle-ManifestVersion", "2");
        manifest.getMainAttributes().putValue("Bundle-SymbolicName", "empty");
        Path jar = Files.createDirectories(Launcher.home(folder).resolve("extensions"))
                .resolve("empty.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    private boolean hasRunOsgi() throws IOException {
        try (Stream<Path> cached = Files.walk(Launcher.home(folder))) {
            return cached.anyMatch(path -> path.endsWith("org.eclipse.osgi"));
        }
    }

    private List<Result> resultsOf(List<String> lines) throws IOException, InterruptedException {
        List<Result> results = new ArrayList<>();
        for (String line : lines) {
            results.add(resultOf(start(line.split(" "))));
        }
        return results;
    }

    private Result versionWithJavaIn(String javaHome) throws Exception {
        ProcessBuilder builder = Launcher.in(folder, "--version");
        builder.environment().put("JAVA_HOME", folder.resolve(javaHome).toString());
        return resultOf(builder.start());
    }

    private static Result javaRefused(String cause) {
        return new Result(
                2,
                "",
                "tilewright: Java 17 or newer is needed, and " + cause
                        + ". Install it, or set JAVA_HOME to its folder.\n");
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = Launcher.in(folder, arguments);
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }

    private static Result resultOf(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private record Result(int exit, String out, String err) {}
}
