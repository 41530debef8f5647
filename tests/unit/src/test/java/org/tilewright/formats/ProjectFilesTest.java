package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.World;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** A project's files in a mix of syntaxes, and the options of {@code convert} that fold them into a map. */
class ProjectFilesTest {
    private static final String PROJECT = """
            {
                "commands": [
                    {"name": "Run"}
                ],
                "folders": [
                    "maps"
                ],
                "objectTypesFile": "old.xml",
                "propertyTypes": [
                    {"id": 1, "name": "Door", "type": "class", "members": [
                        {"name": "a", "type": "string", "value": "class"}, {"name": "b", "type": "string", "value": "class"},
                        {"name": "c", "type": "string", "value": "class"}, {"name": "d", "type": "string", "value": "class"}]},
                    {"id": 2, "name": "Lock", "type": "class", "members": [
                        {"name": "delay", "type": "float", "value": 1.5}, {"name": "sound", "type": "file", "value": ""},
                        {"name": "key", "type": "string", "propertyType": "Key", "value": "Iron"},
                        {"name": "next", "type": "class", "propertyType": "Lock", "value": {}}]},
                    {"id": 3, "name": "Key", "type": "enum", "values": ["Iron", "Gold"]}
                ]
            }
            """;

    private final Product product = new Product();
    private final Assets assets = new Assets();

    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void writeProject() throws IOException {
        folder = folder.toRealPath();
        Tmx.writeSheet(folder.resolve("art/tiles.png"), 8, 8, Tmx.COLOURS);
        write("game.tiled-project", PROJECT);
        write(
                "old.xml",
                "<objecttypes><objecttype name='Old'><property name='hp' type='int' default='9'/></objecttype></objecttypes>");
        write("art/doors.xml", """
                <tileset name='doors' tilewidth='8' tileheight='8' x-odd='1'><image source='tiles.png'/><tile id='2' type='Door'><properties>
                <property name='b' value='tile'/><property name='c' value='tile'/><property name='d' value='tile'/></properties></tile></tileset>""");
        write("art/door.tj", """
                {'type':'template','tileset':{'firstgid':1,'source':'doors.xml'},'object':{'gid':2147483651,'name':'door','width':8,
                'height':8,'rotation':90,'properties':[{'name':'c','value':'template'},{'name':'d','value':'template'}]}}""");
        map = write("maps/a.tmj", """
                {'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[{'type':'objectgroup','id':1,'objects':[
                {'id':1,'template':'../art/door.tj','x':5,'y':6,'rotation':0,'properties':[{'name':'d','value':'own'}]},
                {'id':2,'type':'Old','properties':[{'name':'lock','type':'class','propertytype':'Lock','value':{'delay':2,'sound':'click.wav','key':'Gold'}},
                {'name':'open','type':'class','propertytype':'Lock','value':{}}]}]}]}""");
    }

    @Test
    void detachingGivesTheTemplatesValuesAndBringsItsTileset() throws IOException {
        TileMap detached = assets.map(convert("b.tmx", "--detach-templates"));
        MapObject door = objectsOf(detached).get(0);

        assertNull(door.instance());
        assertEquals(
                List.of("door", new MapObject.Pose(5, 6, 8, 8, 0), Maps.tile(2) | Cell.FLIP_HORIZONTAL),
                List.of(door.name(), door.pose(), door.tile()));
        assertEquals("c=template d=own", describe(door.custom().properties()));
        assertEquals("art/doors.xml", detached.tilesets().get(0).link().text());
    }

    @Test
    void embeddingLeavesNoLinkButTheImagesAndSaysWhatItLeavesOut() throws IOException {
        Product.Result result =
                product.run("convert", map, folder.resolve("b.tmj"), "--detach-templates", "--embed-tilesets");
        TilesetSlot embedded = assets.map(folder.resolve("b.tmj")).tilesets().get(0);

        assertNull(embedded.link());
        assertEquals(
                folder.resolve("art/tiles.png"),
                embedded.tileset().images().iterator().next().file());
        assertTrue(result.err().contains("doors.xml:1: Left out \"x-odd\""), result.err());
    }

    @Test
    void resolvingTakesTheStrongestOfClassTileTemplateAndOwn() throws IOException {
        List<MapObject> objects = objectsOf(assets.map(convert("b.tmx", "--resolve-types-and-properties")));

        assertEquals("Door", objects.get(0).custom().className());
        assertEquals(
                "a=class b=tile c=template d=own",
                describe(objects.get(0).custom().properties()));
        assertEquals(
                "hp=9 lock={delay=2 key=Gold next={} sound=maps/click.wav} open={delay=1.5 key=Iron next={} sound=}",
                describe(objects.get(1).custom().properties()));
    }

    @Test
    void theProjectGivesTheMembersOfAClassTheirTypes() throws IOException {
        String members = """
                <property name="delay" type="float" value="2"/>
                <property name="sound" type="file" value="maps/click.wav"/>
                <property name="key" propertytype="Key" value="Gold"/>
                """.indent(6);

        assertTrue(Files.readString(convert("b.tmx")).contains(members));
        Path moved = Files.move(folder.resolve("game.tiled-project"), folder.resolve("art/game.tiled-project"));
        Files.move(folder.resolve("old.xml"), folder.resolve("art/old.xml"));
        assertTrue(Files.readString(convert("b.tmx")).contains("<property name=\"delay\" type=\"int\" value=\"2\"/>"));
        assertTrue(Files.readString(convert("b.tmx", "--project", moved)).contains(members));
    }

    @Test
    void anEmptyValueIsAnObjectInJsonIfTheProjectDefinesItsClass() throws IOException {
        map = convert("b.tmx");
        String start = "\"propertytype\":\"Lock\",\"type\":\"class\",\"value\":";

        assertTrue(Files.readString(convert("c.tmj", "--minimize")).contains(start + "{}"));
        Files.delete(folder.resolve("game.tiled-project"));
        assertTrue(Files.readString(convert("c.tmj", "--minimize")).contains(start + "\"\""));
        assertEquals(
                new PropertyValue.Members(PropertySet.NONE, "Lock"),
                objectsOf(assets.map(folder.resolve("c.tmj")))
                        .get(1)
                        .custom()
                        .properties()
                        .byName()
                        .get("open"));
    }

    @Test
    void collisionShapesHaveTemplatesTooButNotInACircle() throws IOException {
        write("art/wall.tx", "<template><object type='Wall' width='3' height='4'/></template>");
        String tileset =
                "<tileset><tile id='0'><objectgroup><object id='1' template='%s'/></objectgroup></tile></tileset>";
        map = write("art/doors.xml", tileset.formatted("wall.tx"));

        for (String name : List.of("b.tsx", "b.tsj")) {
            MapObject shape = ((Tileset) assets.read(convert(name, "--detach-templates")))
                    .infoOf(0)
                    .collision()
                    .objects()
                    .get(0);
            assertEquals(
                    List.of("Wall", 3.0),
                    List.of(shape.custom().className(), shape.pose().width()));
        }
        assertTrue(Files.readString(convert("b.lua")).contains("Wall"));
        write("art/doors.xml", tileset.formatted("door.tj"));
        String error = product.run("convert", map, folder.resolve("b.tsx")).err();
        assertTrue(error.contains("door.tj: This file and doors.xml need each other"), error);
    }

    @Test
    void aMissingTemplateIsAWarningAndItsInstancesStay() throws IOException {
        Files.delete(folder.resolve("art/door.tj"));

        Product.Result result = product.run("convert", map, map.resolveSibling("b.tmj"), "--detach-templates");

        assertEquals(
                "tilewright: warning: " + map + ":2: Cannot find template \"../art/door.tj\"",
                result.err().strip());
        assertEquals(Files.readString(map), Files.readString(map.resolveSibling("b.tmj")));
    }

    @Test
    void aProjectAndAWorldKeepTheirTextButForTheirPaths() throws IOException {
        map = folder.resolve("game.tiled-project");
        assertEquals(
                PROJECT.replace("\"maps\"", "\"../maps\"").replace("old.xml", "../old.xml"),
                Files.readString(convert("art/b.tiled-project")));

        String world =
                "{\"x-odd\": 1, \"maps\": [{\"fileName\": \"%sa.tmj\", \"x\": -8}], \"patterns\": [{\"regexp\": \"m(\\\\d+)_(\\\\d+)\"}]}";
        map = write("maps/w.world", world.formatted(""));
        Path moved = folder.resolve("b.world");
        String warning =
                "tilewright: warning: %s:1: The patterns match only maps in the world's own folder, which is now %s%n";
        assertEquals(new Product.Result(0, "", warning.formatted(map, folder)), product.run("convert", map, moved));
        assertEquals(world.formatted("maps/"), Files.readString(moved));
    }

    @Test
    void aNewProjectAndANewWorldComeBack() throws IOException {
        Asset project = assets.read(folder.resolve("game.tiled-project"));
        World world = new World(
                List.of(new World.PlacedMap(new Link("maps/a.tmj", folder), -8, 16, 8, 8)),
                List.of(new World.NamePattern("m(\\d+)_(\\d+)", 8, -8, 1, 2, 8, 9)),
                true,
                PropertySet.NONE.with("é", new PropertyValue.Scalar(PropertyValue.Kind.BOOL, "true")));

        assertEquals(project, assets.read(assets.write(project, null, folder.resolve("b.tiled-project"))));
        assertEquals(world, assets.read(assets.write(world, null, folder.resolve("b.world"))));
    }

    private static List<MapObject> objectsOf(TileMap read) {
        return ((ObjectLayer) read.layer(1)).objects();
    }

    private static String describe(PropertySet properties) {
        return new TreeMap<>(properties.byName())
                .entrySet().stream()
                        .map(property -> property.getKey() + "=" + describe(property.getValue()))
                        .collect(Collectors.joining(" "));
    }

    private static String describe(PropertyValue value) {
        if (value instanceof PropertyValue.Members set) {
            return "{" + describe(set.members()) + "}";
        }
        return value instanceof PropertyValue.FileLink file
                ? file.link().text()
                : ((PropertyValue.Scalar) value).text();
    }

    private Path convert(String name, Object... options) {
        assertEquals(new Product.Result(0, "", ""), product.run("convert", map, folder.resolve(name), options));
        return folder.resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }
}
