package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.EditSession;

/** Saving changes the text of what was edited, and no other byte. */
class TmxRoundTripTest {
    private static final String AS_PEOPLE_SAVE_IT = """
            \uFEFF<?xml version="1.0" encoding="UTF-8"?>
            <!-- Carte d'été 🗺 <layer> 1,2,3 -->
            <map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" mood='>'>
            \t<tileset firstgid="1" source="タイル.tsx"/>
            \t<future xmlns:x="urn:x" x:y="1"><layer name="not ours"/></future>
            \t<layer id="1" name="Süd 🌍" width="3" height="2" >
            \t\t<data encoding="csv">
            1, 2, 3, <!-- 7,7 étage -->
            4, 0, 2147483649
            </data>
            \t</layer>
            </map>
            <!-- fin -->""".replace("\n", "\r\n");

    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void captureThenPaintChangesJustThoseCellsAndUndoRestoresTheBytes(String encoding) throws Exception {
        Charset charset = Charset.forName(encoding);
        String text = AS_PEOPLE_SAVE_IT.replace("UTF-8", encoding.replaceAll("[LB]E", ""));
        Path file = Files.writeString(folder.resolve("été.TMX"), text, charset);
        Files.writeString(
                folder.resolve("タイル.tsx"),
                "\uFEFF<tileset name='é' tilewidth='8' tileheight='8'>\r\n<image source='ü b.png'/></tileset>");
        Tmx.writeSheet(folder.resolve("ü b.png"), 8, 8, Tmx.COLOURS);

        try (MapDocument document = product.open(file)) {
            assertEquals(List.of(), document.warnings());
            assertEquals("Süd 🌍", document.map().layer(1).name());
            EditSession session = new EditSession(document.accelerator(), product.tools);
            session.movePointer(new TilePoint(2, 1));
            session.pressToCapture();
            session.release();
            session.movePointer(new TilePoint(0, 1));
            session.press();
            session.movePointer(new TilePoint(1, 1));
            session.release();
            document.save().await();
            assertArrayEquals(
                    text.replace("4, 0,", "2147483649, 2147483649,").getBytes(charset), Files.readAllBytes(file));

            document.accelerator().history().undo();
            document.save().await();
            assertArrayEquals(text.getBytes(charset), Files.readAllBytes(file));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "csv", "base64", "zlib", "gzip", "zstd"})
    void randomEditsComeBackAndOtherLayersKeepTheirText(String encoding) throws Exception {
        Random random = new Random(encoding.hashCode());
        // Large enough to cross the parser's and the writer's buffers.
        TileRect area = new TileRect(0, 0, 211, 97);
        int[] gids = random.ints(area.cellCount(), 0, 5)
                .map(gid -> gid == 0 ? 0 : gid | random.nextInt(16) << 28)
                .toArray();
        String kept = " <layer id=\"1\">" + Tmx.data(encoding, gids) + "</layer>\n";
        String text = Tmx.map(211, 97, "", Tmx.TILESET + kept + kept.replace("id=\"1\">", "id=\"2\">"))
                .replace("\n", "\r\n");
        Path file = Tmx.write(folder, text);

        try (MapDocument document = product.open(file)) {
            long[] expected = Arrays.stream(gids)
                    .mapToLong(gid -> gid == 0 ? 0 : Maps.tile((gid & 7) - 1) | (gid & Cell.FLAGS))
                    .toArray();
            assertArrayEquals(expected, Maps.cells(document.map(), 2, area));
            Transaction edit = document.accelerator().begin("Scatter");
            for (int i = 0; i < 300; i++) {
                int at = i == 0 ? expected.length - 1 : random.nextInt(expected.length);
                expected[at] = i % 5 == 4 ? Cell.EMPTY : Maps.tile(i % 5) | Cell.FLIP_DIAGONAL;
                edit.set(2, at % 211, at / 211, expected[at]);
            }
            edit.commit();
            document.save().await();

            String saved = Files.readString(file);
            assertTrue(saved.contains(kept.replace("\n", "\r\n")));
            assertEquals(text.lines().count(), saved.split("\r\n").length);
            try (MapDocument again = new Product().open(file)) {
                assertArrayEquals(expected, Maps.cells(again.map(), 2, area));
            }
            document.accelerator().history().undo();
            document.save().await();
            assertEquals(text, Files.readString(file));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<data encoding='csv'>1,&#10;02,</data>|<data encoding='csv'>1,&#10;3,</data>",
                "<data encoding='csv'><![CDATA[1,2]]></data>|<data encoding='csv'><![CDATA[1,3]]></data>",
                "<data><tile gid='1' a='>'/><!-- <tile/> --><tile></tile></data>|<data><tile gid='1' a='>'/><!-- <tile/> --><tile gid=\"3\"></tile></data>",
                "<data encoding='base64'> <!-- x --> AQAA AAIAAAA= </data>|<data encoding='base64'> <!-- x --> AQAAAAMAAAA= </data>",
                "<data encoding='base64'><![CDATA[AQAAAAIAAAA=]]></data>|<data encoding='base64'><![CDATA[AQAAAAMAAAA=]]></data>",
                "<data encoding='csv'/>|<data encoding='csv'>~0,3~</data>",
                "<properties/>|`<properties/>~  <data encoding=\"csv\">~0,3~</data>~ `"
            })
    void unusualDataIsEditedInPlace(String before, String after) throws Exception {
        UnaryOperator<String> map =
                data -> Tmx.map(2, 1, "", Tmx.TILESET + "<layer name='L'>" + data.replace('~', '\n') + "</layer>");
        Path file = Tmx.write(folder, map.apply(before));

        assertEquals(
                new Product.Result(0, "", ""), product.run("paint", file, "--layer=L", "--rect=1,0,1,1", "--tile=3"));

        assertEquals(map.apply(after), Files.readString(file));
    }

    @Test
    void hidingALayerChangesOneAttributeWhereTiledPutsIt() throws Exception {
        String layers =
                "<group id=\"1\" name=\"g\"%s opacity=\"0.5\"><layer id=\"2\" width=\"1\" height=\"1\"%s/></group>"
                        + "<objectgroup id=\"3\"%s><object id=\"1\" visible=\"0\"/></objectgroup>";
        String hidden = " visible=\"0\"";
        Path file = Tmx.write(folder, Tmx.map(1, 1, "", layers.formatted("", "", hidden)));

        try (MapDocument document = product.open(file)) {
            document.accelerator()
                    .begin("Swap")
                    .setVisible(1, false)
                    .setVisible(2, false)
                    .setVisible(3, true)
                    .commit();
            document.save().await();
        }

        assertEquals(Tmx.map(1, 1, "", layers.formatted(hidden, hidden, "")), Files.readString(file));
    }

    @Test
    void anotherFolderGetsPathsThatLeadToTheSameFiles() throws Exception {
        String body = """
                <properties><property name="a" type="file" value="%1$sR&amp;D.txt"/><property name="b" value="x.txt"/>
                <property name="c" type="file" value="https://example.org/x"/><property name="d" type="file" value=""/></properties>
                <tileset firstgid="1" tilewidth="8" tileheight="8"><image source='%1$stiles.png'/></tileset>
                <objectgroup><object id="1" template="%1$st/a.tx"/></objectgroup>
                """;
        Path file = Tmx.write(folder, Tmx.map(1, 1, "", body.formatted("")));
        Path moved = Files.createDirectories(folder.resolve("a/b")).resolve("moved.tmx");

        assertEquals(0, product.run("convert", file, moved).exit());

        assertEquals(Tmx.map(1, 1, "", body.formatted("../../")), Files.readString(moved));
    }

    @Test
    void aTilesetThatHasGrownPushesLaterOnesUpOnlyWhenItsNewTilesAreUsed() throws Exception {
        String body = Tmx.TILESET + Tmx.TILESET.replace("firstgid=\"1\"", "firstgid=\"%1$d\"")
                + Tmx.csvLayer(1, "", "%2$d,%1$d") + Tmx.csvLayer(2, "", "%1$d,1")
                + "<objectgroup><object id=\"1\" gid=\"%3$d\"/></objectgroup>";
        Path file = Tmx.write(folder, Tmx.map(2, 1, "", body.formatted(3, 1, 0x8000_0004L)));

        try (MapDocument document = product.open(file)) {
            document.accelerator().begin("Old tile").set(1, 0, 0, Maps.tile(1)).commit();
            document.save().await();
            assertEquals(Tmx.map(2, 1, "", body.formatted(3, 2, 0x8000_0004L)), Files.readString(file));

            document.accelerator().begin("New tile").set(1, 0, 0, Maps.tile(3)).commit();
            document.save().await();
            assertEquals(Tmx.map(2, 1, "", body.formatted(5, 4, 0x8000_0006L)), Files.readString(file));
        }
    }

    @Test
    void anInfiniteMapGainsAndLosesChunksInReadingOrder() throws Exception {
        String head = "<editorsettings><chunksize width=\"4\" height=\"4\"/></editorsettings>\n" + Tmx.TILESET
                + " <layer id=\"1\">\n  <data encoding=\"csv\">";
        String tail = "\n  </data>\n </layer>\n";
        Path file = Tmx.write(
                folder,
                Tmx.map(4, 4, " infinite=\"1\"", head + chunk(0, 0, 1) + chunk(8, 0, 2) + chunk(0, 4, 1) + tail));

        try (MapDocument document = product.open(file)) {
            document.accelerator()
                    .begin("Spread")
                    .set(1, -4, -40, Maps.tile(2))
                    .set(1, 0, 0, Cell.EMPTY)
                    .set(1, 4, 0, Maps.tile(3))
                    .set(1, 8, 0, Maps.tile(0))
                    .set(1, 400, 4, Maps.tile(1))
                    .commit();
            document.save().await();
        }

        String chunks = chunk(-4, -40, 3) + chunk(4, 0, 4) + chunk(8, 0, 1) + chunk(0, 4, 1) + chunk(400, 4, 2);
        assertEquals(Tmx.map(4, 4, " infinite=\"1\"", head + chunks + tail), Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data/>",
                "<data encoding='csv'>\n</data>",
                "<data encoding='base64' compression='zstd'/>",
                "",
                "<data encoding='csv'><chunk x='-3' y='1' width='5' height='1'>1,2,3,4,1</chunk></data>"
            })
    void randomEditsOfAnInfiniteMapComeBack(String data) throws Exception {
        Path file =
                Tmx.write(folder, Tmx.map(4, 4, " infinite=\"1\"", Tmx.TILESET + "<layer id='1'>" + data + "</layer>"));
        Random random = new Random(data.length());
        for (int round = 0; round < 8; round++) {
            try (MapDocument document = product.open(file)) {
                TileRect area =
                        TileRect.spanning(random.nextInt(-40, 40), random.nextInt(-40, 40), random.nextInt(-9, 9), 1);
                document.accelerator()
                        .begin("Fill")
                        .fill(1, area, round % 3 == 2 ? Cell.EMPTY : Maps.tile(round % 4))
                        .commit();
                document.save().await();
                try (MapDocument again = new Product().open(file)) {
                    assertEquals(document.map(), again.map());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 7})
    void theFarthestCellsOfAnInfiniteMapComeBack(int chunkSize) throws Exception {
        String settings = "<editorsettings><chunksize width='" + chunkSize + "' height='9'/></editorsettings>";
        Path file = Tmx.write(folder, Tmx.map(4, 4, " infinite='1'", settings + Tmx.TILESET + "<layer id='1'/>"));

        try (MapDocument document = product.open(file)) {
            document.accelerator().set(1, -TileRect.REACH, -TileRect.REACH, Maps.tile(1));
            document.accelerator().set(1, TileRect.REACH - 1, TileRect.REACH - 1, Maps.tile(2));
            document.accelerator().flush();
            document.save().await();
            try (MapDocument again = new Product().open(file)) {
                assertEquals(document.map(), again.map());
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderIsTheSameFolderThroughALink() throws Exception {
        String text = Tmx.map(1, 1, "", Tmx.TILESET);
        Path file = Tmx.write(folder.resolve("deep/real"), text);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getParent());

        product.run("convert", file, link.resolve("copy.tmx"));
        product.run("convert", link.resolve("map.tmx"), link.resolve("../up.tmx"));

        assertEquals(text, Files.readString(file.resolveSibling("copy.tmx")));
        assertEquals(text.replace("tiles.png", "real/tiles.png"), Files.readString(folder.resolve("deep/up.tmx")));
    }

    @Test
    void aUtf8MarkBeforeAnotherDeclaredEncodingShiftsNothing() throws Exception {
        String text = "\u00EF\u00BB\u00BF"
                + Tmx.map(2, 1, " class='\u00E9'", Tmx.TILESET + Tmx.csvLayer(1, "", "1,2"))
                        .replace("UTF-8", "ISO-8859-1");
        Path file = Files.writeString(Tmx.write(folder, ""), text, StandardCharsets.ISO_8859_1);

        product.run("paint", file, "--layer=L1", "--rect=1,0,1,1", "--tile=3");

        assertEquals(text.replace("1,2", "1,3"), Files.readString(file, StandardCharsets.ISO_8859_1));
    }

    private static String chunk(int x, int y, int firstGid) {
        return "\n   <chunk x=\"" + x + "\" y=\"" + y + "\" width=\"4\" height=\"4\">\n" + firstGid
                + ",0,0,0,\n0,0,0,0,\n0,0,0,0,\n0,0,0,0\n</chunk>";
    }
}
