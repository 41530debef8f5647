package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.Projects;
import org.tilewright.documents.WriteGate;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.ProjectCommand;
import org.tilewright.model.PropertyValue;
import org.tilewright.testing.Product;
import org.tilewright.testing.Rows;
import org.tilewright.tools.internal.properties.ProjectSheets;
import org.tilewright.tools.internal.properties.PropertyType;
import org.tilewright.tools.internal.properties.Row;

class ProjectTypesTest {
    private static final ProjectSheets.Part THING = new ProjectSheets.Part(ProjectSheets.Kind.CLASS, 0);
    private static final ProjectSheets.Part WAY = new ProjectSheets.Part(ProjectSheets.Kind.ENUM, 1);

    @TempDir
    Path folder;

    private GameRig game;
    private AssetDocument<Project> project;

    @BeforeEach
    void open() throws Exception {
        game = new GameRig(folder, "tmx");
        project = game.assets.openProject(game.file("game.tiled-project"), Owner.thisThread());
    }

    @AfterEach
    void close() {
        project.close();
        game.close();
    }

    @Test
    void aChangedDefaultShowsInOpenMapsAndIsOneLine() throws IOException {
        row(THING, "facing").set("north");

        assertEquals("north", game.select(4).row("facing").text());
        assertEquals(List.of("\"value\": \"north\""), savedChanges());
    }

    @Test
    void defaultsFollowAnEnumThatIsRenamedOrStoredOtherwise() throws IOException {
        row(WAY, "Name").set("Heading");
        row(WAY, "1").set("down");
        assertEquals(
                List.of("\"propertyType\": \"Heading\",", "\"value\": \"down\"", "\"name\": \"Heading\",", "\"down\""),
                savedChanges());

        row(WAY, "Saved as").set("Number");
        Rows.run(row(WAY, "1"), Row.Deed.RAISE);
        assertEquals(
                new PropertyValue.Scalar(PropertyValue.Kind.INT, "0", "Heading"),
                project.asset().membersOf("Thing").byName().get("facing"));
    }

    @Test
    void noClassIsOfferedAsAMemberOfItself() {
        ProjectSheets.Part outer = sheets().add(ProjectSheets.Kind.CLASS);
        Rows.add(row(outer, "Members"), "inner", "Thing");

        assertEquals(
                List.of("Way", "Harm"),
                row(THING, "Members").adder().orElseThrow().types().stream()
                        .map(PropertyType::name)
                        .skip(8)
                        .toList());
    }

    @Test
    void namesStayApart() {
        assertEquals(
                "The name \"Way\" is taken",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> row(THING, "Name").set("Way"))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> row(WAY, "0").set("south"));
        assertThrows(
                IllegalArgumentException.class,
                () -> row(new ProjectSheets.Part(ProjectSheets.Kind.ENUM, 2), "2")
                        .set("a,b"));
        assertFalse(project.isDirty());
    }

    @Test
    void aNewCommandIsReadBack() throws IOException {
        ProjectSheets.Part command = sheets().add(ProjectSheets.Kind.COMMAND);
        row(command, "Program").set("./run");
        project.save(WriteGate.OPEN);

        assertEquals(
                List.of(new ProjectCommand("Command1", "./run", "%mapfile", "", "", true, true, true)),
                ((Project) new Product().documents.assets().peek(project.file())).commands());
    }

    @Test
    void aMapBelongsToTheNearestProjectUnlessTheOpenOneHasIt(@TempDir Path elsewhere) throws IOException {
        Projects projects = game.product.documents.projects();
        Path other = elsewhere.toRealPath().resolve("other.tiled-project");
        game.assets.write(Projects.emptyFor(other), other, WriteGate.OPEN);
        projects.open(other);
        assertEquals(Optional.of(project.file()), projects.fileFor(game.document.file()));

        game.assets.write(Project.of(List.of(Link.to(game.folder)), List.of()), other, WriteGate.OPEN);
        assertEquals(Optional.of(other), projects.fileFor(game.document.file()));
    }

    private ProjectSheets sheets() {
        return new ProjectSheets(project.asset(), game.folder, project::edit);
    }

    private Row row(ProjectSheets.Part part, String label) {
        return Rows.of(sheets().sheetOf(part), label);
    }

    private List<String> savedChanges() throws IOException {
        project.save(WriteGate.OPEN);
        return Rows.changedLines(GameRig.PROJECT, Files.readString(project.file()));
    }
}
