package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.map;
import static org.tilewright.compare.Versions.without;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.internal.ChangeMarks;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Tmx;

class DiffTest {
    @TempDir
    Path folder;

    private Versions files;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
    }

    @Test
    void eachChangeIsOneLine() throws IOException {
        Product.Result result = diff(without(
                map(
                        "1,1,1,1",
                        "3,1,0,1",
                        "x='8'",
                        "x='9.5'",
                        "value='3'",
                        "value='5'",
                        "'Left'",
                        "'A&#10;B'",
                        "</map>",
                        "<objectgroup id='5' name='New'><object id='3' x='0' y='0'/></objectgroup></map>"),
                "<object id='2'"));
        assertEquals(new Product.Result(1, """
                ~ Layer "Ground": 2 cells from 0,0 to 2,0
                ~ Layer "A\\nB", name: "Left" -> "A\\nB"
                + Layer "New"
                ~ Object 1 "door", position: 8,8 -> 9.5,8
                ~ Object 1 "door", property "hp": 3 -> 5
                + Object 3: in layer "New"
                - Object 2 "key": in layer "Things"
                """, ""), result);
    }

    @Test
    void encodingFirstGidSyntaxAndFolderAreNoDifference() throws IOException {
        assertEquals(
                new Product.Result(0, "", ""),
                diff(map(
                        "firstgid='1'",
                        "firstgid='11'",
                        "1,1,1,1",
                        "11,11,11,11",
                        "2,2,2,2",
                        "12,12,12,12",
                        "nextobjectid='3'",
                        "nextobjectid='9'")));
        Path other = Files.createDirectory(folder.resolve("out")).resolve("map.tmj");
        files.product.run("convert", folder.resolve("old.tmx"), other, "--encoding=zstd");
        assertEquals(new Product.Result(0, "", ""), files.product.run("diff", folder.resolve("old.tmx"), other));
    }

    @Test
    void aTilesetThatIsNowEmbeddedSaysSo() throws IOException {
        Path linked = files.write("linked.tmx", Versions.BASE);
        Path embedded = folder.resolve("embedded.tmx");
        files.product.run("convert", linked, embedded, "--embed-tilesets");
        assertEquals(
                "~ Tileset \"a\": \"a.tsx\" -> embedded\n",
                files.product.run("diff", linked, embedded).out());
    }

    @Test
    void jsonHasThePlace() throws IOException {
        assertEquals(
                "[{'change':'changed','place':'Layer\\'Ground\\'','text':'cell3,1','layer':1,'x':3,'y':1,'width':1,'height':1,'cells':1}]",
                diff(map("2,2,2,2", "2,2,2,3"), "--json")
                        .out()
                        .replaceAll("\\s", "")
                        .replace('"', '\''));
    }

    @Test
    void theImageHasBothSidesWithTheChangeOutlined() throws IOException {
        Path png = folder.resolve("diff.png");
        diff(map("1,1,1,1", "1,1,1,3"), "--image=" + png);
        BufferedImage image = ImageIO.read(png.toFile());
        int right = image.getWidth() / 2 + 4;
        assertEquals(
                List.of(Tmx.COLOURS[0], Tmx.COLOURS[2], ChangeMarks.colourOf(Difference.Kind.CHANGED)),
                List.of(image.getRGB(112, 16), image.getRGB(right + 112, 16), image.getRGB(right + 96, 16)));
        assertNotEquals(Tmx.COLOURS[0], image.getRGB(8, 8), "the rest is dimmed");
    }

    @Test
    void gitsDriverExitsZeroWhateverItIsGiven() throws IOException {
        Path path = folder.resolve("level.tmx");
        BiFunction<Object, Object, String> driver = (older, newer) -> {
            Product.Result result =
                    files.product.run("git-diff", "--", path, older, "0", "100644", newer, "1", "100644");
            assertEquals(0, result.exit());
            return result.out().lines().skip(1).collect(Collectors.joining());
        };
        Path older = files.write("old", BASE);
        assertEquals(
                "~ Layer \"Ground\": cell 0,0", driver.apply(older, files.write("new", map("1,1,1,1", "3,1,1,1"))));
        assertEquals("+ The whole file", driver.apply("/dev/null", older));
        assertTrue(driver.apply(older, files.write("new", "<map")).contains("In the new version"));
    }

    @Test
    void marksAreWhereTheCellsAndObjectsAre() throws IOException {
        TileMap before = Samples.read(files.write("old.tmx", BASE));
        TileMap after = Samples.read(files.write("new.tmx", without(map("1,1,1,1", "3,1,1,1"), "<object id='2'")));
        Scene scene = Scene.of(after, new TileCache().images(problem -> {}), setting -> Optional.empty());
        ChangeMarks marks = ChangeMarks.of(Diff.between(before, after), scene.showing(before), scene);
        assertEquals(
                List.of(Region.of(new TileRect(0, 0, 1, 1))),
                marks.cells().stream().map(ChangeMarks.Cells::region).toList());
        assertEquals(
                List.of("REMOVED at 16.0"),
                marks.objects().stream()
                        .map(box -> box.kind() + " at " + box.area().centre().x())
                        .toList());
    }

    @Test
    void eachPictureMarksAMovedObjectWhereItHasIt() throws IOException {
        TileMap before = Samples.read(files.write("old.tmx", BASE));
        TileMap after = Samples.read(files.write("new.tmx", without(map("x='8'", "x='24'"), "<object id='2'")));
        Scene now = Scene.of(after, new TileCache().images(problem -> {}), setting -> Optional.empty());
        Scene old = now.showing(before);
        assertEquals(
                List.of(List.of(8.0, 16.0), List.of(16.0, 24.0)),
                Stream.of(old, now)
                        .map(shown -> ChangeMarks.seenIn(shown, Diff.between(before, after), old, now).areas().stream()
                                .map(area -> area.centre().x())
                                .toList())
                        .toList());
    }

    private Product.Result diff(String newer, String... options) throws IOException {
        return files.product.run("diff", files.write("old.tmx", BASE), files.write("new.tmx", newer), options);
    }
}
