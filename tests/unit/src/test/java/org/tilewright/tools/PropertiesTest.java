package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Rows;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.ObjectList;
import org.tilewright.tools.internal.properties.Origin;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.stamps.LastCopy;

class PropertiesTest {
    @TempDir
    Path folder;

    private GameRig game;

    @BeforeEach
    void open() throws Exception {
        game = new GameRig(folder, "tmx");
    }

    @AfterEach
    void close() {
        game.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            string | hi there     | TEXT   | value="hi there"
            int    | -12          | LINE   | type="int" value="-12"
            float  | 1,50         | LINE   | type="float" value="1.5"
            float  | 1e30         | LINE   | type="float" value="1.0e30"
            bool   | true         | CHECK  | type="bool" value="true"
            color  | #FF8000      | COLOUR | type="color" value="#ffff8000"
            file   | art/a b.png  | FILE   | type="file" value="art/a b.png"
            object | 7            | OBJECT | type="object" value="7"
            Way    | south        | CHOICE | propertytype="Way" value="south"
            Harm   | acid, fire   | NONE   | type="int" propertytype="Harm" value="5"
            """)
    void eachTypeHasItsEditorAndIsWrittenAsTiledWritesIt(String type, String typed, Row.Editor editor, String written)
            throws Exception {
        game.select(2).add("p", type).row("p").set(typed);

        assertEquals(editor, game.row("p").editor());
        assertTrue(game.saved().contains("<property name=\"p\" " + written + "/>"), game.saved());
        assertEquals(List.of("Add Property", "Change Property"), game.objects.steps());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int    | 1.5    | p must be a whole number from -2147483648 to 2147483647
            float  | NaN    | p must be a number, such as 1.5
            float  | 1e999  | p must be a number, such as 1.5
            color  | red    | p must be #rrggbb, #aarrggbb or empty
            object | 6      | The map has no object with the id 6
            Way    | up     | p must be one of north, south
            """)
    void aBadValueIsExplainedAndChangesNothing(String type, String typed, String reason) {
        Row row = game.select(2).add("p", type).row("p");
        TileMap before = game.session.map();

        assertEquals(
                reason,
                assertThrows(IllegalArgumentException.class, () -> row.set(typed))
                        .getMessage());
        assertSame(before, game.session.map());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void whateverIsTypedStaysText(String extension, @TempDir Path other) throws Exception {
        try (GameRig own = new GameRig(other, extension)) {
            own.select(5);
            for (String text : List.of(
                    "007",
                    "true",
                    "null",
                    " <a b=\"c\"/> &amp; ]]> ",
                    "one\n\ttwo\r\n",
                    "\\u0041 \\\" \u2028 \uD83D\uDE00",
                    "%mapfile $(x)")) {
                own.add(text, "string").row(text).set(text);
                own.row("Name").set(text);
                own.row("Class").set(text);
                own.row("Text").set(text);

                MapObject read = ObjectEdits.find(own.readBack(), Set.of(5)).get(0);
                assertEquals(
                        List.of(text, text, text),
                        List.of(read.name(), read.custom().className(), ((Shape.Text) read.shape()).text()));
                assertEquals(
                        new PropertyValue.Scalar(PropertyValue.Kind.STRING, text),
                        read.custom().properties().byName().get(text));
            }
            assertThrows(IllegalArgumentException.class, () -> own.row("Name").set("a\u0001"));
        }
    }

    @Test
    void inheritedValuesSayWhereTheyComeFrom() {
        game.select(4);

        assertEquals(
                List.of(
                        "Inherited from tile 2",
                        "Way. Inherited from class Thing",
                        "int. Inherited from template crate.tx",
                        "float. Inherited from tile 2",
                        "Inherited from template crate.tx"),
                Stream.of("Class", "facing", "life", "weight", "Width")
                        .map(label -> game.row(label).explanation())
                        .toList());
        assertEquals(
                List.of("Thing", "south", "3", "5", "40"),
                Stream.of("Class", "facing", "life", "weight", "Width")
                        .map(label -> game.row(label).text())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"facing,north", "life,9", "weight,2", "Width,12", "Name,box", "Class,Other", "Flip X,true"})
    void anOverrideIsResetToTheFirstBytes(String label, String typed) throws Exception {
        String original = game.saved();
        game.select(4).row(label).set(typed);
        assertEquals(Origin.Kind.OVERRIDE, game.row(label).origin().kind());
        assertNotEquals(original, game.saved());

        Rows.run(game.row(label), Row.Deed.RESET);
        assertEquals(Origin.Kind.INHERITED, game.row(label).origin().kind());
        assertEquals(original, game.saved());
    }

    @Test
    void severalObjectsShowWhatTheyShareAndChangeInOneStep() {
        game.select(1, 8);
        assertEquals("60", game.row("Width").text());
        assertTrue(game.row("Height").isMixed());
        assertEquals("string. Only some have it", game.row("label").explanation());

        game.row("label").set("both");
        assertEquals("both", game.select(8).row("label").text());
        assertEquals("both", game.select(1).row("label").text());
        assertEquals(List.of("Change Property"), game.objects.steps());
    }

    @Test
    void aNestedClassStoresOnlyTheMembersThatAreSet() throws Exception {
        game.select(2).add("load", "Thing").row("load", "life").set("4");

        assertTrue(
                game.saved()
                        .replaceAll(">\\s+<", "><")
                        .contains(
                                "<property name=\"load\" type=\"class\" propertytype=\"Thing\"><properties><property name=\"life\" type=\"int\" value=\"4\"/></properties></property>"),
                game.saved());
        assertEquals(Origin.Kind.INHERITED, game.row("load", "facing").origin().kind());
    }

    @Test
    void flagsAreTickedOneByOne() {
        game.select(2).add("harm", "Harm").row("harm", "ice").set("true");
        game.row("harm", "acid").set("true");
        game.row("harm", "ice").set("false");

        assertEquals("acid", game.row("harm").display());
    }

    @Test
    void aListMixesTypesAndIsReordered() throws Exception {
        game.select(2).add("loot", "list");
        Rows.add(game.row("loot"), "", "int");
        Rows.add(game.row("loot"), "", "Way");
        game.row("loot", "[0]").set("3");
        Rows.run(game.row("loot", "[1]"), Row.Deed.RAISE);

        assertTrue(
                game.saved()
                        .replaceAll(">\\s+<", "><")
                        .contains(
                                "<property name=\"loot\" type=\"list\"><item propertytype=\"Way\" value=\"north\"/><item type=\"int\" value=\"3\"/></property>"),
                game.saved());
    }

    @Test
    void aChangedValueIsOneLine() throws Exception {
        String before = game.saved();
        game.select(1).row("label").set("c");

        assertEquals(List.of("<property name=\"label\" value=\"c\"/>"), Rows.changedLines(before, game.saved()));
    }

    @Test
    void theTopicIsWhatWasClickedLast() {
        assertEquals(Optional.of("Map"), game.topics.current());
        game.objects.tool("selectObjects").click(30, 40);
        assertEquals("Object 1", game.topics.sheet().orElseThrow().title());
        game.objects.click(210, 25);
        assertEquals("Object 8", game.topics.sheet().orElseThrow().title());
        game.session.layers().select(1);
        assertEquals("ground", game.row("Name").text());
        game.session.selectStamp(Stamp.of(1, Cell.of(1, 2)));
        assertEquals("5", game.row("weight").text());

        assertEquals(
                "tiles.tsx is a file of its own. Change it with Tileset > Edit Tileset",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> game.row("weight").set("1"))
                        .getMessage());
    }

    @Test
    void theFilterOfObjectsLooksAtNamesClassesLayersAndProperties() {
        Function<String, List<Integer>> found = query -> ObjectList.of(game.session.map(), query, 5).entries().stream()
                .map(entry -> entry.shown().id())
                .toList();

        assertEquals(List.of(8, 7, 5, 4, 3), found.apply(""));
        assertEquals(7, ObjectList.of(game.session.map(), "", 5).count());
        assertEquals(List.of(4), found.apply("CRATE life"));
        assertEquals(List.of(7), found.apply("signs point"));
        assertEquals(List.of(1), found.apply("label &"));
    }

    @Test
    void theFilterOfObjectsLooksAtThePathsOfFileProperties() {
        game.select(2).add("sound", "file").row("sound").set("sfx/creak.ogg");

        assertEquals(1, ObjectList.of(game.session.map(), "creak", 5).count());
    }

    @Test
    void aReferenceToAnObjectThatStaysBehindIsClearedInAnotherMap(@TempDir Path one, @TempDir Path other)
            throws Exception {
        ObjectClipboard clipboard = new ObjectClipboard(new LastCopy());
        try (GameRig from = new GameRig(one, "tmx");
                GameRig to = new GameRig(other, "tmx")) {
            from.select(1).objects.run(clipboard::copy);
            for (GameRig rig : List.of(from, to)) {
                rig.select(2).objects.run(session -> clipboard.paste(session, true));
            }

            assertEquals("3", from.row("key").text());
            assertEquals("0", to.row("key").text());
        }
    }

    @Test
    void anInstanceRefusesASizeThatItsFileCannotHold() {
        game.select(4).row("Height").set("0");

        assertEquals("40", game.row("Height").text());
    }
}
