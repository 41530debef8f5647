package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.Sketch;
import org.tilewright.tools.internal.objects.Stacking;

/** Whatever is done to a map can be saved and read back, and undoing it all gives the first bytes. */
class UndoneEditsTest {
    private static final String BODY = """
 <tileset firstgid="1" source="tiles.tsx"/>
 <!-- Kept as it is. -->
 <layer id="1" name="ground"><data encoding="csv">%s</data></layer>
 <objectgroup id="2" name="things" unknown='kept'>
  <object id="1" name="door" type="gate" x="10.10" y="20" width="60" height="40">
   <properties>
    <property name="key" type="object" value="3"/>
    <property name="label" value="a &amp; b"/>
   </properties>
  </object>
  <object id="2" x="120" y="30" rotation="30"><polygon points="0,0 70.5,10 20,60"/></object>
  <object id="3" gid="2" x="40" y="160" width="48" height="48"/>
  <object id="4" template="crate.tx" x="150" y="200"/>
 </objectgroup>
 <group id="3" name="more" offsetx="5">
  <objectgroup id="4" name="signs" draworder="index">
   <object id="5" x="200" y="100" width="50" height="30"><text wrap="1">Hello</text></object>
   <object id="7" x="100" y="120"><point/></object>
   <object id="8" x="180" y="10" width="60" height="30"><ellipse/></object>
  </objectgroup>
 </group>
""".formatted("1,".repeat(32 * 32 - 1) + "2");
    private static final List<String> DRAG_TOOLS = List.of(
            "selectObjects",
            "selectObjects",
            "editPoints",
            "insertRectangle",
            "insertEllipse",
            "insertCapsule",
            "insertPoint",
            "insertText",
            "insertTile",
            "stamp",
            "eraser",
            "bucket");

    private final Product product = new Product();
    private final ObjectClipboard clipboard = new ObjectClipboard();

    @TempDir
    Path folder;

    private Random random;
    private ObjectRig rig;

    @ParameterizedTest
    @CsvSource({"tmx,1", "tmx,2", "tmx,3", "tmj,4", "tmj,5"})
    void undoingEverythingGivesTheFirstBytes(String extension, int seed) throws Exception {
        random = new Random(seed);
        Path file = write(extension);
        String original = Files.readString(file);
        try (MapDocument document = open(file)) {
            List<Runnable> edits = edits();
            for (int round = 0; round < 4; round++) {
                Collections.shuffle(edits, random);
                edits.forEach(edit -> {
                    selectSome();
                    edit.run();
                });
                document.save().await();
                assertReadsBack(document);
            }
            assertTrue(Set.copyOf(rig.steps()).size() > 25, rig.steps()::toString);
            assertNotEquals(original, Files.readString(file));

            rig.tiles.history().goTo(0);
            document.save().await();
            assertEquals(original, Files.readString(file));
        }
    }

    @ParameterizedTest
    @CsvSource({"tmx,1", "tmj,2"})
    void aMoveChangesOneLineForEachValueAtMost(String extension, int linesForBoth) throws Exception {
        Path file = write(extension);
        try (MapDocument document = open(file)) {
            for (MapObject object : rig.objects()) {
                List<String> before = Files.readAllLines(file);
                rig.run(session -> {
                    session.objects().select(List.of(object.id()));
                    new Arranging(session).nudge(1, -1, true);
                });
                document.save().await();

                List<String> after = Files.readAllLines(file);
                assertEquals(before.size(), after.size());
                assertEquals(
                        linesForBoth,
                        IntStream.range(0, after.size())
                                .filter(i -> !after.get(i).equals(before.get(i)))
                                .count());
            }
        }
    }

    private List<Runnable> edits() {
        EditSession session = rig.session;
        ObjectCommands commands = new ObjectCommands(session);
        Arranging arranging = new Arranging(session);
        LayerEdits layers = new LayerEdits(session);
        List<Runnable> edits = new ArrayList<>(List.of(
                () -> {
                    commands.duplicate();
                    selectSome();
                    commands.delete();
                },
                commands::openOrClose,
                arranging::snapToGrid,
                () -> commands.restack(any(List.of(Stacking.values()))),
                () -> commands.moveToLayer(
                        any(ObjectEdits.layersOf(session.map())).id()),
                () -> commands.toNewLayer(random.nextBoolean()),
                () -> arranging.nudge(1, -1, random.nextBoolean()),
                () -> arranging.flip(random.nextBoolean()),
                () -> arranging.turn(90),
                () -> arranging.align(any(List.of(Arranging.Alignment.values()))),
                () -> {
                    clipboard.cut(session);
                    clipboard.paste(session, random.nextBoolean());
                },
                () -> dragKnob("selectObjects", Sketch.Kind.RESIZE),
                () -> dragKnob("selectObjects", Sketch.Kind.TURN),
                () -> {
                    session.objects()
                            .select(ObjectEdits.layersOf(session.map()).stream()
                                    .flatMap(layer -> layer.objects().stream())
                                    .map(MapObject::id)
                                    .toList());
                    dragKnob("editPoints", any(List.of(Sketch.Kind.POINT, Sketch.Kind.MIDDLE)));
                },
                () -> {
                    PixelPoint first = anyPlace();
                    rig.tool("insertPolygon")
                            .click(first)
                            .click(first.plus(60, 5))
                            .click(first.plus(9, 70))
                            .click(first);
                },
                layers::duplicate,
                layers::mergeDown,
                layers::group,
                () -> layers.step(random.nextBoolean())));
        DRAG_TOOLS.forEach(tool -> edits.add(() -> rig.tool(tool).drag(anyPlace(), anyPlace())));
        return edits;
    }

    private void selectSome() {
        rig.tiles.settle();
        rig.tool("selectObjects")
                .run(session -> session.objects()
                        .select(Stream.generate(() -> any(rig.objects()).id())
                                .limit(1 + random.nextInt(2))
                                .toList()));
    }

    private void dragKnob(String tool, Sketch.Kind kind) {
        List<PixelPoint> knobs = rig.tool(tool).knobs(kind);
        if (!knobs.isEmpty()) {
            rig.drag(any(knobs), anyPlace());
        }
    }

    private void assertReadsBack(MapDocument document) throws IOException {
        rig.tiles.settle();
        try (MapDocument again = new Product().open(document.file())) {
            assertEquals(shownIn(document.map()), shownIn(again.map()));
        }
    }

    /** What an instance stores for the values that it does not override means nothing. */
    private static List<Layer> shownIn(TileMap map) {
        return Detaching.of(map).layers();
    }

    private MapDocument open(Path file) {
        List<MapDocument> opened = new ArrayList<>();
        rig = new ObjectRig(new ToolRig(owner -> {
            opened.add(
                    assertDoesNotThrow(() -> product.documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED)));
            return opened.get(0).accelerator();
        }));
        return opened.get(0);
    }

    private Path write(String extension) throws Exception {
        Files.writeString(folder.resolve("tiles.tsx"), Tmx.TILESET.replace("firstgid=\"1\" ", ""));
        Files.writeString(
                folder.resolve("crate.tx"),
                "<template><tileset firstgid='1' source='tiles.tsx'/><object name='crate' gid='3' width='40' height='40'/></template>");
        Path file = Tmx.write(folder, Tmx.map(32, 32, " nextlayerid=\"5\" nextobjectid=\"9\"", BODY));
        try (MapDocument document = product.open(file)) {
            document.saveAs(folder.resolve("map." + extension)).await();
            return document.file();
        }
    }

    private PixelPoint anyPlace() {
        return new PixelPoint(random.nextDouble(256), random.nextDouble(256));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
