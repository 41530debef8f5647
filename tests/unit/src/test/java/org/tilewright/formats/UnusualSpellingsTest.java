package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
