package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class LuaExportTest {
    private static final String EXTERNAL = """
            <tileset name="ext" tilewidth="8" tileheight="8">
             <editorsettings><export target="built/ext.lua" format="lua"/></editorsettings>
             <image source="tiles.png"/>
            </tileset>
            """;
    private static final String LINK = "<tileset firstgid=\"1\" source=\"ext.tsx\"/>";

    @TempDir
    Path folder;

    private String warnings = "";

    @Test
    void mapHasTiledsKeysAndLayout() throws IOException {
        String body = LINK + Tmx.csvLayer(1, " tintcolor=\"#80ff0000\" mode=\"add\"", "1,2147483650,0,4") + """
                <objectgroup id="2"><object id="1" x="1234567.25" y="2"><polygon points="0,0 1.5,2"/></object>
                </objectgroup>
                """;
        assertEquals("""
                return {
                  version = "1.10",
                  luaversion = "5.1",
                  tiledversion = "1.12.2",
                  class = "Cave",
                  orientation = "orthogonal",
                  renderorder = "right-down",
                  width = 2,
                  height = 2,
                  tilewidth = 8,
                  tileheight = 8,
                  nextlayerid = 3,
                  nextobjectid = 2,
                  backgroundcolor = { 16, 32, 48 },
                  properties = {},
                  tilesets = {
                    {
                      name = "ext",
                      firstgid = 1,
                      filename = "../ext.tsx",
                      exportfilename = "../built/ext.lua"
                    }
                  },
                  layers = {
                    {
                      type = "tilelayer",
                      x = 0,
                      y = 0,
                      width = 2,
                      height = 2,
                      id = 1,
                      name = "L1",
                      class = "",
                      visible = true,
                      opacity = 1,
                      offsetx = 0,
                      offsety = 0,
                      parallaxx = 1,
                      parallaxy = 1,
                      tintcolor = { 255, 0, 0, 128 },
                      mode = "add",
                      properties = {},
                      encoding = "lua",
                      data = {
                        1, 2147483650,
                        0, 4
                      }
                    },
                    {
                      type = "objectgroup",
                      draworder = "topdown",
                      id = 2,
                      name = "",
                      class = "",
                      visible = true,
                      opacity = 1,
                      offsetx = 0,
                      offsety = 0,
                      parallaxx = 1,
                      parallaxy = 1,
                      properties = {},
                      objects = {
                        {
                          id = 1,
                          name = "",
                          type = "",
                          shape = "polygon",
                          x = 1234567.25,
                          y = 2,
                          width = 0,
                          height = 0,
                          rotation = 0,
                          opacity = 1,
                          visible = true,
                          polygon = {
                            { x = 0, y = 0 },
                            { x = 1.5, y = 2 }
                          },
                          properties = {}
                        }
                      }
                    }
                  }
                }
                """, export(map(" class=\"Cave\" backgroundcolor=\"#102030\"", body)));
        assertEquals("", warnings);
    }

    @Test
    void tilesetListsItsTerrainsAndTheTilesThatHaveData() throws IOException {
        String lua = tileset("""
                <image source="tiles.png" trans="ff00ff"/>
                <tile id="0"/>
                <tile id="2" type="Door" probability="0.5"><animation><frame tileid="1" duration="50"/></animation></tile>
                <wangsets><wangset name="w" type="edge" tile="-1">
                 <wangcolor name="c" color="#ff0000" tile="1" probability="1"/>
                 <wangtile tileid="3" wangid="1,0,0,0,0,0,0,0"/><wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/>
                </wangset></wangsets>
                """);
        assertEquals("""
                return{version="1.10",luaversion="5.1",tiledversion="1.12.2",name="set",class="",\
                tilewidth=8,tileheight=8,spacing=0,margin=0,columns=4,\
                image="../tiles.png",imagewidth=32,imageheight=8,transparentcolor="#ff00ff",\
                objectalignment="unspecified",tilerendersize="tile",fillmode="stretch",tileoffset={x=0,y=0},\
                grid={orientation="orthogonal",width=8,height=8},properties={},\
                wangsets={{name="w",class="",tile=-1,wangsettype="edge",properties={},\
                colors={{color={255,0,0},name="c",class="",probability=1,tile=1,properties={}}},\
                wangtiles={{wangid={0,0,1,0,0,0,0,0},tileid=1},{wangid={1,0,0,0,0,0,0,0},tileid=3}}}},\
                tilecount=4,tiles={{id=2,type="Door",probability=0.5,animation={{tileid=1,duration=50}}}}}
                """, lua);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <image source="tiles.png"/><tile id="1"/><tile id="0"/> | tiles={{id=1},{id=0}}
            <tile id="7"><image source="tiles.png"/></tile> | {id=7,image="../tiles.png",width=32,height=8}
            <tile id="0" x="8" y="0" width="4" height="6"><image source="tiles.png"/></tile> | x=8,y=0,width=4,height=6}
            <tile id="0"><objectgroup id="2"/></tile> | objectGroup={type="objectgroup",draworder="topdown",id=2,
            """)
    void tilesKeepTheirOrderPicturesAndShapes(String body, String expected) throws IOException {
        assertHolds(expected, tileset(body));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <imagelayer repeatx="1"><image source="tiles.png"/></imagelayer> | type="imagelayer",image="../tiles.png",id=1
            <imagelayer repeatx="1"/> | repeatx=true,repeaty=false,properties={}
            <group parallaxx="0.5"><group/></group> | parallaxx=0.5,parallaxy=1,properties={},layers={{type="group"
            <objectgroup><object x="0" y="0"><capsule/></object></objectgroup> | shape="capsule"
            <objectgroup><object><text color="#ff0000" kerning="0">hi</text></object></objectgroup> | text="hi",color={255,0,0},kerning=false,
            <objectgroup><object gid="2147483650"/></objectgroup> | width=8,height=8,rotation=0,opacity=1,gid=2147483650,
            """)
    void everyKindOfLayerAndObjectIsWritten(String body, String expected) throws IOException {
        assertHolds(expected, export(map("", LINK + body), "--minimize"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <property name="end" value="12"/> | ["end"]="12"
            <property name="a&quot;]=1" value="&quot;\\&#10;&#13;&#9;é"/> | ["a\\"]=1"]="\\"\\\\\\n\\r\\té"
            <property name="n" type="int" value="9007199254740993"/> | ["n"]=9007199254740993
            <property name="n" type="float" value="0.1234567890123"/> | ["n"]=0.1234567890123
            <property name="n" type="int" value="print(1)"/> | ["n"]="print(1)"
            <property name="b" type="bool" value="true"/><property name="B" type="bool" value="0"/> | ["B"]=false,["b"]=true
            <property name="c" type="color" value="#102030"/> | ["c"]="#ff102030"
            <property name="f" type="file" value="tiles.png"/> | ["f"]="../tiles.png"
            <property name="o" type="object" value="3"/> | ["o"]={id=3}
            <property name="k" type="class"><properties><property name="m" value="x"/></properties></property> | ["k"]={["m"]="x"}
            <property name="l" type="list"><item type="int" value="1"/><item type="list"/></property> | ["l"]={1,{}}
            """)
    void propertiesBecomePlainValues(String properties, String expected) throws IOException {
        String lua = export(map("", "<properties>" + properties + "</properties>"), "--minimize");
        assertHolds("properties={" + expected + "},tilesets", lua);
    }

    @Test
    void controlCharactersAreEscapedApartFromTheDigitsAfterThem() throws IOException {
        Path map = Files.writeString(folder.resolve("map.tmj"), """
                {"type":"map", "orientation":"orthogonal", "width":1, "height":1, "tilewidth":8, "tileheight":8,
                 "class":"\\u00001\\u001b\\u007f", "layers":[], "tilesets":[]}
                """);
        assertHolds("class = \"\\0001\\027\\127\",", export(map));
    }

    @ParameterizedTest
    @ValueSource(strings = {"base64", "zlib", "gzip", "zstd"})
    void packedCellsReadBack(String encoding) throws IOException {
        String lua =
                export(map("", LINK + Tmx.csvLayer(1, "", "1,2147483650,0,4")), "--minimize", "--encoding", encoding);
        Matcher data = Pattern.compile("encoding=\"base64\"(?:,compression=\"(\\w+)\")?,data=\"(.*?)\"")
                .matcher(lua);
        assertTrue(data.find(), lua);
        assertEquals(encoding, Objects.requireNonNullElse(data.group(1), "base64"));
        String element = Tmx.data(encoding).replaceFirst("(?s)>.*<", ">" + data.group(2) + "<");
        Path again = map("", LINK + "<layer>" + element + "</layer>");
        assertHolds("data={1,2147483650,0,4}", export(again, "--minimize", "--encoding", "xml"));
    }

    @Test
    void infiniteLayerIsCutIntoAlignedChunks() throws IOException {
        String lua = export(map(" infinite=\"1\"", """
                <editorsettings><chunksize width="4" height="4"/></editorsettings>
                <tileset firstgid="1" source="ext.tsx"/>
                <layer><data encoding="csv"><chunk x="-2" y="1" width="2" height="1">1,2</chunk></data></layer>
                """));
        assertHolds("""
                      chunks = {
                        {
                          x = -4, y = 0, width = 4, height = 4,
                          data = {
                            0, 0, 0, 0,
                            0, 0, 1, 2,
                            0, 0, 0, 0,
                            0, 0, 0, 0
                          }
                        }
                      }
                """, lua);
    }

    @Test
    void gidsAreRenumberedWithoutGaps() throws IOException {
        String tilesets = LINK.replace("\"1\"", "\"10\"") + Tmx.TILESET.replace("\"1\"", "\"100\"");
        String lua = export(map("", tilesets + Tmx.csvLayer(1, "", "10,13,100,101")), "--minimize");
        assertHolds("name=\"tiles\",firstgid=5,", lua);
        assertHolds("data={1,4,5,6}", lua);
    }

    @Test
    void tilesetsAreEmbeddedOnRequest() throws IOException {
        String lua = export(map("", LINK), "--minimize", "--embed-tilesets");
        assertHolds("name=\"ext\",firstgid=1,class=\"\",tilewidth=8,", lua);
        assertFalse(lua.contains("filename"), lua);
    }

    @Test
    void instancesTakeTheirTemplatesValuesAndTileset() throws IOException {
        Files.writeString(folder.resolve("coin.tx"), "<template>" + LINK + """
                <object name="coin" type="Loot" gid="2" width="8" height="8">
                 <properties><property name="worth" type="int" value="5"/></properties>
                </object></template>
                """);
        Path map = map("", Tmx.TILESET + "<objectgroup><object id=\"1\" template=\"coin.tx\" x=\"3\"/></objectgroup>");
        String lua = export(map, "--minimize");
        assertHolds("{name=\"ext\",firstgid=5,", lua);
        assertHolds("name=\"coin\",type=\"Loot\",shape=\"rectangle\",x=3,", lua);
        assertHolds("gid=6,visible=true,properties={[\"worth\"]=5}", lua);
        assertEquals(lua, export(map, "--minimize", "--detach-templates"));
    }

    @Test
    void whatIsLeftOutIsAWarning() throws IOException {
        map("", "");
        String png = Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve("tiles.png")));
        String lua = export(map("", """
                <imagelayer><image format="png"><data encoding="base64">%s</data></image></imagelayer>
                <objectgroup><object template="gone.tx"/></objectgroup>
                """.formatted(png)));
        assertHolds("image = \"\",", lua);
        assertHolds("Lua cannot hold embedded images", warnings);
        assertHolds("Template \"../gone.tx\" is not loaded", warnings);
    }

    private Path map(String attributes, String body) throws IOException {
        Files.writeString(folder.resolve("ext.tsx"), EXTERNAL);
        return Tmx.write(folder, Tmx.map(2, 2, attributes, body));
    }

    private String tileset(String body) throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        String text = "<tileset name=\"set\" tilewidth=\"8\" tileheight=\"8\">" + body + "</tileset>";
        return export(Files.writeString(folder.resolve("set.tsx"), text), "--minimize");
    }

    private String export(Path input, String... options) throws IOException {
        Path output = Files.createDirectories(folder.resolve("out")).resolve("out.lua");
        Product.Result result = new Product().run("convert", input, output, options);
        warnings = result.err();
        assertEquals(0, result.exit(), warnings);
        return Files.readString(output);
    }

    private static void assertHolds(String expected, String text) {
        assertTrue(text.contains(expected), () -> expected + " is not in " + text);
    }
}
