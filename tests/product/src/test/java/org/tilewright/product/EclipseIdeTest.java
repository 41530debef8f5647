package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Installs the feature from the update site into an IDE, and uses it there. It is one test, since starts are slow. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@Timeout(600)
class EclipseIdeTest {
    private static final String AVRO = "{\"type\": \"map\", \"values\": \"long\"}";
    private static final String DITA = "<map><topicref/></map>";
    private static final String JSON_MAP = """
            {"height": 1, "infinite": false,
             "layers": [{"data": [4], "height": 1, "id": 1, "name": "Only", "type": "tilelayer", "width": 1}],
             "orientation": "orthogonal", "tileheight": 16,
             "tilesets": [{"firstgid": 1, "image": "tiles.png", "name": "tiles", "tileheight": 16, "tilewidth": 16}],
             "tilewidth": 16, "type": "map", "width": 1}
            """;
    /** The Layers and Tilesets views are to the right of this column. */
    private static final int CANVAS_END = 1060;

    private static final int CHANGED = 0xFFB020;

    @TempDir
    Path folder;

    private Desktop desktop;
    private IdeHost host;
    private Path workspace;
    private Path project;
    private Rectangle map = new Rectangle();

    @BeforeEach
    void writeProject() throws Exception {
        desktop = new Desktop(folder);
        host = new IdeHost(folder);
        workspace = folder.resolve("work");
        project = Files.createDirectories(workspace.resolve("game"));
        Fixture.write(project.resolve("map.tmx"));
        Files.writeString(project.resolve("map2.tmx"), Fixture.text(8, 2, 4));
        Files.writeString(project.resolve("avro.json"), AVRO);
        Files.writeString(project.resolve("dita.xml"), DITA);
        Files.writeString(project.resolve("level.json"), JSON_MAP);
        Files.writeString(project.resolve("cut.tmx"), Fixture.text().substring(0, 400));
        Files.writeString(project.resolve("artless.xml"), Fixture.text().replace("tiles.png", "gone.png"));
        Files.writeString(
                Files.createDirectories(workspace.resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings"))
                        .resolve("org.tilewright.editor.prefs"),
                "eclipse.preferences.version=1\noverlays/org.tilewright.minimap=false\n");
    }

    @AfterEach
    void stopDesktop() {
        desktop.close();
    }

    @Test
    void installUseAndUninstall() throws Exception {
        List<String> before = host.bundles();
        host.installFeature();
        assertTrue(host.bundles().containsAll(before), "the IDE keeps its own bundles");

        Process ide = start("org.tilewright.ide.perspective");
        createProject();
        compareWithShowsPictures();
        aSaveAddsToTheLocalHistory();
        otherXmlAndJsonAreTextAndTakeOurKeysAsLetters();
        aJsonMapOpensByItsContentAndClosesWhenDeleted();
        loadProblemsAreMarkers();
        aChangeOnDiskIsLoadedUnlessTheUserKeepsUnsavedWork();
        unsavedWorkFollowsARenamedFileAndProject();
        closeEditorsAndPerspective();
        quit(ide);
        assertEquals("", log());

        host.uninstallFeature();
        assertEquals(before, host.bundles());
        start("org.eclipse.ui.resourcePerspective");
        String text = read("cave.tmx");
        open("cave.tmx");
        typeAndSave("b", "cave.tmx", "b" + text);
        // The workbench warns as it forgets the views. An error has the severity 4.
        assertFalse(log().matches("(?s).*!ENTRY \\S+ 4 .*"), log());
    }

    private void compareWithShowsPictures() throws Exception {
        select("map.tmx");
        desktop.xdotool("key shift+Down sleep 0.5 key shift+F10 sleep 2 key a sleep 1 key e");
        desktop.awaitTitle("work - Two-way compare of 'game/map.tmx' with 'game/map2.tmx'");
        Await.until(
                "the cell that differs, in its outline",
                () -> !desktop.screen().boxOf(CHANGED, 0, CANVAS_END).isEmpty()
                        && !desktop.screen()
                                .boxOf(Fixture.YELLOW, 0, CANVAS_END)
                                .isEmpty());
        desktop.xdotool("key ctrl+w");
        desktop.awaitTitle("work");
    }

    private void aSaveAddsToTheLocalHistory() throws Exception {
        open("map.tmx");
        awaitMap();
        paintBlue(5, 4);
        save("map.tmx", Fixture.text(5, 4, 3));
        assertEquals(List.of(Fixture.text()), localHistory());

        desktop.xdotool("key ctrl+z");
        awaitColour(Fixture.GREEN, 5, 4);
        save("map.tmx", Fixture.text());
    }

    private void otherXmlAndJsonAreTextAndTakeOurKeysAsLetters() throws Exception {
        open("avro.json");
        typeAndSave("bef", "avro.json", "bef" + AVRO);
        open("dita.xml");
        typeAndSave("bef", "dita.xml", "bef" + DITA);
    }

    private void aJsonMapOpensByItsContentAndClosesWhenDeleted() throws Exception {
        open("level.json");
        Await.until("the yellow cell", () -> desktop.screen().boxOf(Fixture.YELLOW, 0, CANVAS_END).width > 100);

        Files.delete(project.resolve("level.json"));
        refresh();
        awaitEditor("dita.xml");
    }

    private void loadProblemsAreMarkers() throws Exception {
        open("artless.xml");
        select("cut.tmx");
        desktop.xdotool("key Return");
        desktop.awaitTitle("Cannot Open Map");
        desktop.xdotool("key Escape");
        awaitEditor("artless.xml");

        desktop.xdotool("key alt+shift+q x sleep 2 key End asterisk Home asterisk ctrl+a sleep 1 key ctrl+c");
        open("dita.xml");
        desktop.xdotool("key ctrl+a ctrl+v ctrl+s");
        Await.until("the copied problems", () -> read("dita.xml").contains("Map Problem"));
        String problems = read("dita.xml");
        assertTrue(problems.matches("(?s).*gone\\.png[^\n]*\tartless\\.xml\t.*"), problems);
        assertTrue(problems.matches("(?s).*cut short[^\n]*\tcut\\.tmx\t/game\tline \\d+\t.*"), problems);
    }

    private void aChangeOnDiskIsLoadedUnlessTheUserKeepsUnsavedWork() throws Exception {
        open("map.tmx");
        Files.writeString(project.resolve("map.tmx"), Fixture.text(8, 2, 4));
        awaitColour(Fixture.YELLOW, 8, 2);

        paintBlue(6, 6);
        String theirs = Fixture.text(9, 2, 1);
        Files.writeString(project.resolve("map.tmx"), theirs);
        desktop.awaitTitle("File Changed");
        desktop.xdotool("key Escape");
        awaitEditor("map.tmx");
        focusEditor();
        desktop.xdotool("key ctrl+s");
        desktop.awaitTitle("Newer File");
        assertEquals(theirs, read("map.tmx"));
        desktop.xdotool("key alt+r");
        Await.equal("the replaced file", Fixture.text(8, 2, 4, 6, 6, 3), () -> read("map.tmx"));
        awaitEditor("map.tmx");
        assertTrue(localHistory().contains(theirs));
    }

    private void unsavedWorkFollowsARenamedFileAndProject() throws Exception {
        paintBlue(7, 6);
        select("map.tmx");
        rename("cave.tmx");
        awaitEditor("cave.tmx");
        selectProject();
        rename("quest");
        project = workspace.resolve("quest");
        awaitEditor("cave.tmx");

        focusEditor();
        save("cave.tmx", Fixture.text(8, 2, 4, 6, 6, 3, 7, 6, 3));
        assertFalse(Files.exists(project.resolve("map.tmx")) || Files.exists(workspace.resolve("game")));
        awaitColour(Fixture.BLUE, 7, 6);
    }

    private Process start(String perspective) throws Exception {
        ProcessBuilder launcher = host.launcher("-data", workspace.toString(), "-perspective", perspective);
        Process ide = desktop.start(launcher, folder.resolve("ide.log"));
        Await.until(
                "the IDE",
                () -> desktop.xdotool("getactivewindow getwindowname").startsWith("work"));
        desktop.xdotool("getactivewindow windowmove 0 0 windowsize 1400 870 sleep 2");
        return ide;
    }

    /** Eclipse would bring back the tabs of any feature that is gone, as errors. */
    private void closeEditorsAndPerspective() throws Exception {
        desktop.xdotool("key ctrl+shift+w");
        desktop.awaitTitle("work");
        desktop.xdotool("key alt+w sleep 1 key r sleep 1 key c sleep 1");
    }

    private void quit(Process ide) throws Exception {
        desktop.xdotool("key alt+f sleep 1 key x");
        Await.until("the IDE to end", () -> !ide.isAlive());
    }

    /** The wizard takes over the folder that is there. */
    private void createProject() throws Exception {
        desktop.xdotool("key ctrl+n");
        desktop.awaitTitle("New");
        desktop.xdotool("sleep 1 type Project");
        desktop.xdotool("sleep 2 key Return");
        desktop.awaitTitle("New Project");
        desktop.xdotool("sleep 1 type game");
        desktop.xdotool("key Return");
        desktop.awaitTitle("work");
    }

    /** In the Project Explorer, which it expands. GTK selects a row only when the cursor moves to it. */
    private void selectProject() throws Exception {
        desktop.xdotool("mousemove 100 350 click 1 sleep 0.5 key Home asterisk End Home sleep 0.5");
    }

    private void select(String name) throws Exception {
        selectProject();
        try (Stream<Path> files = Files.list(project)) {
            long rows = files.map(file -> file.getFileName().toString())
                    .filter(other -> !other.startsWith(".") && other.compareTo(name) <= 0)
                    .count();
            desktop.xdotool("key" + " Down".repeat((int) rows) + " sleep 0.5");
        }
    }

    private void open(String name) throws Exception {
        select(name);
        desktop.xdotool("key Return");
        awaitEditor(name);
        focusEditor();
    }

    private void focusEditor() throws Exception {
        desktop.xdotool("key F12 sleep 0.5");
    }

    private void refresh() throws Exception {
        selectProject();
        desktop.xdotool("key F5");
    }

    private void rename(String name) throws Exception {
        desktop.xdotool("key F2 sleep 2 key ctrl+a type " + name);
        desktop.xdotool("key Return");
    }

    private void awaitEditor(String name) throws Exception {
        desktop.awaitTitle("work - " + project.getFileName() + "/" + name);
    }

    private void awaitMap() throws Exception {
        Await.until("the whole map and its tileset", () -> {
            Screen screen = desktop.screen();
            Rectangle last = map;
            map = screen.boxOf(Fixture.GREEN, 0, CANVAS_END);
            return map.equals(last)
                    && map.width > CANVAS_END / 2
                    && Math.abs(map.width - 2 * map.height) < 4
                    && screen.rgb(centreOf(2, 1)) == Fixture.BLUE
                    && !screen.boxOf(Fixture.YELLOW, CANVAS_END, Integer.MAX_VALUE)
                            .isEmpty();
        });
    }

    private void paintBlue(int column, int row) throws Exception {
        desktop.xdotool(at(2, 1) + " click 3 " + at(column, row) + " click 1 " + at(15, 8));
        awaitColour(Fixture.BLUE, column, row);
    }

    private void typeAndSave(String letters, String name, String expected) throws Exception {
        desktop.xdotool("type " + letters);
        save(name, expected);
    }

    private void save(String name, String expected) throws Exception {
        desktop.xdotool("key ctrl+s");
        Await.equal(name, expected, () -> read(name));
    }

    private String read(String name) throws IOException {
        return Files.readString(project.resolve(name));
    }

    private List<String> localHistory() throws IOException {
        List<String> versions = new ArrayList<>();
        try (Stream<Path> files =
                Files.walk(workspace.resolve(".metadata/.plugins/org.eclipse.core.resources/.history"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                versions.add(Files.readString(file));
            }
        }
        return versions;
    }

    private String log() throws IOException {
        Path log = workspace.resolve(".metadata/.log");
        return Files.exists(log) ? Files.readString(log) : "";
    }

    private void awaitColour(int rgb, int column, int row) throws Exception {
        Await.equal("cell " + column + "," + row, rgb, () -> desktop.screen().rgb(centreOf(column, row)));
    }

    private Point centreOf(int column, int row) {
        return Fixture.centreOf(map, column, row);
    }

    private String at(int column, int row) {
        return "mousemove " + centreOf(column, row).x + " " + centreOf(column, row).y;
    }
}
