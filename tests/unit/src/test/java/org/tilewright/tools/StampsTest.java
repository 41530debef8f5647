package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.tools.ToolRig.SQUARES;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Scene;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.maps.MapEdits;
import org.tilewright.tools.internal.maps.Resize;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.stamps.SavedStamps;
import org.tilewright.tools.internal.stamps.StampTurn;
import org.tilewright.tools.internal.stamps.TileClipboard;

class StampsTest {
    private static final TileRect BLOCK = new TileRect(4, 5, 3, 2);

    private final TileClipboard clipboard = new TileClipboard(new LastCopy());

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aStampThatIsFlippedOrTurnedIsDrawnSo(Grid grid) throws IOException {
        double angle = grid.orientation() == Orientation.HEXAGONAL ? Math.PI / 3 : Math.PI / 2;
        ToolRig rig = new ToolRig(withDottedTiles(grid));
        rig.session.selectStamp(
                Stamp.of(3, Maps.tile(0), Maps.tile(0), Maps.tile(1), Maps.tile(0), Cell.EMPTY, Cell.EMPTY));
        Map<PixelPoint, Integer> before = dots(rig);
        Random random = new Random(5);
        for (int round = 0; round < 10; round++) {
            StampTurn turn = StampTurn.values()[random.nextInt(StampTurn.values().length)];
            Map<PixelPoint, Integer> after = dots(rig.run(turn::applyTo));

            assertEquals(before.size(), after.size());
            for (Map.Entry<PixelPoint, Integer> dot : before.entrySet()) {
                double x = dot.getKey().x();
                double y = dot.getKey().y();
                double sine = Math.sin(turn == StampTurn.LEFT ? -angle : angle);
                PixelPoint expected = switch (turn) {
                    case FLIP_HORIZONTALLY -> new PixelPoint(-x, y);
                    case FLIP_VERTICALLY -> new PixelPoint(x, -y);
                    case RIGHT, LEFT -> new PixelPoint(x * Math.cos(angle) - y * sine, x * sine + y * Math.cos(angle));
                };
                assertTrue(
                        after.entrySet().stream()
                                .anyMatch(other -> other.getValue().equals(dot.getValue())
                                        && Math.hypot(
                                                        other.getKey().x() - expected.x(),
                                                        other.getKey().y() - expected.y())
                                                < 4),
                        turn + " of " + dot);
            }
            before = after;
        }
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aPasteIntoAnotherMapKeepsItsLookAndBringsItsTilesetInTheSameStep(Grid grid) {
        ToolRig source = new ToolRig(grid)
                .fill(Maps.PROPS, new TileRect(0, 0, 9, 9), 7)
                .select(BLOCK)
                .run(clipboard::copy);
        source.run(SelectionEdits::invert).run(SelectionEdits::delete);
        Grid.Stagger stagger = grid.stagger();
        ToolRig target = new ToolRig(withOtherImage(
                grid.withStagger(new Grid.Stagger(stagger.columns(), !stagger.even(), stagger.hexSide()))));

        target.tool("eraser").run(clipboard::paste);
        assertSame(target.first, target.session.map());
        target.click(20, 20);

        assertEquals(source.lookFrom(5, 6).keySet(), target.lookFrom(20, 20).keySet());
        assertEquals(Set.of(Cell.of(2, 7)), Set.copyOf(target.tiles().values()));
        assertEquals(source.first.tileset(1), target.session.map().tileset(2));
        target.history().undo();
        assertSame(target.first, target.session.map());
        assertEquals(6, target.click(9, 9).tiles().size());
        assertEquals(
                2,
                target.run(clipboard::paste)
                        .click(30, 30)
                        .session
                        .map()
                        .tilesets()
                        .size());
    }

    @Test
    void aCutCanBePastedInPlaceOnAnotherLayer() {
        ToolRig rig = new ToolRig(SQUARES)
                .fill(Maps.PROPS, BLOCK, 7)
                .tool("wand")
                .click(4, 5)
                .run(clipboard::cut);
        rig.session.layers().select(Maps.GROUND);
        rig.run(clipboard::pasteInPlace);

        assertEquals(Map.of(), rig.tiles());
        assertEquals(
                ToolRig.cellsOf(BLOCK),
                ToolRig.tiles(rig.session.map(), Maps.GROUND).keySet());
        assertEquals(
                List.of("Set Up", "Select", "Cut", "Paste in Place"),
                rig.history().names());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aStampOfSeveralLayersFindsThemByNameOrAddsThem(Grid grid) {
        ToolRig rig = new ToolRig(grid).fill(Maps.GROUND, BLOCK, 1).fill(Maps.PROPS, new TileRect(4, 5, 1, 1), 2);
        rig.session.layers().select(List.of(Maps.PROPS, Maps.GROUND));
        rig.hold(Modifier.SHIFT).rightDrag(4, 5, 6, 6).hold();
        assertEquals(List.of("ground 0", "props 0"), counts(rig));

        rig.session.layers().select(Maps.PROPS);
        assertEquals(List.of("ground 6", "props 1"), counts(rig.click(20, 20)));
        rig.run(session ->
                session.edit("Delete", edit -> edit.change(map -> map.withLayers(List.of(map.layer(Maps.GROUND))))));
        assertEquals(List.of("ground 18", "props 2"), counts(rig.click(10, 10).click(30, 30)));
    }

    @Test
    void ctrlAndTheOtherButtonPickTheTopLayerThatShowsATile() {
        ToolRig rig = new ToolRig(SQUARES)
                .fill(Maps.GROUND, BLOCK, 1)
                .fill(Maps.PROPS, new TileRect(4, 5, 1, 1), 2)
                .hold(Modifier.CONTROL);

        assertEquals("ground", rig.rightDrag(5, 5, 5, 5).session.tileLayer().name());
        assertEquals("props", rig.rightDrag(4, 5, 4, 5).session.tileLayer().name());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aStoredStampComesBackInAnotherMapAndAnotherRun(Grid grid) throws IOException {
        ToolRig source =
                new ToolRig(withDottedTiles(grid)).fill(Maps.PROPS, BLOCK, 1).rightDrag(4, 5, 6, 6);
        List<String> told = new ArrayList<>();
        source.run(session -> stampsOf(source).store(session, 3, () -> told.add("stored")));
        ToolRig target = new ToolRig(withOtherImage(grid));

        target.run(session -> stampsOf(target).recall(session, 4))
                .run(session -> stampsOf(target).recall(session, 3))
                .click(11, 11);

        assertEquals(List.of("stored"), told);
        assertEquals(List.of("Recall Stamp 4 failed: No stamp is stored under 4"), target.failures);
        assertEquals(source.lookFrom(5, 6).keySet(), target.lookFrom(11, 11).keySet());
        assertEquals(Set.of(Cell.of(2, 1)), Set.copyOf(target.tiles().values()));
        assertEquals(
                1,
                source.run(session -> stampsOf(source).recall(session, 3))
                        .click(20, 20)
                        .session
                        .map()
                        .tilesets()
                        .size());
    }

    @Test
    void aStampOfVersion1FollowsItsTilesetToOtherColumns() throws IOException {
        Path stored = Files.createDirectory(folder.resolve("stamps-1"));
        String note = "<properties><property name='columns of tileset 0' type='int' value='2'/></properties>";
        Files.move(
                Tmx.write(stored, Tmx.map(1, 1, "", note + Tmx.TILESET + Tmx.csvLayer(1, "", "4"))),
                stored.resolve("1.tmx"));
        ToolRig rig = new ToolRig(SQUARES);

        rig.run(session -> stampsOf(rig).recall(session, 1)).click(3, 3);

        assertEquals(List.of(), rig.failures);
        assertEquals(List.of(Cell.of(2, 5)), List.copyOf(rig.tiles().values()));
    }

    @Test
    void aDamagedStampFileIsNamed() throws IOException {
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("stamps-1")).resolve("1.tmx"), "<map");
        ToolRig rig = new ToolRig(SQUARES);
        rig.run(session -> stampsOf(rig).recall(session, 1));

        assertTrue(rig.failures.get(0).contains(file.toString()), rig.failures.get(0));
    }

    @Test
    void theStampFollowsTilesetsThatComeAndGo() {
        ToolRig rig = new ToolRig(SQUARES);
        rig.session.selectStamp(Stamp.of(1, Maps.tile(5)));
        rig.run(session -> session.edit("Remove", edit -> edit.change(map -> map.withTilesets(List.of()))));
        assertEquals(Optional.of("The map has no tileset: drop an image on the window"), rig.session.refusal());

        rig.history().undo();
        assertEquals(Set.of(Maps.tile(0)), Set.copyOf(rig.click(1, 1).tiles().values()));
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void theStampKeepsItsLookThroughAResizeByAnOddNumberOfLines(Grid grid) {
        ToolRig rig = new ToolRig(grid).fill(Maps.PROPS, BLOCK, 1);
        Map<PixelPoint, Long> look = rig.lookFrom(5, 6);
        rig.hold(Modifier.SHIFT).rightDrag(4, 5, 6, 6).hold();

        rig.run(session -> new MapEdits(session).resize(new Resize(new TileRect(1, 1, 30, 30), false)));

        assertEquals(look, new ToolRig(rig.click(20, 20).session.map()).lookFrom(20, 20));
    }

    private SavedStamps stampsOf(ToolRig rig) {
        return new SavedStamps(rig.product.formats, rig.product.documents, folder);
    }

    private static List<String> counts(ToolRig rig) {
        return rig.session.map().tileLayers().stream()
                .map(layer -> layer.name() + " " + layer.cells().filledCount())
                .toList();
    }

    private static TileMap withOtherImage(Grid grid) {
        return withSheet(grid, Path.of("other.png"), 8, 8);
    }

    /** Two tiles of a cell's size, each with a dot of a colour of its own to the right of its centre and one below. */
    private TileMap withDottedTiles(Grid grid) throws IOException {
        int width = grid.tileWidth();
        int height = grid.tileHeight();
        BufferedImage sheet = new BufferedImage(2 * width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 4 * 36; i++) {
            int dot = i / 36;
            sheet.setRGB(
                    dot / 2 * width + width / 2 - 3 + (dot % 2 == 0 ? 20 : 0) + i % 6,
                    height / 2 - 3 + (dot % 2 == 0 ? 0 : 20) + i / 6 % 6,
                    Tmx.COLOURS[dot]);
        }
        ImageIO.write(sheet, "png", folder.resolve("dots.png").toFile());
        return withSheet(grid, folder.resolve("dots.png"), width, height);
    }

    private static TileMap withSheet(Grid grid, Path file, int width, int height) {
        ImageRegion image = Maps.image(file, 2 * width, height);
        return Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE)
                .withEmbeddedTilesets(old -> Tileset.of(
                        "tiles",
                        width,
                        height,
                        TilesetInfo.of(new TilesetInfo.Sheet(image, 0, 0), CustomData.NONE),
                        Map.of(),
                        List.of()));
    }

    /** Paints the stamp and draws it: the colours of its dots, by their place from the centre of its only second tile. */
    private static Map<PixelPoint, Integer> dots(ToolRig rig) {
        Map<TilePoint, Long> tiles = rig.click(20, 20).tiles();
        Scene scene = Scenes.of(rig.session.map());
        PixelPoint origin = rig.centreOf(tiles.keySet().stream()
                .filter(cell -> Cell.tileId(tiles.get(cell)) == 1)
                .findFirst()
                .orElseThrow());
        Map<PixelPoint, Integer> dots = new HashMap<>();
        for (TilePoint cell : tiles.keySet()) {
            PixelPoint corner = rig.centreOf(cell).plus(-30, -30);
            int[] pixels = Compositor.compose(scene, 1, (long) corner.x(), (long) corner.y(), 60, 60);
            IntStream.range(0, pixels.length)
                    .boxed()
                    .filter(i -> Arrays.stream(Tmx.COLOURS).anyMatch(colour -> colour == pixels[i]))
                    .collect(Collectors.groupingBy(i -> pixels[i]))
                    .forEach((colour, places) -> dots.put(
                            corner.plus(
                                    places.stream().collect(Collectors.averagingInt(i -> i % 60)) + 0.5 - origin.x(),
                                    places.stream().collect(Collectors.averagingInt(i -> i / 60)) + 0.5 - origin.y()),
                            colour));
        }
        assertEquals(8, dots.size());
        rig.history().undo();
        return dots;
    }
}
