package org.tilewright.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

class LdtkLevelsTest {
    private Castle castle;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        castle = new Castle(folder);
    }

    @Test
    void layersGoFromTheBottomUpAndKeepTheirLooks() throws IOException {
        TileMap hall = hall();
        assertEquals(
                List.of("Floor", "Floor 2", "Floor 3", "Floor objects", "Walls", "Walls tiles", "Things"),
                Castle.layerNames(hall));
        LayerInfo floor = Castle.layer(hall, "Floor 2").info();
        assertEquals(
                List.of(false, 0.5, 3.0, -2.0, 0.3, 1.0),
                List.of(
                        floor.visible(),
                        floor.opacity(),
                        floor.offsetX(),
                        floor.offsetY(),
                        floor.parallaxX(),
                        floor.parallaxY()));
        assertEquals(0.25, Castle.layer(hall, "Floor 3").info().opacity());
        assertEquals(0xFF10_2030, hall.info().background());
        assertTrue(Castle.properties(hall.info().custom()).contains("music FILE sound/hall.ogg"));
    }

    @Test
    void tilesKeepTheirFlipsAndPlaces() throws IOException {
        TileMap hall = hall();
        assertEquals(Cell.of(1, 0) | Cell.FLIP_HORIZONTAL, Castle.cell(hall, "Floor", 0, 1));
        assertEquals(Cell.of(1, 1) | Cell.FLIP_VERTICAL, Castle.cell(hall, "Floor 2", 0, 1));
        assertEquals(
                new MapObject.Pose(17, 11, 8, 8, 0),
                Castle.objects(hall, "Floor objects").get(0).pose());
    }

    @Test
    void aPartialColumnShiftsNeitherTilesNorTheirData() throws IOException {
        TileMap hall = hall();
        long whole = Castle.cell(hall, "Walls tiles", 0, 0);
        assertEquals(Castle.stoneAt(8, 8), Castle.pixel(hall, whole, 0, 0));
        assertEquals(
                List.of("ldtk.data STRING slippery\nwhen wet", "ldtk.tags STRING Key,Gem"),
                Castle.tileProperties(hall, whole));
        long partial = Castle.cell(hall, "Walls tiles", 2, 0);
        assertEquals(Castle.stoneAt(27, 2), Castle.pixel(hall, partial, 3, 2));
        assertEquals(0, Castle.pixel(hall, partial, 4, 2));
        assertEquals(List.of("ldtk.data STRING edge"), Castle.tileProperties(hall, partial));
    }

    @Test
    void intGridValuesAreColouredTilesThatRuleTilesHide() throws IOException {
        TileMap hall = hall();
        long rock = Castle.cell(hall, "Walls", 0, 0);
        assertEquals(
                List.of("color COLOR #ff804020", "group STRING Solid", "name STRING rock", "value INT 1"),
                Castle.tileProperties(hall, rock));
        assertEquals(0xFF80_4020, Castle.pixel(hall, rock, 7, 7));
        assertEquals(0xFF00_00FF, Castle.pixel(hall, Castle.cell(hall, "Walls", 2, 0), 0, 0));
        assertEquals(
                List.of("color COLOR #ff808080", "value INT 9"),
                Castle.tileProperties(hall, Castle.cell(hall, "Walls", 1, 1)));
        assertFalse(Castle.layer(hall, "Walls").info().visible());
        assertTrue(Castle.layer(castle.map("Cellar"), "Walls").info().visible());
    }

    @Test
    void oldProjectsListTheirValues() throws IOException {
        castle.edit("'intGridCsv': [1, 0, 7, 0, 9, 0]", "'intGrid': [{ 'coordId': 5, 'v': 6 }]");
        TileMap hall = hall();
        assertEquals(
                List.of("color COLOR #ff0000ff", "value INT 7"),
                Castle.tileProperties(hall, Castle.cell(hall, "Walls", 2, 1)));
    }

    @Test
    void aValueFillsAllTheCellsOfAFinerGrid() throws IOException {
        castle.edit(castle.cellar, "'gridTiles': []", "'gridTiles': [{ 'px': [4, 0], 'src': [0, 0] }]")
                .edit("'parallaxScaling': false", "'tilePivotX': 0.5")
                .convert();
        TileMap cellar = castle.map("Cellar");
        assertEquals(Grid.orthogonal(4, 4, 4, 4), cellar.grid());
        CellGrid walls = ((TileLayer) Castle.layer(cellar, "Walls")).cells();
        assertEquals(new TileRect(2, 2, 2, 2), walls.filledBounds());
        assertEquals(4, walls.filledCount());
        LayerInfo floor = Castle.layer(cellar, "Floor").info();
        assertEquals(List.of(-2.0, 4.0), List.of(floor.offsetX(), floor.offsetY()));
    }

    @Test
    void entitiesKeepTheirBoxesAndArt() throws IOException {
        TileMap hall = hall();
        MapObject guard = Castle.objects(hall, "Things").get(0);
        assertEquals("Guard", guard.custom().className());
        assertEquals(new MapObject.Pose(4, 16, 16, 8, 0), guard.pose());
        assertEquals(Castle.stoneAt(23, 15), Castle.pixel(hall, guard.tile(), 15, 7));
        MapObject aura = Castle.objects(hall, "Things").get(1);
        assertEquals(new MapObject.Pose(1, 2, 6, 4, 0), aura.pose());
        assertEquals(Shape.Plain.ELLIPSE, aura.shape());
    }

    @Test
    void fieldsBecomePlainProperties() throws IOException {
        List<MapObject> things = Castle.objects(hall(), "Things");
        assertEquals(
                List.of(
                        "aura OBJECT " + things.get(1).id(),
                        "aura.entityIid STRING aura",
                        "aura.levelIid STRING hall",
                        "awake BOOL true",
                        "badge.h INT 8",
                        "badge.tileset FILE Stone.tsx",
                        "badge.w INT 8",
                        "badge.x INT 8",
                        "badge.y INT 0",
                        "coat COLOR #ffaa00cc",
                        "home OBJECT 0",
                        "home.entityIid STRING bed",
                        "home.levelIid STRING cellar",
                        "home.map FILE Cellar.tmx",
                        "ldtk.iid STRING guard",
                        "ldtk.pivotX FLOAT 0.5",
                        "ldtk.pivotY FLOAT 1",
                        "ldtk.tags STRING foe,slow",
                        "life INT 3",
                        "loot.count INT 3",
                        "loot[0] Loot Gem",
                        "loot[2] Loot Key",
                        "path.count INT 1",
                        "path[0].cx INT 2",
                        "path[0].cy INT 1",
                        "says STRING Halt!\n<Who> goes there?",
                        "speed FLOAT 2"),
                Castle.properties(things.get(0).custom()));
    }

    @Test
    void controlCharactersAreReplacedWithAWarning() throws IOException {
        assertTrue(castle.edit("Halt!", "\\u0007").convert().contains("are replaced: says"));
        MapObject guard = Castle.objects(castle.map("Hall"), "Things").get(0);
        assertTrue(Castle.properties(guard.custom()).contains("says STRING \uFFFD\n<Who> goes there?"));
    }

    @Test
    void aScaledBackgroundIsATileObject() throws IOException {
        castle.edit("'bgRelPath': null", "'bgRelPath': 'art/stone.png'");
        TileMap hall = hall();
        MapObject background = ((ObjectLayer) hall.layers().get(0)).objects().get(0);
        assertEquals(new MapObject.Pose(0, 16, 24, 16, 0), background.pose());
        assertEquals(12, Castle.picture(hall, background.tile()).width());
        assertEquals(Castle.stoneAt(4, 0), Castle.pixel(hall, background.tile(), 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"Unscaled,12,false", "Repeat,28,true"})
    void anUnscaledBackgroundIsAnImageLayer(String mode, int width, boolean repeats) throws IOException {
        castle.edit("'bgRelPath': null", "'bgRelPath': 'art/stone.png', 'bgPos': '" + mode + "'")
                .edit("'scale': [2, 2]", "'scale': [1, 1]");
        ImageLayer background = (ImageLayer) hall().layers().get(0);
        assertEquals(width, background.image().width());
        assertEquals(repeats, background.repeatsX());
    }

    @Test
    void layerNamesAreUnique() throws IOException {
        castle.edit("'__identifier': 'Things'", "'__identifier': 'Walls'");
        assertEquals(
                List.of("Walls", "Walls tiles", "Walls 2"),
                Castle.layerNames(hall()).subList(4, 7));
    }

    private TileMap hall() throws IOException {
        castle.convert();
        return castle.map("Hall");
    }
}
