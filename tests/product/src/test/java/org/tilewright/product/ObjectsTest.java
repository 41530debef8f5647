package org.tilewright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Draws every kind of object in the real window, gives them properties and a template, and has Tiled read the file. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class ObjectsTest {
    private static final String CLEAN = "map.tmx - Tilewright";
    /** A row of the Properties view. */
    private static final String ON_PROPERTIES = "mousemove 60 432 click 1";

    private static final String EXPECTED = """
              <object id="1" name="a &lt;door&gt;" x="16" y="48" width="48" height="32">
               <properties>
                <property name="count" type="int" value="12"/>
                <property name="key" type="object" value="3"/>
                <property name="light" type="color" value="#ff112233"/>
            %s    <property name="note" value="007"/>
                <property name="open" type="bool" value="true"/>
                <property name="sound" type="file" value="tiles.png"/>
                <property name="speed" type="float" value="1.5"/>
               </properties>
              </object>
              <object id="2" template="object.tx" x="80" y="48"/>
              <object id="3" x="128" y="48">
               <point/>
              </object>
              <object id="4" x="144" y="48" width="48" height="16">
            %s  </object>
              <object id="5" x="16" y="96">
               <polygon points="0,0 48,0 16,32"/>
              </object>
              <object id="6" x="80" y="96">
               <polyline points="0,0 32,32"/>
              </object>
              <object id="7" gid="1" x="128" y="112" width="16" height="16"/>
              <object id="8" x="160" y="96" width="64" height="32">
               <text wrap="1">Hi</text>
              </object>
              <object id="9" template="object.tx" name="other" x="240" y="96"/>
            """;

    @TempDir
    Path folder;

    private Desktop desktop;
    private Rectangle map = new Rectangle();

    @Test
    void tiledReadsWhatWasDrawnAndTyped() throws Exception {
        Path file = Fixture.write(folder.resolve("map.tmx"));
        try (Desktop own = new Desktop(folder)) {
            desktop = own;
            desktop.start(Launcher.in(folder, "map.tmx"), folder.resolve("editor.log"));
            desktop.awaitTitle(CLEAN);
            map = Fixture.awaitOn(desktop);
            drawEachKind();
            giveTheRectangleProperties();
            makeAndOverrideATemplate();
        }
        Workspace.in(folder).assertNothingLogged();

        // Tiled 1.8 knows neither of these.
        String capsule = "   <capsule/>\n";
        String list = """
                    <property name="loot" type="list">
                     <item type="int" value="3"/>
                    </property>
                """;
        String saved = Files.readString(file);
        assertEquals(EXPECTED.formatted(list, capsule), objectsIn(saved));
        assertEquals(
                EXPECTED.formatted("", "").replace("height=\"16\">\n  </object>", "height=\"16\"/>"),
                objectsIn(throughTiled(saved.replace(list, "").replace(capsule, ""))));
        assertTrue(
                throughTiled(saved, "--detach-templates")
                        .contains(
                                "<object id=\"9\" name=\"other\" x=\"240\" y=\"96\" width=\"32\" height=\"32\">\n   <ellipse/>"));
    }

    private void drawEachKind() throws Exception {
        step("key alt+l n o Return", "<objectgroup");
        desktop.xdotool("key alt+o g");
        // The menu holds the pointer until it has closed.
        Path settings = Workspace.in(folder).preferences();
        Await.until(
                "snapping to the grid",
                () -> Files.exists(settings) && Files.readString(settings).contains("snapping=GRID"));
        step("key r " + drag(1, 3, 4, 5), "<object id=\"1\"");
        step("key c " + drag(5, 3, 7, 5), "<ellipse/>");
        step("key i " + click(8, 3), "<point/>");
        step("key shift+c " + drag(9, 3, 12, 4), "<capsule/>");
        step("key p " + click(1, 6) + click(4, 6) + click(2, 8) + click(1, 6), "<polygon");
        step(click(5, 6) + click(7, 8) + "key Return", "<polyline");
        step("key t " + at(8.5, 6.5) + "click 1", "gid=");
        desktop.xdotool("key e " + drag(10, 6, 14, 8));
        awaitField("Text");
        step("key H i Return", ">Hi<");
    }

    private void giveTheRectangleProperties() throws Exception {
        desktop.xdotool("key s " + click(2, 4));
        name("a space less d o o r greater", "&lt;door&gt;");
        add("note", 0, "0 0 7 Return", "007");
        add("count", 1, "1 period 5 Return BackSpace BackSpace 2 Return", "\"12\"");
        add("speed", 2, "1 comma 5 Return", "\"1.5\"");
        add("open", 3, "space", "\"true\"");
        add("light", 4, "1 1 2 2 3 3 Return", "112233");
        add("sound", 6, "t i l e s period p n g Return", "value=\"tiles.png\"");
        add("key", 5, "", "\"key\"");
        desktop.xdotool("key Return");
        desktop.awaitForm("Choose Object");
        step("key p o i n t Return", "type=\"object\" value=\"3\"");
        add("loot", 7, "", "\"loot\"");
        desktop.xdotool("key Return");
        desktop.awaitTitle("Add Item");
        desktop.xdotool("sleep 1.5 key Down Return");
        desktop.awaitTitle("*" + CLEAN);
        step("key 3 Return", "<item type=\"int\" value=\"3\"/>");
    }

    private void makeAndOverrideATemplate() throws Exception {
        desktop.xdotool(click(6, 4) + "key alt+o s");
        desktop.awaitForm("Save as Template");
        step("key Return", "template=");
        step("key v " + click(15, 6), "<object id=\"9\"");
        name("o t h e r", "\"other\"");
    }

    private void name(String keys, String expected) throws Exception {
        desktop.xdotool("key F2");
        step("sleep 1 key " + keys + " Return", expected);
    }

    /** {@code type} is a place in the dialog's list. */
    private void add(String name, int type, String keys, String expected) throws Exception {
        desktop.xdotool(ON_PROPERTIES + " key Insert");
        desktop.awaitForm("Add Property");
        desktop.xdotool(
                "key " + String.join(" ", name.split("")) + " Tab " + "Down ".repeat(type) + "shift+Tab Return");
        desktop.awaitTitle("*" + CLEAN);
        step(keys.isEmpty() ? "sleep 0" : "key " + keys, expected);
    }

    private void awaitField(String text) throws Exception {
        Await.equal("the field", text, desktop::selection);
    }

    /** Acts, saves, and waits for some text in the file. */
    private void step(String actions, String expected) throws Exception {
        desktop.xdotool(actions);
        desktop.awaitTitle("*" + CLEAN);
        desktop.xdotool("key ctrl+s");
        desktop.awaitTitle(CLEAN);
        String saved = Files.readString(folder.resolve("map.tmx"));
        assertTrue(saved.contains(expected), () -> expected + " is not in\n" + objectsIn(saved));
    }

    private String drag(int x1, int y1, int x2, int y2) {
        return at(x1, y1) + "mousedown 1 " + at(x2, y2) + "mouseup 1 ";
    }

    private String click(int x, int y) {
        return at(x, y) + "click 1 ";
    }

    /** In cells. */
    private String at(double x, double y) {
        return "mousemove " + (int) (map.x + x * map.width / Fixture.COLUMNS) + " "
                + (int) (map.y + y * map.height / Fixture.ROWS) + " ";
    }

    private static String objectsIn(String text) {
        return text.replaceFirst("(?s).*<objectgroup[^>]*>\n(.*) </objectgroup>.*", "$1");
    }

    private String throughTiled(String text, String... options) throws Exception {
        return Tiled.export(Files.writeString(folder.resolve("in.tmx"), text), "tmx", options);
    }
}
