package org.tilewright.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the exported packages and the command line against {@code releng/api.txt}. */
class ApiTest {
    private static final String SAMPLE = "package p; /** A. */ public interface A { %s enum E { X%s } }";

    @Test
    void nothingThatWasPromisedIsBrokenAndEveryAdditionIsRecorded() throws IOException {
        ApiSurface api = new ApiSurface(apiSources());
        api.lines.addAll(CommandSurface.ofBuiltIns());
        Path baseline = Bundle.ROOT.resolve("releng/api.txt");
        Set<String> promised = new TreeSet<>(Files.readAllLines(baseline));
        assertTrue(api.lines.contains("tools.Tool: abstract String id()"));
        assertEquals(List.of(), api.undocumented);
        assertEquals(List.of(), ApiSurface.breaks(promised, api.lines));
        if (Boolean.getBoolean("api.record")) {
            Files.write(baseline, api.lines);
        } else {
            assertEquals(
                    List.of(),
                    api.lines.stream().filter(line -> !promised.contains(line)).toList(),
                    "New API. If it is meant as a promise, run this test with -Dapi.record=true");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int f(int x);||0",
                "int f(int x); default void g() {}||0",
                "int f(int x); /** Not API. */ static void g() {}||0",
                "long f(int x);||2",
                "int f(int x) throws Exception;||2",
                "||1",
                "int f(int x); void g();||1",
                "int f(int x);|, Y|1",
                "int f(int x); /** Not API. */ void g();||1"
            })
    void breaksAreFound(String members, String constants, int count, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("A.java");
        Set<String> before =
                new ApiSurface(List.of(Files.writeString(file, SAMPLE.formatted("int f(int x);", "")))).lines;
        Files.writeString(file, SAMPLE.formatted(Objects.toString(members, ""), Objects.toString(constants, "")));
        assertEquals(
                count,
                ApiSurface.breaks(before, new ApiSurface(List.of(file)).lines).size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            record A(int x, int y) {} | record A(int y, int x) {}
            interface A {} | interface A extends Runnable {}
            interface A { String f(); } | interface A { @org.jspecify.annotations.Nullable String f(); }
            interface A { String ID = "org.tilewright.a"; } | interface A { String ID = "a"; }
            class A extends B {} class B implements Cloneable {} | class A extends B {} class B {}
            """)
    void theseAreBreaksToo(String before, String after, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("A.java");
        Set<String> promised = new ApiSurface(List.of(Files.writeString(file, "package p; public " + before))).lines;
        Set<String> now = new ApiSurface(List.of(Files.writeString(file, "package p; public " + after))).lines;
        assertNotEquals(List.of(), ApiSurface.breaks(promised, now));
    }

    @Test
    void aCommandMayGainAnOptionButNeitherLoseNorRequireOne() {
        Set<String> plain = CommandSurface.of(CommandSpec.create());
        Set<String> optional = CommandSurface.of(
                CommandSpec.create().addOption(OptionSpec.builder("-s").build()));
        Set<String> required = CommandSurface.of(CommandSpec.create()
                .addOption(OptionSpec.builder("-s").required(true).build()));

        assertEquals(
                List.of(0, 1, 1),
                List.of(
                        ApiSurface.breaks(plain, optional).size(),
                        ApiSurface.breaks(optional, plain).size(),
                        ApiSurface.breaks(plain, required).size()));
    }

    @Test
    void aMemberThatMentionsAWithheldTypeIsNoPromise(@TempDir Path folder) throws IOException {
        Path open = Files.writeString(
                folder.resolve("A.java"),
                "package p; /** A. */ public interface A { static void f(B b) {} static void g() {} }");
        Path withheld = Files.writeString(folder.resolve("B.java"), "package p; /** Not API. */ public class B {}");

        assertEquals(
                Set.of("p.A: static void g()", "p.A: type abstract interface p.A"),
                new ApiSurface(List.of(open, withheld)).lines);
    }

    /** Of the packages that are exported to everyone, each of which must be its bundle's own, with a version. */
    private static List<Path> apiSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Bundle bundle : Bundle.all()) {
            for (String export : bundle.clausesOf("Export-Package")) {
                if (!export.contains("x-friends")) {
                    assertEquals(bundle.name() + ";version=", export);
                    sources.addAll(bundle.ownSources());
                }
            }
        }
        return sources;
    }
}
