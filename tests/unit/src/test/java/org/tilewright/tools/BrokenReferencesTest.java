package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.model.World;
import org.tilewright.project.internal.checks.FileCheck;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.testing.Product;
import org.tilewright.testing.Rows;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.references.Relinking;

class BrokenReferencesTest {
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

    @Test
    void aSoundGameHasNone() {
        assertEquals(List.of(), new FileCheck(game.product.checks).run(game.document.asFile()));
    }

    @Test
    void theyFollowEditsAndNameTheirPlaces() {
        game.select(2).add("sound", "file").row("sound").set("beep.ogg");
        new ObjectCommands(game.select(3).session).delete();

        assertEquals(
                List.of(
                        "No object has the id 3 in map.tmx: Object 1 \"door\", property \"key\"",
                        "Missing file \"beep.ogg\" in map.tmx: Object 2, property \"sound\""),
                described(new FileCheck(game.product.checks).run(game.document.asFile())));
    }

    @Test
    void locatingOneFileMendsThoseThatMovedWithItInOneStep() throws Exception {
        String before = game.saved();
        moveIntoFolder("tiles.tsx", "crate.tx", "tiles.png");
        Product product = new Product();
        try (MapDocument map = product.open(game.document.file())) {
            FileCheck check = new FileCheck(product.checks);
            List<Finding> findings = check.run(map.asFile());
            assertEquals(
                    List.of(
                            "Missing tileset \"tiles.tsx\" in map.tmx: Tileset \"tiles.tsx\"",
                            "Missing template \"crate.tx\" in map.tmx: Object 4"),
                    described(findings));

            Transaction edit = map.accelerator().begin(Relinking.STEP);
            relinking(findings, "art/tiles.tsx", product).forEach(change -> change.mend(edit, Progress.IGNORED));
            edit.commit();
            map.save().await();

            assertEquals(List.of(), check.run(map.asFile()));
            assertEquals(
                    List.of(
                            "<tileset firstgid=\"1\" source=\"art/tiles.tsx\"/>",
                            "<object id=\"4\" template=\"art/crate.tx\" x=\"150\" y=\"200\"/>"),
                    Rows.changedLines(before, Files.readString(map.file())));
        }
    }

    @Test
    void aTilesetsImageIsMendedInItsOwnFile() throws IOException {
        moveIntoFolder("tiles.png");
        List<Finding> findings = new FileCheck(game.product.checks).run(game.document.asFile());
        assertEquals(List.of("Missing image \"tiles.png\" in tiles.tsx"), described(findings));

        try (TilesetDocument tileset = game.assets.openTileset(
                findings.get(0).file(), game.session.accelerator().owner())) {
            Relinking.mend(tileset, relinking(findings, "art/tiles.png", game.product));
            tileset.save(WriteGate.OPEN);
        }
        assertEquals(
                List.of("<image source=\"art/tiles.png\" width=\"32\" height=\"8\"/>"),
                Rows.changedLines(GameRig.TILESET, Files.readString(game.file("tiles.tsx"))));
        assertEquals(List.of(), new FileCheck(game.product.checks).run(game.document.asFile()));
    }

    @Test
    void aWorldsMapIsLocatedTooAndAnotherKindOfFileIsRefused() throws IOException {
        Path file =
                Files.writeString(game.file("all.world"), "{\"maps\":[{\"fileName\":\"old.tmx\",\"x\":8,\"y\":0}]}");
        try (AssetDocument<World> world = game.assets.openWorld(file, Owner.thisThread())) {
            List<Finding> findings = new FileCheck(game.product.checks).run(world);
            assertEquals(
                    "This is a tileset, not a map",
                    assertThrows(ProblemException.class, () -> relinking(findings, "tiles.tsx", game.product))
                            .problem()
                            .cause());
            Relinking.mend(world, relinking(findings, "map.tmx", game.product));
            world.save(WriteGate.OPEN);

            assertEquals(List.of(Relinking.STEP), world.accelerator().history().names());
        }
        assertEquals(
                "{\"maps\":[{\"fileName\":\"map.tmx\",\"x\":8,\"y\":0}]}",
                Files.readString(file).replaceAll(",\"(height|width)\":0|\"(height|width)\":0,", ""));
    }

    private List<Relinking> relinking(List<Finding> findings, String found, Product product) throws ProblemException {
        return Relinking.withOthersBeside(
                findings.get(0).missing(),
                game.file(found),
                findings.stream().map(Finding::missing).toList(),
                product.documents.assets());
    }

    private void moveIntoFolder(String... names) throws IOException {
        Files.createDirectory(game.file("art"));
        for (String name : names) {
            Files.move(game.file(name), game.file("art/" + name));
        }
    }

    private static List<String> described(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.problem().cause() + " in " + finding.where())
                .toList();
    }
}
