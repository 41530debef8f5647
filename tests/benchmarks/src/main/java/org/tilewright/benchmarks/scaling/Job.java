package org.tilewright.benchmarks.scaling;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.worlds.Worlds;

/** Some maps of one make, to be opened, indexed, drawn, edited and saved. */
record Job(String shape, int cells, int layers, int tilesets, int objects, int maps) implements Serializable {
    static final List<String> SHAPES = List.of("orthogonal", "infinite", "isometric");

    /** Each map has its own copy of the file. */
    List<Path> writeTo(Scratch scratch, Path image, String name) throws IOException {
        int side = (int) Math.round(Math.sqrt(cells));
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(
                "<map orientation='%s' infinite='%s' width='%3$s' height='%3$s' tilewidth='16' tileheight='16'>\n"
                        .formatted(
                                shape.equals("isometric") ? shape : "orthogonal",
                                shape.equals("infinite") ? 1 : 0,
                                side));
        for (int i = 0; i < tilesets; i++) {
            text.append(
                    "<tileset firstgid='%s' name='t%s' tilewidth='16' tileheight='16'><image source='%s'/></tileset>\n"
                            .formatted(1 + i * Worlds.TILE_COUNT, i, image));
        }
        for (int layer = 1; layer <= layers; layer++) {
            text.append("<layer id='%s' width='%2$s' height='%2$s'><data encoding='base64' compression='zlib'>"
                    .formatted(layer, side));
            int block = shape.equals("infinite") ? 16 : side;
            for (int y = 0; y < side; y += block) {
                for (int x = 0; x < side; x += block) {
                    String data = packed(block * block, random);
                    text.append(
                            block == side
                                    ? data
                                    : "<chunk x='%s' y='%s' width='16' height='16'>%s</chunk>\n".formatted(x, y, data));
                }
            }
            text.append("</data></layer>\n");
        }
        text.append("<objectgroup>\n");
        for (int id = 1; id <= objects; id++) {
            text.append("<object id='%s' x='%s' y='%s' width='9' height='9'/>\n"
                    .formatted(id, random.nextInt(16 * side), random.nextInt(16 * side)));
        }
        text.append("</objectgroup></map>\n");
        List<Path> files = new ArrayList<>();
        for (int map = 0; map < maps; map++) {
            files.add(Files.writeString(scratch.file(name + map + ".tmx"), text));
        }
        return files;
    }

    /** Sixteen tiles of one tileset at a time, as real ground has few kinds. */
    private String packed(int count, Random random) throws IOException {
        ByteBuffer gids = ByteBuffer.allocate(count * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int first = 0; gids.hasRemaining(); ) {
            first = gids.position() % (1 << 16) == 0 ? 1 + random.nextInt(tilesets) * Worlds.TILE_COUNT : first;
            gids.putInt(first + random.nextInt(16));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(gids.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
