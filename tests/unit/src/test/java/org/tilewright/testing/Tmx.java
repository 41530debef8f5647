package org.tilewright.testing;

import com.github.luben.zstd.ZstdOutputStream;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Writes small TMX files and their art, without the product's help. */
public final class Tmx {
    /** The tiles of the sheet, in order. */
    public static final int[] COLOURS = {0xFF_FF0000, 0xFF_00FF00, 0xFF_0000FF, 0xFF_FFFF00};

    public static final String TILESET = """
             <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8">
              <image source="tiles.png"/>
             </tileset>
            """;

    private Tmx() {}

    /** A map of 8 pixel cells; {@code body} goes inside its root element. */
    public static String map(int width, int height, String attributes, String body) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" width=\""
                + width + "\" height=\"" + height + "\" tilewidth=\"8\" tileheight=\"8\"" + attributes + ">\n" + body
                + "</map>\n";
    }

    public static String csvLayer(int id, String attributes, String csv) {
        return " <layer id=\"" + id + "\" name=\"L" + id + "\"" + attributes + ">\n  <data encoding=\"csv\">\n" + csv
                + "\n</data>\n </layer>\n";
    }

    /** A whole {@code <data>} element; {@code encoding} is xml, csv, base64, zlib, gzip or zstd. */
    public static String data(String encoding, int... gids) throws IOException {
        Stream<String> numbers = Arrays.stream(gids).mapToObj(Integer::toUnsignedString);
        if (encoding.equals("xml")) {
            return numbers.map(gid -> gid.equals("0") ? "<tile/>" : "<tile gid=\"" + gid + "\"/>")
                    .collect(Collectors.joining("\n   ", "<data>\n   ", "\n  </data>"));
        }
        if (encoding.equals("csv")) {
            return numbers.collect(Collectors.joining(",", "<data encoding=\"csv\">\n", "\n</data>"));
        }
        ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(gids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (encoding) {
            case "zlib" -> new DeflaterOutputStream(packed, new Deflater(Deflater.NO_COMPRESSION));
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed, 19);
            default -> packed;
        }) {
            out.write(raw.array());
        }
        String compression = encoding.equals("base64") ? "" : " compression=\"" + encoding + "\"";
        return "<data encoding=\"base64\"" + compression + ">\n   "
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\n  </data>";
    }

    /** Writes {@code map.tmx} and the sheet into {@code folder}. */
    public static Path write(Path folder, String text) throws IOException {
        writeSheet(folder.resolve("tiles.png"), 8, 8, COLOURS);
        return Files.writeString(folder.resolve("map.tmx"), text);
    }

    /** One row of plain tiles. */
    public static void writeSheet(Path file, int tileWidth, int tileHeight, int... colours) throws IOException {
        BufferedImage image = new BufferedImage(tileWidth * colours.length, tileHeight, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colours[x / tileWidth]);
            }
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
    }

    /** One of the small maps that once broke other loaders. */
    public static Path caseMap(String name) {
        return Path.of(System.getProperty("project.root"), "tests/unit/src/test/resources/cases", name, "map.tmx");
    }
}
