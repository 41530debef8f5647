package org.tilewright.ldtk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.model.MapObject;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Product;

class LdtkFilesTest {
    private Castle castle;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        castle = new Castle(folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Free|-16,40|8,40", "GridVania|-16,40|8,40", "LinearHorizontal|0,0|24,0", "LinearVertical|0,0|0,16"
            })
    void theLayoutPlacesTheMaps(String layout, String hall, String cellar) throws IOException {
        castle.edit("'Free'", "'" + layout + "'").convert();
        assertEquals(List.of("Hall.tmx " + hall, "Cellar.tmx " + cellar), castle.places("out"));
    }

    @Test
    void severalWorldsGetAFileEachAndOneForAll() throws IOException {
        String level =
                "{'identifier': 'Start', 'worldX': 5, 'worldY': -8, 'pxWid': 8, 'pxHei': 8, 'layerInstances': []}";
        String world = "{'identifier': '%s', 'worldLayout': 'Free', 'levels': [" + level + "]}";
        String project = "{'defs': {}, 'worlds': [" + world.formatted("Day") + "," + world.formatted("Night") + "]}";
        Files.writeString(castle.project, project.replace('\'', '"'));
        assertEquals("", castle.convert());
        assertEquals(List.of("Start.tmx 5,-8"), castle.places("out-Day"));
        assertEquals(List.of("Start-2.tmx 5,-8"), castle.places("out-Night"));
        assertEquals(List.of("Start.tmx 5,-8", "Start-2.tmx 5,256"), castle.places("out"));
    }

    @ParameterizedTest
    @CsvSource({"HALL,HALL-2", "../up,___up", "a:b\\\\c,a_b_c", "con,_con", "-x,_-x", "' ',Level"})
    void fileNamesAreSafeAndUnique(String identifier, String stem) throws IOException {
        castle.edit("'identifier': 'Cellar'", "'identifier': '" + identifier + "'")
                .convert();
        assertEquals(stem + ".tmx 8,40", castle.places("out").get(1));
        assertEquals(1, Castle.objects(castle.map(stem), "Things").size());
    }

    @Test
    void aMissingFolderIsNamed() {
        Path absent = castle.project.resolveSibling("absent");
        String error = new Product()
                .run("convert", castle.project, absent.resolve("out.world"))
                .err();
        assertTrue(error.contains("absent: No such folder"), error);
    }

    @Test
    void aLongNameIsCut() throws IOException {
        castle.edit("'identifier': 'Cellar'", "'identifier': '" + "x".repeat(300) + "'")
                .convert();
        assertEquals("x".repeat(200) + ".tmx 8,40", castle.places("out").get(1));
    }

    @Test
    void theProjectsOwnFilesAreNotOverwritten() throws IOException {
        Path image = Files.move(castle.image, castle.folder.resolve("Walls-values.png"));
        byte[] before = Files.readAllBytes(image);
        Path named = Files.writeString(castle.folder.resolve("Hall.tmx"), "mine");
        castle.edit("art/stone.png", "Walls-values.png")
                .edit("sound/hall.ogg", "Hall.tmx")
                .convert();
        assertArrayEquals(before, Files.readAllBytes(image));
        assertEquals("mine", Files.readString(named));
        assertEquals("Hall-2.tmx -16,40", castle.places("out").get(0));
    }

    @Test
    void symbolicLinksAreNotFollowed() throws IOException {
        Files.createSymbolicLink(castle.folder.resolve("Hall.tmx"), castle.folder.resolve("art/elsewhere"));
        castle.convert();
        assertEquals("Hall-2.tmx -16,40", castle.places("out").get(0));
        Files.delete(castle.world);
        Files.createSymbolicLink(castle.world, castle.project);
        assertTrue(castle.run().err().contains("The LDtk project uses this file"));
    }

    @Test
    void typesGoInATiledProjectUnlessAnotherHasItsName() throws IOException {
        Path file = castle.folder.resolve("out.tiled-project");
        castle.convert();
        castle.edit("{ 'id': 'Gem' }", "{ 'id': 'Coin' }").convert();
        List<Json> types = JsonReader.read(file).get("propertyTypes").items();
        assertEquals(
                List.of("Loot", "Guard", "Aura"),
                types.stream().map(type -> type.get("name").text()).toList());
        assertEquals(
                List.of("Key", "Coin"),
                types.get(0).get("values").items().stream().map(Json::text).toList());

        Files.writeString(file, "{}");
        assertTrue(castle.convert().contains("would replace a Tiled project"));
        assertEquals("{}", Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'art/gone.png'", "'castle.ldtk'", "'art/cut.png'", "'art'", "'a\\u0000b'", "null"})
    void anImageThatCannotBeReadGetsAPlaceholder(String path) throws IOException {
        Files.write(castle.folder.resolve("art/cut.png"), Arrays.copyOf(Files.readAllBytes(castle.image), 60));
        String warnings = castle.edit("'art/stone.png'", path).convert();
        assertTrue(warnings.contains("castle.ldtk:7: Images that cannot be read have placeholders"), warnings);
        BufferedImage placeholder =
                ImageIO.read(castle.folder.resolve("Stone-placeholder.png").toFile());
        assertEquals(List.of(28, 16), List.of(placeholder.getWidth(), placeholder.getHeight()));
        TileMap hall = castle.map("Hall");
        assertEquals(placeholder.getRGB(9, 9), Castle.pixel(hall, Castle.cell(hall, "Walls tiles", 0, 0), 1, 1));
    }

    @Test
    void aMissingBackgroundGetsAPlaceholder() throws IOException {
        assertTrue(castle.edit("'bgRelPath': null", "'bgRelPath': 'sky.png'")
                .convert()
                .contains("sky.png (No such file)"));
        MapObject background =
                Castle.objects(castle.map("Hall"), "Background image").get(0);
        assertEquals(new MapObject.Pose(0, 16, 24, 16, 0), background.pose());
    }

    @Test
    void aMissingLevelIsLeftOutWithAWarning() throws IOException {
        Files.delete(castle.cellar);
        assertTrue(castle.convert().contains("Levels whose files are missing are left out: castle/Cellar.ldtkl"));
        assertEquals(List.of("Hall.tmx -16,40"), castle.places("out"));
    }

    @Test
    void eachKindOfLossIsOneWarning() throws IOException {
        String layers = IntStream.range(100, 200)
                .mapToObj(uid -> "{'uid': " + uid + ", 'identifier': 'L" + uid + "', 'doc': 'A note'},")
                .collect(Collectors.joining());
        List<String> warnings = castle.edit("'layers': [", "'layers': [" + layers)
                .convert()
                .lines()
                .toList();
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).endsWith("L107 and 92 more"), warnings.get(0));
    }

    @Test
    void windowsHabitsGiveTheSameFiles(@TempDir Path other) throws IOException {
        Castle windows = new Castle(other.resolve("my game"))
                .edit("art/", "art\\\\")
                .edit("castle/", "castle\\\\")
                .edit("sound/", "sound\\\\");
        for (Path file : List.of(windows.project, windows.cellar)) {
            Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        }
        windows.convert();
        castle.convert();
        for (String name : List.of("Hall.tmx", "Cellar.tmx", "Stone.tsx", "Stone-parts.tsx", "out.world")) {
            assertEquals(Files.readString(castle.folder.resolve(name)), Files.readString(windows.folder.resolve(name)));
        }
    }
}
