package org.tilewright.project;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** A sound project of two maps, a world, a template and two tilesets, one of them with terrains. */
final class Game {
    private static final String MAP = """
            <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
             <tileset firstgid="%d" source="../art/land.tsx"/>
             <layer id="1" name="Ground" width="3" height="1"><data encoding="csv">%s</data></layer>
             <objectgroup id="2" name="Things">
            %s </objectgroup>
            </map>
            """;

    final Product product = new Product();
    final Path folder;

    Game(Path root) throws IOException {
        folder = root.toRealPath();
        Tmx.writeSheet(folder.resolve("art/land.png"), 8, 8, Tmx.COLOURS);
        write("art/land.tsx", """
                <tileset name="Land" tilewidth="8" tileheight="8">
                 <image source="land.png" width="32" height="8"/>
                 <wangsets><wangset name="ground" type="corner" tile="-1">
                  <wangcolor name="grass" color="#00ff00"/><wangcolor name="sand" color="#ffff00"/>
                  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,1,0,1"/><wangtile tileid="2" wangid="0,2,0,2,0,2,0,2"/>
                 </wangset></wangsets>
                </tileset>
                """);
        write(
                "art/snow.tsx",
                "<tileset name='Snow' tilewidth='8' tileheight='8'><image source='land.png' width='32' height='8'/></tileset>");
        write(
                "art/crate.tx",
                "<template><tileset firstgid=\"1\" source=\"land.tsx\"/><object name=\"crate\" type=\"Loot\" gid=\"2\"/></template>");
        write("maps/a.tmx", MAP.formatted(1, "1,2,3", """
                  <object id="1" name="Front door" type="Door" x="0" y="0"><properties><property name="key" type="object" value="2"/></properties></object>
                  <object id="2" template="../art/crate.tx" x="8" y="8"/>
                """));
        write("maps/b.tmx", MAP.formatted(11, "13,2147483660,11", ""));
        write("all.world", "{\"maps\":[{\"fileName\":\"maps/b.tmx\",\"x\":0,\"y\":0}]}");
        write("game.tiled-project", """
                {"folders": ["."], "propertyTypes": [
                 {"id": 1, "name": "Door", "type": "class", "members": [{"name": "hp", "type": "int", "value": 3}]},
                 {"id": 2, "name": "Side", "type": "enum", "storageType": "string", "values": ["left", "right"]}]}
                """);
        write("package.json", "{\"name\": \"not a map\"}");
        write("src/App.tsx", "export const App = () => <div/>;");
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    String read(String name) throws IOException {
        return Files.readString(file(name));
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    /** An apostrophe stands for a quotation mark. */
    void edit(String name, String old, String text) throws IOException {
        assertTrue(read(name).contains(old.replace('\'', '"')), old);
        write(name, read(name).replace(old.replace('\'', '"'), text.replace('\'', '"')));
    }

    /** The exit code and then the lines, with short paths and apostrophes. The last word is a path in the game. */
    List<String> run(String... words) {
        Object[] arguments = Arrays.copyOf(words, words.length, Object[].class);
        arguments[words.length - 1] = file(words[words.length - 1]);
        Product.Result result = product.run(arguments);
        return Stream.concat(
                        Stream.of(String.valueOf(result.exit())),
                        (result.out() + (result.exit() == 2 ? result.err() : ""))
                                .lines()
                                .map(line -> line.replace(folder + File.separator, "")
                                        .replace('"', '\'')))
                .toList();
    }
}
