package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Files that Tiled reads but would not have written, as merges and other programs leave them. */
class UnusualSpellingsTest {
    private final Assets assets = new Assets();
    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "boss"})
    void aClassIsEditedWhicheverWayEachTileSpellsIt(String className) throws IOException {
        Path xml = write("a.tsx", "<tileset><tile id='0' type='a'/><tile id='1' class='b' type='c'/></tileset>");
        Path json = write("a.tsj", "{\"tiles\":[{\"id\":0,\"type\":\"a\"},{\"id\":1,\"class\":\"b\",\"type\":\"c\"}]}");
        TileInfo tile = TileInfo.NONE.withCustom(new CustomData(className, PropertySet.NONE));
        for (Path file : List.of(xml, json)) {
            String text = assets.edit(
                    file, Tileset.class, old -> Tileset.of("", 0, 0, old.info(), Map.of(0, tile, 1, tile), List.of()));
            assertFalse(text.matches(".*type.[:'].*"), text);
        }
    }

    @Test
    void aCompressionThatCsvIgnoredGoesWithTheCsv() throws IOException {
        String layer = "<layer id='1'><data encoding='csv' compression='zlib'>1,2</data></layer>";
        Path file = Tmx.write(folder, Tmx.map(2, 1, "", Tmx.TILESET + layer));
        Path out = folder.resolve("b.tmx");
        assertEquals(0, product.run("convert", file, out, "--encoding=base64").exit());
        assertEquals(assets.map(file).layers(), assets.map(out).layers());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" value='a&#10;b'/>", " value='a&#10;b'></property>", ">a</property>", " value='a'>b</property>"
            })
    void aPropertyKeepsUnknownAttributesWhereverItsValueIs(String rest) throws IOException {
        for (String value : List.of("", "c", "c\nd")) {
            Path file = write(
                    "a.tsx", "<tileset><properties><property name='p' note='n'" + rest + "</properties></tileset>");
            CustomData custom = new CustomData(
                    "", PropertySet.NONE.with("p", new PropertyValue.Scalar(PropertyValue.Kind.STRING, value)));
            String text = assets.edit(
                    file,
                    Tileset.class,
                    old -> Tileset.of("", 0, 0, old.info().withCustom(custom), Map.of(), List.of()));
            assertTrue(text.contains("note='n'"), text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<![CDATA[<p>\n  <b>x</b>\n </p>]]>", "a ->\n   ", "\n   <![CDATA[x]]>\n   "})
    void movingALayerIntoAGroupLeavesItsTextsAlone(String content) throws IOException {
        String layer = " <objectgroup id='1'>\n  <properties>\n   <property name='p'>" + content
                + "</property>\n  </properties>\n </objectgroup>\n";
        String text = assets.edit(
                write("a.tmx", Tmx.map(1, 1, " nextlayerid='9'", layer)),
                TileMap.class,
                map -> map.withLayers(List.of(new GroupLayer(LayerInfo.named(2, ""), map.layers()))));
        assertTrue(text.contains("\n   <properties>\n    <property name='p'>"), text);
    }

    @Test
    void twoEntriesForOneTileAreJoined() throws IOException {
        String split = """
                <tileset>
                 <tile id='0' type='a' probability='2'><properties><property name='p' value='1'/></properties>
                  <animation><frame tileid='0' duration='5'/></animation></tile>
                 <tile id='0'><properties><property name='q' value='2'/></properties><objectgroup id='1'/></tile>
                </tileset>
                """;
        String joined = split.replaceFirst("</tile>\\s*<tile id='0'>", "");
        assertEquals(assets.read(write("joined.tsx", joined)), assets.read(write("split.tsx", split)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data>1,2</data>",
                "<data encodng='csv'>1,2</data>",
                "<data encoding='csv'><tile gid='1'/><tile/></data>"
            })
    void cellsThatContradictTheirEncodingAreNotTakenForAnEmptyLayer(String data) throws IOException {
        Path file = Tmx.write(folder, Tmx.map(2, 1, "", Tmx.TILESET + "<layer>" + data + "</layer>"));
        String error = product.run("info", file).err();
        assertTrue(error.contains(file + ":6: ") && error.contains("encoding"), error);
    }

    @Test
    void aMissingSheetKeepsItsSizeAndItsColumns() throws IOException {
        Path file = write(
                "a.tsx",
                "<tileset tilewidth='8' tileheight='8'><image source='gone.png' width='20000' height='32768'/></tileset>");
        Path out = folder.resolve("b.tsj");
        assertEquals(0, product.run("convert", file, out).exit());
        String text = Files.readString(out);
        assertTrue(text.contains("\"columns\":2500,") && text.contains("\"imageheight\":32768,"), text);
    }

    @Test
    void aMissingSheetOfNoKnownSizeKeepsItsColumnsAndWarnsOfItsCount() throws IOException {
        Path file = write(
                "a.tsx",
                "<tileset tilewidth='8' tileheight='8' tilecount='6' columns='3'><image source='gone.png'/></tileset>");
        Path out = folder.resolve("b.tsj");
        assertTrue(product.run("convert", file, out).err().contains("Left out \"tilecount\""));
        assertTrue(Files.readString(out).contains("\"columns\":3,"));
    }

    @Test
    void aMissingSheetWithMoreTilesThanIdsIsNotCut() throws IOException {
        Path file = write(
                "a.tsx",
                "<tileset tilewidth='1' tileheight='1'><image source='gone.png' width='200000' height='200000'/></tileset>");
        assertEquals(new Tiles.Unknown(), ((Tileset) assets.read(file)).tiles());
    }

    @Test
    void aTileMayLieFarDownATallImage() throws IOException {
        Tmx.writeSheet(folder.resolve("tall.png"), 1, 20_008, 0);
        Path file = write(
                "a.tsx",
                "<tileset><tile id='0' x='0' y='20000' width='1' height='8'><image source='tall.png'/></tile></tileset>");
        assertEquals(20_000, ((Tileset) assets.read(file)).tiles().picture(0).y());
    }

    @Test
    void theOldPlaceOfAnObjectLayerIsNotLeftOutInSilence() throws IOException {
        Path file = write("a.tmx", Tmx.map(1, 1, "", "<objectgroup x='3' y='0'/>"));
        String warnings = product.run("convert", file, folder.resolve("b.tmj")).err();
        assertTrue(warnings.contains("Left out \"x\"") && !warnings.contains("\"y\""), warnings);
    }

    @Test
    void anObjectThatBecomesAnInstanceStatesJustItsOverrides() throws IOException {
        write("t.tx", "<template><object rotation='9' opacity='0.5'/></template>");
        Path xml = write("a.tmx", Tmx.map(1, 1, "", "<objectgroup id='1'><object id='1' rotation='0'/></objectgroup>"));
        Path json = write("a.tmj", """
                {"width":1,"height":1,"tilewidth":8,"tileheight":8,
                 "layers":[{"id":1,"type":"objectgroup","objects":[{"id":1,"rotation":0}]}]}
                """);
        MapObject.Instance tie = new MapObject.Instance(new Link("t.tx", folder), Set.of(MapObject.Trait.OPACITY));
        MapObject instance = new MapObject(
                1,
                "",
                new MapObject.Pose(0, 0, 0, 0, 0),
                Shape.Plain.RECTANGLE,
                Cell.EMPTY,
                1,
                true,
                CustomData.NONE,
                tie);
        List<Layer> layers = List.of(new ObjectLayer(LayerInfo.named(1, ""), List.of(instance)));
        for (Path file : List.of(xml, json)) {
            try (Source source = assets.open(file)) {
                assets.write(((TileMap) source.asset()).withLayers(layers), source, file);
            }
            assertEquals(layers, assets.map(file).layers());
        }
    }

    @Test
    void anOldTerrainOutlivesTheEntryOfItsTile() throws IOException {
        Path xml = write(
                "a.tsx",
                "<tileset><terraintypes><terrain name='t'/></terraintypes><tile id='0' terrain='0,0,0,0'/></tileset>");
        Path json = write("a.tsj", "{\"terrains\":[{\"name\":\"t\"}],\"tiles\":[{\"id\":0,\"terrain\":[0,0,0,0]}]}");
        for (Path file : List.of(xml, json)) {
            assets.edit(file, Tileset.class, old -> Tileset.of("", 0, 0, old.info(), Map.of(), old.wangSets()));
        }
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
