package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.TemplateDocument;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.MapObject;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.testing.Rows;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.objects.ChosenTemplate;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.TemplateEdits;
import org.tilewright.tools.internal.properties.SessionTopics;
import org.tilewright.tools.internal.properties.Topics;
import org.tilewright.tools.internal.tilesets.CollisionShapes;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.TilesetSteps;

class TemplatesTest {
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
    @CsvSource({"1,door.tx", "2,door.tx", "3,door.tx", "5,door.tx", "1,door.tj", "3,door.tj", "4,door.tj"})
    void anObjectBecomesTheFirstInstanceAndDetachingBringsItBack(int id, String name) throws Exception {
        MapObject before = shown(game.session.map(), id);
        TemplateEdits edits = new TemplateEdits(game.select(id).session);
        game.assets.write(edits.draft(), game.file(name), WriteGate.OPEN);
        edits.replaceWith(new ChosenTemplate(game.file(name), game.assets.templateFor(game.document, game.file(name))));

        assertEquals(before, shown(game.readBack(), id));
        assertTrue(
                game.saved()
                        .matches("(?s).*<object id=\"" + id + "\" template=\"" + name
                                + "\" x=\"[\\d.]+\" y=\"\\d+\"\\s*(/>|></object>).*"),
                game.saved());
        edits.detach();
        assertEquals(List.of(before), ObjectEdits.find(game.readBack(), Set.of(id)));
    }

    @Test
    void aClickPlacesAnotherOfTheSelectedInstance() throws Exception {
        game.select(4).objects.tool("insertTemplate").click(30.2, 240);

        assertTrue(game.saved().contains("<object id=\"9\" template=\"crate.tx\" x=\"30\" y=\"240\"/>"), game.saved());
    }

    @Test
    void resetDropsEveryOverrideAndKeepsThePlace() throws Exception {
        String original = game.saved();
        game.select(4).row("Rotation").set("45");
        game.row("life").set("1");
        new TemplateEdits(game.session).reset();

        assertEquals(original, game.saved());
    }

    @Test
    void instancesFollowAnEditOfTheirTemplateButForWhatTheyOverride() throws Exception {
        game.select(4).row("Name").set("mine");
        game.saved();
        try (TemplateDocument template = game.assets.openTemplate(
                game.file("crate.tx"), game.session.accelerator().owner())) {
            Topics topics = new SessionTopics(
                            new ToolRig(owner -> template.accelerator()).session, template::file, () -> Project.NONE)
                    .ofTemplate();
            Rows.of(topics.sheet().orElseThrow(), "Name").set("barrel");
            Rows.of(topics.sheet().orElseThrow(), "Width").set("16");

            assertEquals(
                    List.of("mine", "16"),
                    List.of(game.row("Name").text(), game.row("Width").text()));
            assertFalse(game.document.isDirty());
            template.save(WriteGate.OPEN);
            assertEquals(
                    List.of("<object name=\"barrel\" gid=\"3\" width=\"16\" height=\"40\">"),
                    Rows.changedLines(GameRig.TEMPLATE, Files.readString(template.file())));
            Rows.of(topics.sheet().orElseThrow(), "Width").set("99");
        }
        assertEquals("16", game.row("Width").text());
    }

    @Test
    void instancesFollowTheFileToo() throws IOException {
        Files.writeString(game.file("crate.tx"), GameRig.TEMPLATE.replace("crate", "chest of gold"));
        game.assets.refresh(game.file("crate.tx"), AssetKind.TEMPLATE);

        assertEquals("chest of gold", game.select(4).row("Name").text());
    }

    @Test
    void aTemplateStaysOneObject() throws IOException {
        try (TemplateDocument template = game.assets.openTemplate(game.file("crate.tx"), Owner.thisThread())) {
            ObjectRig rig = new ObjectRig(new ToolRig(owner -> template.accelerator()));
            rig.session.proposals().require(TemplateDocument::requireTemplate);
            rig.session.objects().select(Set.of(TemplateDocument.OBJECT));
            rig.run(session -> new ObjectCommands(session).delete())
                    .run(session -> new Arranging(session).nudge(1, 0, true));

            assertEquals(List.of("Delete Object failed: A template is always one object"), rig.tiles.failures);
            assertFalse(template.isDirty());
        }
    }

    @Test
    void aTileOfAnEmbeddedTilesetMakesNoTemplate() {
        TilesetSteps.embed(game.session, 1);

        assertEquals(
                "A template cannot use the embedded tileset tiles. Export the tileset first.",
                assertThrows(IllegalArgumentException.class, new TemplateEdits(game.select(3).session)::draft)
                        .getMessage());
    }

    @Test
    void theObjectToolsDrawCollisionShapesAsStepsOfTheTileset() throws IOException {
        try (TilesetDocument tileset = game.assets.openTileset(game.file("tiles.tsx"), Owner.thisThread())) {
            List<ToolRig> tools = new ArrayList<>();
            CollisionShapes shapes = new CollisionShapes(
                    new EditedTileset(tileset.accelerator(), TilesetDocument.SLOT, tileset.file()), 0, map -> {
                        tools.add(new ToolRig(map));
                        return tools.get(0).session;
                    });
            ObjectRig rig = new ObjectRig(tools.get(0));
            shapes.show(1);
            rig.tool("insertEllipse").drag(1, 2, 7, 8);
            shapes.show(2);
            assertEquals(List.of(), rig.objects());
            rig.tool("insertPoint").click(3, 3);

            History history = tileset.accelerator().history();
            assertEquals(List.of("Add Ellipse", "Add Point"), history.names());
            history.undo();
            assertEquals(List.of(), rig.objects());
            tileset.save(WriteGate.OPEN);
            assertEquals(GameRig.TILESET.replace(" <tile id=\"2\"", """
                     <tile id="1">
                      <objectgroup draworder="index" id="2">
                       <object id="1" x="1" y="2" width="6" height="6">
                        <ellipse/>
                       </object>
                      </objectgroup>
                     </tile>
                     <tile id="2"\
                    """), Files.readString(tileset.file()));

            shapes.show(1);
            rig.run(session -> new ObjectCommands(session).selectAll())
                    .run(session -> new ObjectCommands(session).delete());
            tileset.save(WriteGate.OPEN);
            assertEquals(GameRig.TILESET, Files.readString(tileset.file()));
        }
    }

    private static MapObject shown(TileMap map, int id) {
        return ObjectEdits.find(Detaching.of(map), Set.of(id)).get(0);
    }
}
