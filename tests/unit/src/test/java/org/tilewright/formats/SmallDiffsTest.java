package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.CustomData;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** An edit changes its own text, and what is not understood stays, on the edited element too. */
class SmallDiffsTest {
    private static final String XML = Tmx.map(1, 1, "", """
            \t<objectgroup id="1" name="a" x-team="7">
            \t\t<!-- the boss -->
            \t\t<object y='2.50' x='1.0' id='1' x-note='keep'>
            \t\t\t<x-script>run()</x-script>
            \t\t</object>
            \t\t<object id="2" x="123456.789" y="0"/>
            \t</objectgroup>
            \t<objectgroup id="2" name="b"/>
            """);

    private static final String JSON = """
            {
              "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
              "tilesets": [{"firstgid": 1, "source": "art\\\\t é.TSJ"}],
              "layers": [
                {
                  "type": "tilelayer", "name": "L", "id": 3, "x-data": {"data": [1]},
                  "data": [1.0,
                           2]
                },
                {
                  "type": "objectgroup",
                  "id": 1,
                  "objects": [
                    {
                      "y": 2.50,
                      "x": 1.0,
                      "x-note": [null, {"a": "\\u00e9"}],
                      "id": 1
                    },
                    {"id": 2, "x": 123456.789, "y": 0}
                  ]
                },
                {"type": "objectgroup", "id": 2, "objects": []}
              ]
            }
            """;

    private final Assets assets = new Assets();
    private final Product product = new Product();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTileset() throws IOException {
        Tmx.writeSheet(folder.resolve("art/tiles.png"), 8, 8, Tmx.COLOURS);
        Files.writeString(
                folder.resolve("art/t é.TSJ"), "\uFEFF{\"image\":\"tiles.png\",\"tilewidth\":8,\"tileheight\":8}");
    }

    @Test
    void movingAnObjectChangesOneNumber() throws IOException {
        UnaryOperator<TileMap> move = changingFirstObject(object -> new MapObject(
                1,
                "",
                new MapObject.Pose(1_234_567.25, 2.5, 0, 0, 0),
                object.shape(),
                0,
                1,
                true,
                object.custom(),
                null));

        assertEquals(XML.replace("x='1.0'", "x='1234567.25'"), edit("a.tmx", XML, move));
        assertEquals(JSON.replace("\"x\": 1.0", "\"x\": 1234567.25"), edit("a.tmj", JSON, move));
    }

    @Test
    void aNewPropertyIsLaidOutAsTheFileIs() throws IOException {
        PropertySet hp = PropertySet.NONE.with("hp", new PropertyValue.Scalar(PropertyValue.Kind.INT, "3"));
        UnaryOperator<TileMap> add = changingFirstObject(object -> object.withCustom(new CustomData("", hp)));
        String xml =
                "\t\t\t<properties>\n\t\t\t\t<property name=\"hp\" type=\"int\" value=\"3\"/>\n\t\t\t</properties>\n";
        String json = """
                "properties": [
                  {
                    "name": "hp",
                    "type": "int",
                    "value": 3
                  }
                ],
                """.indent(10);

        assertEquals(crlf(XML.replace("</x-script>\n", "</x-script>\n" + xml)), edit("a.tmx", crlf(XML), add));
        assertEquals(
                crlf(JSON.replace("          \"y\": 2.50", json + "          \"y\": 2.50")),
                edit("a.tmj", crlf(JSON), add));
    }

    @Test
    void anObjectTakesItsTextToAnotherLayer() throws IOException {
        UnaryOperator<TileMap> move = map -> {
            ObjectLayer from = (ObjectLayer) map.layer(1);
            return map.with(from.withObjects(from.objects().subList(1, 2)))
                    .with(((ObjectLayer) map.layer(2))
                            .withObjects(from.objects().subList(0, 1)));
        };
        String object = XML.substring(XML.indexOf("\t\t<object y="), XML.indexOf("\t\t<object id=\"2\""));

        assertEquals(
                XML.replace(object, "").replace("\"b\"/>", "\"b\">\n" + object + "\t</objectgroup>"),
                edit("a.tmx", XML, move));
        String json = edit("a.tmj", JSON, move);
        assertTrue(
                json.indexOf("\"x-note\": [null, {\"a\": \"\\u00e9\"}]") > json.indexOf("\"id\": 2, \"objects\""),
                json);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-8,false", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false"})
    void jsonAsPeopleSaveItIsPaintedInPlace(String encoding, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + crlf(JSON);
        Path file = Files.writeString(folder.resolve("été 1.JSON"), text, Charset.forName(encoding));

        assertEquals(
                new Product.Result(0, "", ""), product.run("paint", file, "--layer=L", "--rect=1,0,1,1", "--tile=4"));
        assertArrayEquals(text.replace(" 2]", " 4]").getBytes(Charset.forName(encoding)), Files.readAllBytes(file));
    }

    @Test
    void textThatTheDeclaredEncodingLacksIsWrittenByNumber() throws IOException {
        String xml = XML.replace("UTF-8", "US-ASCII");

        assertEquals(
                xml.replace("x-team", "class=\"&#19990;\" x-team"),
                edit(
                        "a.tmx",
                        xml,
                        map -> map.with(map.layer(1)
                                .withInfo(map.layer(1).info().withCustom(new CustomData("世", PropertySet.NONE))))));
    }

    @Test
    void anotherSyntaxSaysWhatItLeavesOutAndMinimizingLeavesOutNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("a.tmx"), XML);

        assertEquals(
                Stream.of(
                                "3: Left out \"x-team\" in <objectgroup>",
                                "5: Left out \"x-note\" in <object>",
                                "6: Left out <x-script> in <object>")
                        .map(part -> "tilewright: warning: " + file + ":" + part + ", which is not understood")
                        .toList(),
                product.run("convert", file, folder.resolve("b.tmj"))
                        .err()
                        .lines()
                        .toList());
        assertEquals(
                "",
                product.run("convert", file, folder.resolve("b.tmx"), "--minimize")
                        .err());
        assertEquals(XML.replaceAll("[\t\n]", ""), Files.readString(folder.resolve("b.tmx")));
    }

    @Test
    void aLargeLayerIsOneOrdinaryStreamAfterEverySave() throws Exception {
        for (String compression : List.of("zlib", "gzip")) {
            int[] gids = new Random(5).ints(700 * 900, 0, 5).toArray();
            Path file = Tmx.write(
                    folder,
                    Tmx.map(700, 900, "", Tmx.TILESET + "<layer id='1'>" + Tmx.data(compression, gids) + "</layer>"));
            try (MapDocument document = product.open(file)) {
                for (int row : new int[] {0, 899, 400, 400}) {
                    gids[row * 700] = gids[row * 700] % 4 + 1;
                    document.accelerator()
                            .begin("Paint")
                            .set(1, 0, row, document.cellOf(gids[row * 700]))
                            .commit();
                    document.save().await();

                    String text = Files.readString(file);
                    String payload = text.substring(text.indexOf(compression + "\">") + 6, text.indexOf("</data>"));
                    InputStream packed =
                            new ByteArrayInputStream(Base64.getDecoder().decode(payload.strip()));
                    int[] saved = new int[gids.length];
                    try (InputStream in = compression.equals("gzip")
                            ? new GZIPInputStream(packed)
                            : new InflaterInputStream(packed)) {
                        ByteBuffer.wrap(in.readAllBytes())
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .asIntBuffer()
                                .get(saved);
                    }
                    assertArrayEquals(gids, saved);
                }
            }
        }
    }

    private String edit(String name, String text, UnaryOperator<TileMap> change) throws IOException {
        return assets.edit(Files.writeString(folder.resolve(name), text), TileMap.class, change);
    }

    private static UnaryOperator<TileMap> changingFirstObject(UnaryOperator<MapObject> change) {
        return map -> {
            ObjectLayer layer = (ObjectLayer) map.layer(1);
            return map.with(layer.withObjects(List.of(
                    change.apply(layer.objects().get(0)), layer.objects().get(1))));
        };
    }

    private static String crlf(String text) {
        return text.replace("\n", "\r\n");
    }
}
