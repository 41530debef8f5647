package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.MapInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

/** A large layer goes into the other syntax as it was packed. The samples are stored at level 0, as no save would do. */
class CopiedPayloadsTest {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 257;
    private static final Pattern PAYLOAD = Pattern.compile("[A-Za-z0-9+/=]{200,}");

    private final Product product = new Product();
    private final Assets assets = new Assets();

    @TempDir
    Path folder;

    private Path map;
    private String text;

    @BeforeEach
    void writeTwoLargeLayers() throws IOException {
        text = Tmx.map(WIDTH, HEIGHT, "", Tmx.TILESET + layer(1) + layer(2));
        map = Tmx.write(folder, text);
    }

    @Test
    void unchangedLayersKeepTheirBytesThereAndBack() throws IOException {
        Path json = converted(map, "there.tmj");
        Path back = converted(json, "back.tmx", "--minimize");

        assertEquals(List.of(0, 1), originsOf(json));
        assertEquals(List.of(0, 1), originsOf(back));
    }

    @Test
    void anotherEncodingIsPackedAnew() throws IOException {
        assertEquals(List.of(-1, -1), originsOf(converted(map, "gzip.tmj", "--encoding=gzip")));
    }

    @Test
    void aStreamUnderTheWrongNameIsPackedAnew() throws IOException {
        Files.writeString(map, text.replace("zlib", "gzip"));

        assertEquals(List.of(-1, -1), originsOf(converted(map, "gzip.tmj")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void onlyAnEditedLayerIsPackedAnewAndLayersMayChangePlaces(String extension) throws IOException {
        Path first = converted(map, "first." + extension);
        String other = extension.equals("tmx") ? "tmj" : "tmx";
        try (Source source = assets.open(first)) {
            TileMap read = (TileMap) source.asset();
            TileMap swapped =
                    read.withLayers(List.of(read.layers().get(1), read.layers().get(0)));
            TileMap edited = new Accelerators(task -> {})
                    .create(read, Owner.thisThread())
                    .begin("Paint")
                    .set(1, 5, 5, Cell.EMPTY)
                    .preview();

            assertEquals(List.of(1, 0), originsOf(written(swapped, source, "swapped." + other)));
            assertEquals(List.of(-1, 1), originsOf(written(edited, source, "edited." + other)));
        }
    }

    @Test
    void otherTileNumbersOrAnotherLevelArePackedAnew() throws IOException {
        try (Source source = assets.open(map)) {
            TileMap read = (TileMap) source.asset();
            TileMap renumbered = read.withTilesets(
                    List.of(new TilesetSlot(1, read.tilesets().get(0).tileset(), null, 10)));
            MapInfo.Storage quick = new MapInfo.Storage(CellEncoding.ZLIB, 1, 16, 16, null, MapInfo.RepeatedIds.NONE);

            assertEquals(List.of(-1, -1), originsOf(written(renumbered, source, "renumbered.tmj")));
            assertEquals(
                    List.of(-1, -1),
                    originsOf(written(read.withInfo(read.info().withStorage(quick)), source, "quick.tmj")));
        }
    }

    private Path written(TileMap version, Source source, String name) throws IOException {
        Path file = assets.write(version, source, folder.resolve(name));
        assertEquals(version.layers(), assets.map(file).layers());
        return file;
    }

    private Path converted(Path file, String name, Object... options) {
        assertEquals(new Product.Result(0, "", ""), product.run("convert", file, folder.resolve(name), options));
        assertEquals(0, product.run("diff", file, folder.resolve(name)).exit());
        return folder.resolve(name);
    }

    /** For each payload, its place among those of the first file, or -1. */
    private List<Integer> originsOf(Path file) throws IOException {
        List<String> first = payloadsIn(text);
        return payloadsIn(Files.readString(file).replace("\\/", "/")).stream()
                .map(first::indexOf)
                .toList();
    }

    private static List<String> payloadsIn(String text) {
        return PAYLOAD.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String layer(int id) throws IOException {
        int[] gids = new Random(id).ints(WIDTH * HEIGHT, 1, 5).toArray();
        return "<layer id='" + id + "' name='L" + id + "'>" + Tmx.data("zlib", gids) + "</layer>";
    }
}
