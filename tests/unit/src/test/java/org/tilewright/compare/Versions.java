package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** Three versions of one small map in a folder, each made by replacing text in the first. */
final class Versions {
    static final String BASE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.10" orientation="orthogonal" renderorder="right-down" width="4" height="2" tilewidth="8" tileheight="8" infinite="0" nextlayerid="5" nextobjectid="3">
             <tileset firstgid="1" source="a.tsx"/>
             <layer id="1" name="Ground" width="4" height="2">
              <data encoding="csv">
            1,1,1,1,
            2,2,2,2
            </data>
             </layer>
             <objectgroup id="2" name="Things">
              <object id="1" name="door" x="8" y="8">
               <properties>
                <property name="hp" type="int" value="3"/>
               </properties>
              </object>
              <object id="2" name="key" x="16" y="8"/>
             </objectgroup>
             <group id="3" name="Left"/>
             <group id="4" name="Right"/>
            </map>
            """;

    // Two lines of BASE, as edit takes them.
    static final String FIRST_TILESET = "<tileset firstgid='1' source='a.tsx'/>\n";
    static final String LAST_OBJECT = "<object id='2' name='key' x='16' y='8'/>\n";

    static final String TILESET = """
            <?xml version="1.0" encoding="UTF-8"?>
            <tileset name="a" tilewidth="8" tileheight="8" tilecount="4" columns="4">
             <image source="tiles.png" width="32" height="8"/>
            </tileset>
            """;

    final Product product = new Product();
    final Path folder;

    Versions(Path folder) throws IOException {
        this.folder = folder;
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        for (String name : List.of("a", "b", "c")) {
            Files.writeString(
                    folder.resolve(name + ".tsx"),
                    TILESET.replace("\"a\"", '"' + name + '"').replace("tiles.png", name + ".png"));
            Files.copy(folder.resolve("tiles.png"), folder.resolve(name + ".png"));
        }
    }

    /** Each pair is a text that occurs, and what takes its first place. An apostrophe stands for a quotation mark. */
    static String edit(String text, String... pairs) {
        String edited = text;
        for (int i = 0; i < pairs.length; i += 2) {
            String old = pairs[i].replace('\'', '"');
            assertTrue(edited.contains(old), old);
            edited = edited.replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(pairs[i + 1].replace('\'', '"')));
        }
        return edited;
    }

    static String map(String... pairs) {
        return edit(BASE, pairs);
    }

    /** Without the element that starts so. */
    static String without(String text, String start) {
        String name = start.substring(1, start.indexOf(' '));
        String cut = text.replaceFirst(
                "(?s) *" + Pattern.quote(start.replace('\'', '"')) + "[^>]*?(/>|>.*?</" + name + ">)\n", "");
        assertNotEquals(text, cut);
        return cut;
    }

    Product.Result merge(String base, String ours, String theirs) throws IOException {
        String extension = base.contains("<map") ? ".tmx" : ".tsx";
        return product.run(
                "merge",
                write("base" + extension, base),
                write("ours" + extension, ours),
                write("theirs" + extension, theirs));
    }

    /** It must have no conflict. Returns the text. */
    String merged(String base, String ours, String theirs) throws IOException {
        assertEquals(new Product.Result(0, "", ""), merge(base, ours, theirs));
        return Files.readString(folder.resolve(base.contains("<map") ? "ours.tmx" : "ours.tsx"));
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    static List<String> conflictsIn(Product.Result result) {
        assertEquals(1, result.exit(), result.toString());
        return result.out()
                .lines()
                .map(line -> line.replaceFirst(".*?: conflict: ", "").replace('"', '\''))
                .toList();
    }
}
