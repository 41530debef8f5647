package org.tilewright.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Product;

/** A small LDtk project in a folder. Tests edit its text, import it into the same folder, and read the result back. */
final class Castle {
    final Path folder;
    final Path project;
    final Path cellar;
    final Path image;
    final Path world;
    final Product product = new Product();

    Castle(Path folder) throws IOException {
        this.folder = folder;
        project = copy("castle.ldtk", folder);
        cellar = copy("Cellar.ldtkl", folder.resolve("castle"));
        image = Files.createDirectories(folder.resolve("art")).resolve("stone.png");
        world = folder.resolve("out.world");
        BufferedImage stone = new BufferedImage(28, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 28 * 16; i++) {
            stone.setRGB(i % 28, i / 28, stoneAt(i % 28, i / 28));
        }
        ImageIO.write(stone, "png", image.toFile());
    }

    /** Every pixel of the tileset's image has a colour of its own. */
    static int stoneAt(int x, int y) {
        return 0xFF00_0000 | (x * 8) << 16 | (y * 8) << 8;
    }

    /** Edits are written with single quotes for double ones. */
    Castle edit(String old, String replacement) throws IOException {
        return edit(project, old, replacement);
    }

    Castle edit(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertTrue(text.contains(old.replace('\'', '"')), old);
        Files.writeString(file, text.replace(old.replace('\'', '"'), replacement.replace('\'', '"')));
        return this;
    }

    Product.Result run() {
        return product.run("convert", project, world);
    }

    /** Returns the warnings. */
    String convert() {
        Product.Result result = run();
        assertEquals(0, result.exit(), result.err());
        return result.err();
    }

    TileMap map(String name) throws IOException {
        try (MapDocument document = product.open(folder.resolve(name + ".tmx"))) {
            assertEquals(List.of(), document.warnings());
            return document.map();
        }
    }

    /** Each map of a world as "file x,y". */
    List<String> places(String name) throws IOException {
        return JsonReader.read(folder.resolve(name + ".world")).get("maps").items().stream()
                .map(map -> map.get("fileName").text() + " " + map.get("x").text() + ","
                        + map.get("y").text())
                .toList();
    }

    static List<String> layerNames(TileMap map) {
        return map.layers().stream().map(Layer::name).toList();
    }

    static Layer layer(TileMap map, String name) {
        return map.layers().get(layerNames(map).indexOf(name));
    }

    static long cell(TileMap map, String layer, int x, int y) {
        return ((TileLayer) layer(map, layer)).cells().get(x, y);
    }

    static List<MapObject> objects(TileMap map, String layer) {
        return ((ObjectLayer) layer(map, layer)).objects();
    }

    static ImageRegion picture(TileMap map, long cell) {
        return map.tileset(Cell.slot(cell)).tiles().picture(Cell.tileId(cell));
    }

    /** A pixel of a tile before it is flipped. */
    static int pixel(TileMap map, long cell, int x, int y) throws IOException {
        ImageRegion region = picture(map, cell);
        return ImageIO.read(region.image().file().toFile()).getRGB(region.x() + x, region.y() + y);
    }

    static List<String> tileProperties(TileMap map, long cell) {
        return properties(map.tileset(Cell.slot(cell)).infoOf(Cell.tileId(cell)).custom());
    }

    /** Each as "name type value". */
    static List<String> properties(CustomData custom) {
        List<String> lines = new ArrayList<>();
        custom.properties().byName().forEach((name, value) -> lines.add(name + " " + describe(value)));
        return lines;
    }

    private static String describe(PropertyValue value) {
        if (value instanceof PropertyValue.Scalar scalar) {
            return (scalar.customType().isEmpty() ? scalar.kind() : scalar.customType()) + " " + scalar.text();
        }
        return "FILE " + ((PropertyValue.FileLink) value).link().text();
    }

    private static Path copy(String name, Path folder) throws IOException {
        try (InputStream in = Castle.class.getResourceAsStream("/ldtk/" + name)) {
            return Files.write(Files.createDirectories(folder).resolve(name), in.readAllBytes());
        }
    }
}
