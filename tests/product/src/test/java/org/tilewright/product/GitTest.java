package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real git, with the drivers that git-setup installs, on a compressed map in a subfolder with an external tileset. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class GitTest {
    private static final String MAP = "the maps/it's.tmx";

    @TempDir
    Path folder;

    private Path repository;

    @BeforeEach
    void commitAMap() throws Exception {
        repository = Files.createDirectories(folder.resolve("game"));
        Files.createDirectories(repository.resolve("the maps"));
        Fixture.write(Files.createDirectories(repository.resolve("art")).resolve("first.tmx"));
        Files.writeString(
                repository.resolve("art/tiles.tsx"),
                "<tileset name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        Files.writeString(repository.resolve("App.tsx"), "export const App = () => <div/>;\n");
        Files.writeString(
                repository.resolve("art/first.tmx"),
                Fixture.text()
                        .replaceFirst("(?s)<tileset.*</tileset>", "<tileset firstgid=\"1\" source=\"tiles.tsx\"/>"));
        tilewright("convert", "art/first.tmx", MAP, "--encoding=zlib");
        git(0, "init", "--initial-branch=main");
        Files.writeString(repository.resolve(".gitattributes"), "*.png binary");
        run(
                0,
                Launcher.in(folder, "git-setup")
                        .directory(repository.resolve("art").toFile()));
        git(0, "add", ".");
        git(0, "commit", "-m", "First");
    }

    @Test
    void neighbouringEditsMergeAndOneCellConflicts() throws Exception {
        paintOnBothBranches("near", 5, 6);
        git(0, "merge", "near", "-m", "Merge");
        assertEquals("", git(0, "status", "--porcelain"));
        assertEquals(
                "diff --tilewright a/" + MAP + " b/" + MAP + "\n~ Layer \"Top\": cell 6,0\n", git(0, "diff", "HEAD~1"));
        assertEquals("-1,-1,-1,-1,-1,0,3,-1", firstCells());

        paintOnBothBranches("same", 7, 7);
        assertTrue(git(1, "merge", "same").contains("conflict: Layer \"Top\", cell 7,0"));
        assertEquals("-1,-1,-1,-1,-1,0,3,0", firstCells());
        assertTrue(git(0, "status", "--porcelain").contains("UU \"" + MAP + "\"\n?? \"" + MAP + ".conflicts\""));

        String attributes = Files.readString(repository.resolve(".gitattributes"));
        tilewright("git-setup");
        assertEquals(attributes, Files.readString(repository.resolve(".gitattributes")));
        assertEquals(
                "App.tsx: merge: unspecified\nart/tiles.tsx: merge: tilewright\n",
                git(0, "check-attr", "merge", "App.tsx", "art/tiles.tsx"));
        assertTrue(attributes.startsWith("*.png binary\n"));
    }

    private void paintOnBothBranches(String branch, int ourColumn, int theirColumn) throws Exception {
        git(0, "switch", "-c", branch);
        tilewright("paint", MAP, "--layer=Top", "--rect=" + theirColumn + ",0,1,1", "--tile=4");
        git(0, "commit", "-am", "Theirs");
        git(0, "switch", "main");
        tilewright("paint", MAP, "--layer=Top", "--rect=" + ourColumn + ",0,1,1", "--tile=1");
        git(0, "commit", "-am", "Ours");
    }

    /** Of the top layer, as Tiled reads them. */
    private String firstCells() throws Exception {
        Path copy = Files.createDirectories(folder.resolve("copy")).resolve("map.tmx");
        Files.writeString(
                copy,
                Files.readString(repository.resolve(MAP))
                        .replace("../art", "../game/art")
                        .replaceFirst("(?s)<layer.*?</layer>", ""));
        return Stream.of(Tiled.export(copy, "csv").split(",", -1)).limit(8).collect(Collectors.joining(","));
    }

    private void tilewright(String... arguments) throws Exception {
        run(0, Launcher.in(folder, arguments).directory(repository.toFile()));
    }

    private String git(int exit, String... arguments) throws Exception {
        ProcessBuilder git = Launcher.of(
                        Path.of("git"), folder, "-c", "user.name=Test", "-c", "user.email=test@example.org")
                .directory(repository.toFile());
        git.command().addAll(List.of(arguments));
        return run(exit, git);
    }

    private static String run(int exit, ProcessBuilder program) throws Exception {
        program.environment().putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
        Process process = program.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(exit, process.waitFor(), printed);
        return printed;
    }
}
