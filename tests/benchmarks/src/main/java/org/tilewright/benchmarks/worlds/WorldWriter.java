package org.tilewright.benchmarks.worlds;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a world as TMX, row by row, so that memory use stays small at any size. */
final class WorldWriter {
    private static final int ZLIB_LEVEL = 6;
    private static final String MAP_START = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.8" orientation="orthogonal" renderorder="right-down" width="%1$s" height="%1$s" \
            tilewidth="%2$s" tileheight="%2$s" infinite="0" nextlayerid="%3$s" nextobjectid="1">
            """;
    private static final String TILESET = """
             <tileset firstgid="1" name="tiles" tilewidth="%1$s" tileheight="%1$s" tilecount="%2$s" columns="%3$s">
              <image source="%4$s" width="%5$s" height="%6$s"/>
             </tileset>
            """;
    private static final String LAYER_START = """
             <layer id="%1$s" name="%2$s" width="%3$s" height="%3$s">
              <data encoding="base64" compression="zlib">
            """;

    private WorldWriter() {}

    /** The same size always gives the same tiles. Leaves {@code out} open. */
    static void write(int size, OutputStream out) throws IOException {
        int tile = TilesetImage.TILE_SIDE;
        print(out, MAP_START.formatted(size, tile, LayerKind.ALL.size() + 1));
        print(
                out,
                TILESET.formatted(
                        tile,
                        Worlds.TILE_COUNT,
                        TilesetImage.VARIANTS,
                        TilesetImage.FILE_NAME,
                        TilesetImage.WIDTH,
                        TilesetImage.HEIGHT));
        for (int id = 1; id <= LayerKind.ALL.size(); id++) {
            LayerKind kind = LayerKind.ALL.get(id - 1);
            print(out, LAYER_START.formatted(id, kind.name(), size));
            writeCells(new LayerRows(size, kind, id), size, out);
            print(out, "\n</data>\n </layer>\n");
        }
        print(out, "</map>\n");
    }

    private static void writeCells(LayerRows rows, int size, OutputStream out) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(size * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        Deflater deflater = new Deflater(ZLIB_LEVEL);
        try (OutputStream cells =
                new DeflaterOutputStream(Base64.getEncoder().wrap(keptOpen(out)), deflater, 1 << 16)) {
            for (int y = 0; y < size; y++) {
                row.asIntBuffer().put(rows.next());
                cells.write(row.array());
            }
        } finally {
            deflater.end();
        }
    }

    /** The base64 encoder writes its last bytes only when it is closed. */
    private static OutputStream keptOpen(OutputStream out) {
        return new BufferedOutputStream(out) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
