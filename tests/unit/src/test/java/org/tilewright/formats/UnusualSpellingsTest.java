package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
