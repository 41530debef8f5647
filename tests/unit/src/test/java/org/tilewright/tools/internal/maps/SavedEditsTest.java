package org.tilewright.tools.internal.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Assets;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class SavedEditsTest {
    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void everyEditReadsBackAndUndoingThemAllGivesTheFirstBytes(Grid grid) throws Exception {
        for (String name : List.of("map.tmx", "map.tmj")) {
            Path file = write(grid, name);
            String first = Files.readString(file);
            ManualOwner owner = new ManualOwner();
            try (MapDocument document = product.documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED)) {
                Bench bench = new Bench(document.accelerator(), owner);
                List<Runnable> edits = List.of(
                        () -> bench.maps.resize(new Resize(new TileRect(-3, 1, 30, 9), false)),
                        () -> bench.run(
                                bench.maps.offset(new Offset(Offset.Scope.ALL_LAYERS, false, -5, 3, true, false))),
                        grid.infinite() ? bench.maps::makeFinite : bench.maps::makeInfinite,
                        () -> bench.choose(Bench.GROUP).duplicate(),
                        bench.layers::ungroup,
                        () -> bench.choose(Maps.PROPS).step(false),
                        bench.layers::mergeDown,
                        () -> bench.layers.add(LayerKind.IMAGE),
                        () -> bench.run(bench.maps.change(new MapProperties(
                                Grid.orthogonal(1, 1, 24, 24), 0xFF10_2030, 4, 0.5, "Level", CellEncoding.ZLIB))),
                        bench.maps::autocrop,
                        () -> bench.choose(Bench.GROUP).delete());
                for (Runnable edit : edits) {
                    edit.run();
                    TileMap edited = bench.map();
                    document.save().await();
                    TileMap read = new Assets().map(file);
                    assertEquals(
                            List.of(
                                    edited.layers(),
                                    edited.info(),
                                    edited.grid().area()),
                            List.of(read.layers(), read.info(), read.grid().area()),
                            bench.steps().toString());
                }
                assertEquals(edits.size(), bench.steps().size(), bench.steps() + " " + bench.failures);

                document.accelerator().history().goTo(0);
                document.save().await();
                assertEquals(first, Files.readString(file));
            }
        }
    }

    @Test
    void layerEditsChangeOnlyTheirOwnLines() throws Exception {
        Path file = write(Grid.orthogonal(20, 12, 16, 8), "map.tmx");
        List<String> first = Files.readAllLines(file);
        ManualOwner owner = new ManualOwner();
        try (MapDocument document = product.documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED)) {
            Bench bench = new Bench(document.accelerator(), owner);
            bench.layers.rename(Maps.GROUND, "Sand & sea");
            bench.choose(Maps.GROUND).add(LayerKind.OBJECT);
            document.save().await();
        }
        List<String> added = new ArrayList<>(Files.readAllLines(file));
        assertEquals(first.size() + 1, added.size());
        added.removeAll(first);
        assertEquals(
                List.of(
                        first.get(1).replace("nextlayerid=\"6\"", "nextlayerid=\"7\""),
                        " <layer id=\"1\" name=\"Sand &amp; sea\" width=\"20\" height=\"12\">",
                        " <objectgroup id=\"6\" name=\"Object Layer 1\"/>"),
                added);
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void aNewMapReadsBackAndItsChoicesAreRemembered(Grid grid) throws IOException {
        for (String extension : List.of("tmx", "tmj")) {
            NewMap choices = new NewMap(grid, CellEncoding.ZSTD, extension);
            Path file = choices.file(folder.toString(), "new", List.of("tmx", "tmj"));
            assertEquals(choices.map(), new Assets().map(new Assets().write(choices.map(), null, file)));
            assertEquals(choices, NewMap.recalled(choices.remembered()));
        }
    }

    @Test
    void aNewMapTakesNoFileThatExists() throws IOException {
        List<String> known = List.of("tmx", "json");
        Files.createFile(folder.resolve("map1.json"));
        assertEquals("map2", NewMap.freeName(folder, known));
        assertEquals(folder.resolve("a.b.tmx"), NewMap.USUAL.file(folder.toString(), " a.b ", known));
        for (String bad : List.of("map1.json", "", "nowhere/map", "\0")) {
            assertThrows(IllegalArgumentException.class, () -> NewMap.USUAL.file(folder.toString(), bad, known));
        }
        assertThrows(
                IllegalArgumentException.class,
                new NewMap(Grid.orthogonal(100_000, 100_000, 8, 8), CellEncoding.CSV, "tmx")::map);
        for (String damaged : List.of("", "2 ORTHOGONAL", "1 ROUND", "1 ORTHOGONAL x")) {
            assertEquals(NewMap.USUAL, NewMap.recalled(damaged));
        }
    }

    @Test
    void anImageIsMeasuredAndLinkedFromTheMapsFolder() throws IOException {
        Tmx.writeSheet(folder.resolve("art/sky.png"), 30, 20, Tmx.COLOURS);
        Files.writeString(folder.resolve("notes.png"), "words");
        ImageLayer blank = new ImageLayer(LayerInfo.named(1, ""), null, false, false);
        ImageRegion image =
                LayerProperties.imageAt(folder.resolve("art/sky.png").toString(), blank, folder);

        assertEquals(List.of(120, 20), List.of(image.width(), image.height()));
        assertEquals(
                "art/sky.png", LayerProperties.imagePathOf(new ImageLayer(blank.info(), image, false, false), folder));
        for (String bad : List.of("notes.png", "none.png")) {
            assertTrue(assertThrows(IllegalArgumentException.class, () -> LayerProperties.imageAt(bad, blank, folder))
                    .getMessage()
                    .contains(bad));
        }
    }

    private Path write(Grid grid, String name) throws IOException {
        return new Assets().write(Bench.level(grid), null, folder.resolve(name));
    }
}
