package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.MapObject;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.RandomAssets;

/** Random maps go through both syntaxes and every encoding, through edits, and through damage. */
class RandomMapsTest {
    private static final int SEEDS = Integer.getInteger("seeds", 15);

    private final Assets assets = new Assets();
    private final Product product = new Product();

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        folder = folder.toRealPath();
        RandomAssets.writeFiles(folder);
    }

    @ParameterizedTest
    @EnumSource
    void aMapComesBackFromBothSyntaxes(CellEncoding encoding) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            TileMap map = new RandomAssets(seed * 10L + encoding.ordinal(), folder).map(encoding);
            Path xml = assets.write(map, null, folder.resolve("a.tmx"));
            assertSameMap(map, xml, seed);
            assertEquals(map.info(), assets.map(xml).info());

            Path json = convert(xml, "elsewhere/b.tmj");
            Path small = convert(convert(json, "c.json", "--minimize", "--encoding=zstd"), "d.xml", "--minimize");
            Path back = convert(convert(small, "e.tmj"), "f.tmx", "--encoding=" + encoding);

            assertSameMap(map, small, seed);
            assertEquals(Files.readString(xml), Files.readString(back), "Seed " + seed);
        }
        assertEquals(List.of(), assets.warnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsx", "tsj", "tx", "tj"})
    void tilesetsAndTemplatesComeBack(String extension) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomAssets random = new RandomAssets(seed, folder);
            Path file = folder.resolve("a." + extension);
            Supplier<Asset> maker =
                    () -> extension.startsWith("ts") ? random.tileset(true) : template(random.object(false));
            Asset asset = maker.get();

            assertEquals(asset, assets.read(assets.write(asset, null, file)), "Seed " + seed);
            assets.edit(file, Asset.class, unused -> maker.get());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void anEditedFileIsWhatWritingItAnewWouldGive(String extension) throws IOException {
        for (int seed = 0; seed < 4 * SEEDS; seed++) {
            RandomAssets random = new RandomAssets(seed, folder);
            Path file =
                    assets.write(random.map(CellEncoding.values()[seed % 6]), null, folder.resolve("a." + extension));
            String original = Files.readString(file);
            try (Source source = assets.open(file)) {
                TileMap edited = random.edited((TileMap) source.asset());
                String patched = Files.readString(assets.write(edited, source, file));
                String anew = Files.readString(assets.write(edited, null, folder.resolve("b." + extension)));

                // An edit does not reflow the lines that Tiled's JSON breaks after every so many items.
                assertEquals(
                        anew.replaceAll(",\\n *\\n", ", \n"), patched.replaceAll(",\\n *\\n", ", \n"), "Seed " + seed);
                assertSameMap(edited, file, seed);
                assertEquals(original, Files.readString(assets.write(source.asset(), source, file)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void editsOfAMinimizedFileComeBack(String extension) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomAssets random = new RandomAssets(seed, folder);
            Path spacious =
                    assets.write(random.map(CellEncoding.values()[seed % 6]), null, folder.resolve("a." + extension));
            Path file = convert(spacious, "b." + extension, "--minimize");
            try (Source source = assets.open(file)) {
                TileMap edited = random.edited((TileMap) source.asset());
                assertSameMap(edited, assets.write(edited, source, file), seed);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void damageGivesACleanErrorOrAMap(String extension) throws IOException {
        Random random = new Random(extension.hashCode());
        byte[] likely = "<>/\"'{}[],:-.e019 \\&".getBytes(StandardCharsets.US_ASCII);
        Path file = folder.resolve("a." + extension);
        for (int seed = 0; seed < SEEDS; seed++) {
            byte[] whole = Files.readAllBytes(
                    assets.write(new RandomAssets(seed, folder).map(CellEncoding.values()[seed % 6]), null, file));
            for (int round = 0; round < 12; round++) {
                Files.write(file, Arrays.copyOf(whole, random.nextInt(whole.length - 1)));
                assertNamesItsPlace(file, product.run("info", file));

                byte[] mutated = whole.clone();
                mutated[random.nextInt(whole.length)] =
                        round == 0 ? (byte) 0xFF : likely[random.nextInt(likely.length)];
                Files.write(file, mutated);
                Product.Result result = product.run("convert", file, folder.resolve("b." + extension));
                if (result.exit() == 0) {
                    assertArrayEquals(mutated, Files.readAllBytes(folder.resolve("b." + extension)));
                    String other = product.run(
                                    "convert", file, folder.resolve(extension.equals("tmx") ? "c.tmj" : "c.tmx"))
                            .err();
                    assertFalse(other.contains("Internal error"), other);
                } else {
                    assertNamesItsPlace(file, result);
                }
            }
        }
    }

    private static void assertNamesItsPlace(Path file, Product.Result result) {
        assertEquals(2, result.exit());
        assertTrue(result.err().matches("(?s)tilewright: \\Q" + file + "\\E:\\d+: .+"), result.err());
    }

    private static Template template(MapObject object) {
        MapObject.Pose pose = object.pose();
        MapObject.Pose unplaced = new MapObject.Pose(0, 0, pose.width(), pose.height(), pose.rotation());
        return new Template(
                new MapObject(
                        -1,
                        object.name(),
                        unplaced,
                        object.shape(),
                        Cell.EMPTY,
                        object.opacity(),
                        object.visible(),
                        object.custom(),
                        null),
                null);
    }

    private void assertSameMap(TileMap expected, Path file, int seed) throws IOException {
        TileMap read = assets.map(file);
        assertEquals(
                List.of(expected.grid(), expected.info().custom(), expected.tilesets(), expected.layers()),
                List.of(read.grid(), read.info().custom(), read.tilesets(), read.layers()),
                "Seed " + seed);
    }

    private Path convert(Path from, String name, String... options) throws IOException {
        Path to = folder.resolve(name);
        Files.createDirectories(to.getParent());
        assertEquals(new Product.Result(0, "", ""), product.run("convert", from, to, options));
        return to;
    }
}
