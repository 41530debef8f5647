package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangSet;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Tmx;

/** What older releases of Tiled wrote means the same as today's form, and can be edited. */
class OldFormsTest {
    private static final String SHEET =
            "<tileset x-odd='1' tilewidth='8' tileheight='8'><image source='tiles.png'/>%s</tileset>";
    private static final String JSON_SHEET = "{'x-odd':1,'tilewidth':8,'tileheight':8,'image':'tiles.png',%s}";

    private final Assets assets = new Assets();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "tsx|CORNER|0,2,0,2,0,0,0,1|<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes><tile id='3' terrain='0,1,,1'/>",
                "tsj|CORNER|0,2,0,2,0,0,0,1|'terrains':[{'name':'a'},{'name':'b'}],'tiles':{'3':{'terrain':[0,1,-1,1]}}",
                "tsx|MIXED|2,1,0,0,0,0,0,1|<wangsets><wangset x-odd='2'><wangcornercolor name='a'/><wangedgecolor name='b'/><wangtile tileid='3' wangid='0x10000011'/></wangset></wangsets>",
                "tsx|EDGE|2,0,1,0,0,0,0,0|<wangsets><wangset x-odd='2'><wangedgecolor name='a'/><wangedgecolor name='b'/><wangtile tileid='3' wangid='0x102'/></wangset></wangsets>",
                "tsj|MIXED|1,2,0,0,0,0,0,2|'wangsets':[{'x-odd':2,'cornercolors':[{'name':'b'}],'edgecolors':[{'name':'a'}],'wangtiles':[{'tileid':3,'wangid':[1,1,0,0,0,0,0,1]}]}]"
            })
    void terrains(String extension, WangSet.Kind kind, String labels, String body) throws IOException {
        Path file = write("t." + extension, (extension.equals("tsx") ? SHEET : JSON_SHEET).formatted(body));
        WangSet set = ((Tileset) assets.read(file)).wangSets().get(0);

        assertEquals(kind, set.kind());
        assertEquals(
                List.of("a", "b"),
                set.colours().stream().map(WangSet.Colour::name).toList());
        assertEquals(
                Map.of(3, Stream.of(labels.split(",")).map(Integer::valueOf).toList()), set.tiles());
        WangSet other = new WangSet(
                "x", WangSet.Kind.MIXED, 1, set.colours(), Map.of(2, Collections.nCopies(8, 2)), CustomData.NONE);
        long unknown = Pattern.compile("x-odd")
                .matcher(Files.readString(file))
                .results()
                .count();
        String text = assets.edit(
                file, Tileset.class, old -> Tileset.of("", 8, 8, old.info(), old.tileInfos(), List.of(other)));
        assertEquals(unknown, Pattern.compile("x-odd").matcher(text).results().count());
        assertFalse(
                Pattern.compile("terrain|edgecolor|cornercolor").matcher(text).find(), text);
    }

    @Test
    void aTileThatMovesLosesItsOldTerrainWithTheOthers() throws IOException {
        String xml =
                "<terraintypes><terrain/></terraintypes><tile id='0' terrain='0,,,'/><tile id='1' terrain='0,,,'/>";
        String json = "'terrains':[{}],'tiles':[{'id':0,'terrain':[0,0,0,0]},{'id':1,'terrain':[0,0,0,0]}]";
        Map<Integer, TileInfo> swapped = new TreeMap<>(Comparator.reverseOrder());
        swapped.putAll(Map.of(0, TileInfo.NONE, 1, TileInfo.NONE));

        for (Path file : List.of(write("t.tsx", SHEET.formatted(xml)), write("t.tsj", JSON_SHEET.formatted(json)))) {
            String text = assets.edit(file, Tileset.class, old -> Tileset.of("", 8, 8, old.info(), swapped, List.of()));
            assertFalse(text.contains("terrain"), text);
        }
    }

    @Test
    void propertiesOfTheFirstJson() throws IOException {
        Path file = write("t.json", JSON_SHEET.formatted("""
                'properties':{'speed':2,'tint':'#ff0000ff'},'propertytypes':{'speed':'float','tint':'color'},
                'tileproperties':{'2':{'solid':true}},'tilepropertytypes':{'2':{'solid':'bool'}}"""));
        Tileset tileset = (Tileset) assets.read(file);

        assertEquals(
                Map.of(
                        "speed",
                        scalar(PropertyValue.Kind.FLOAT, "2"),
                        "tint",
                        scalar(PropertyValue.Kind.COLOR, "#ff0000ff")),
                tileset.info().custom().properties().byName());
        assertEquals(
                Map.of("solid", scalar(PropertyValue.Kind.BOOL, "true")),
                tileset.infoOf(2).custom().properties().byName());
        String text = assets.edit(
                file,
                Tileset.class,
                old -> Tileset.of("", 8, 8, old.info().withCustom(old.infoOf(2).custom()), old.tileInfos(), List.of()));
        assertFalse(text.contains("\"propertytypes\""), text);
        assets.edit(file, Tileset.class, old -> Tileset.of("", 8, 8, old.info(), Map.of(1, old.infoOf(2)), List.of()));
    }

    @Test
    void anImageLayerThatWasPlacedByXAndY() throws IOException {
        Path file = write("a.tmx", Tmx.map(1, 1, "", "<imagelayer name='sky' x='10' y='20'/>"));
        LayerInfo sky = assets.map(file).layers().get(0).info();

        assertEquals(List.of(10.0, 20.0), List.of(sky.offsetX(), sky.offsetY()));
        String text = assets.edit(
                file, TileMap.class, map -> map.withEachLayer(layer -> layer.withInfo(sky.withOffset(10, 25))));
        assertTrue(text.contains("<imagelayer name=\"sky\" offsetx=\"10\" offsety=\"25\"/>"), text);
    }

    @Test
    void aFileThatSaysClassGoesOnSayingIt() throws IOException {
        String text = Tmx.map(1, 1, "", "<objectgroup><object id=\"1\" class=\"Door\"/></objectgroup>");
        UnaryOperator<Layer> rename = layer -> ((ObjectLayer) layer)
                .withObjects(List.of(
                        ((ObjectLayer) layer).objects().get(0).withCustom(new CustomData("Gate", PropertySet.NONE))));

        assertEquals(
                text.replace("Door", "Gate"),
                assets.edit(write("a.tmx", text), TileMap.class, map -> map.withEachLayer(rename)));
    }

    @Test
    void aNewFileGetsTheIdsThatWereMissingAndKeepsThoseThatWereRepeated() throws IOException {
        Path file = write(
                "a.tmx", Tmx.map(1, 1, "", "<objectgroup><object/><object id='4'/><object id='4'/></objectgroup>"));

        String text = Files.readString(assets.write(assets.map(file), null, folder.resolve("b.tmx")));

        assertEquals(
                List.of("nextlayerid=\"2\"", "nextobjectid=\"6\"", "id=\"1\"", "id=\"5\"", "id=\"4\"", "id=\"4\""),
                Pattern.compile("\\w*id=\"\\d+\"")
                        .matcher(text)
                        .results()
                        .map(found -> found.group())
                        .toList());
    }

    private static PropertyValue scalar(PropertyValue.Kind kind, String text) {
        return new PropertyValue.Scalar(kind, text);
    }

    private Path write(String name, String text) throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }
}
