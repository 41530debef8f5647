package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.model.Cell;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.Atlas;
import org.tilewright.render.internal.art.TileArt;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

@Timeout(60)
class TileCacheTest {
    private final TileCache cache = new TileCache();

    @TempDir
    Path folder;

    @Test
    void mapsShareArtAndAtlasesEvenThroughCopiesOfAnImage() throws IOException {
        TileMap one = plainMap(folder.resolve("a"));
        TileMap other = plainMap(folder.resolve("b"));
        assertSame(artOf(one, Scenes.images(cache)), artOf(other, Scenes.images(cache)));
        assertSame(atlasOf(one, cache, 64), atlasOf(other, cache, 64));
    }

    @Test
    void anAtlasKeepsToItsSideAndNoLevelMixesNeighbours() throws IOException {
        Tmx.writeSheet(folder.resolve("odd.png"), 11, 5, Tmx.COLOURS);
        TileMap map = Samples.read(Tmx.write(
                folder,
                Tmx.map(
                        1,
                        1,
                        "",
                        "<tileset firstgid='1' tilewidth='11' tileheight='5'><image source='odd.png'/></tileset>")));
        Atlas atlas = atlasOf(map, cache, 16);
        assertEquals(2, atlas.sheetCount());
        atlas.spots().forEach((art, spot) -> {
            for (int level = 0; level < Atlas.LEVELS; level++) {
                Bitmap sheet = atlas.sheet(spot.sheet(), level);
                TileArt.Form size = art.level(level);
                assertEquals(16 >> level, sheet.width());
                int last = ((spot.y() >> level) + size.height() - 1) * sheet.width()
                        + (spot.x() >> level)
                        + size.width()
                        - 1;
                assertEquals(art.in(art.level(0)).pixels()[0], sheet.pixels()[last]);
            }
        });
    }

    @Test
    void formsBeyondTheBudgetAreDroppedAndMadeAgain() throws IOException {
        TileArt art = artOf(plainMap(folder), Scenes.images(new TileCache(1500)));
        Bitmap first = art.in(art.level(1));
        assertSame(first, art.in(art.level(1)));
        LongStream.range(1, 8).forEach(flips -> art.in(new TileArt.Form(8, 8, flips << 29, false)));
        assertNotEquals(first, art.in(art.level(1)));
        assertArrayEquals(first.pixels(), art.in(art.level(1)).pixels());
    }

    @Test
    void largeArtIsReadBackFromDiskAndADamagedFileIsMadeAnew() throws IOException {
        plainMap(folder);
        Samples.writeNoise(folder.resolve("tiles.png"), 256, 256, new Random(1), true);
        TileMap map = Samples.read(folder.resolve("map.tmx"));
        int[] expected = atlasOf(map, cache, 256).sheet(0, 1).pixels();

        assertEquals(2, startAndCountWrites(map, expected));
        assertEquals(0, startAndCountWrites(map, expected));
        for (Path file : keptFiles()) {
            byte[] bytes = Files.readAllBytes(file);
            bytes[bytes.length / 2]++;
            Files.write(file, bytes);
        }
        assertEquals(2, startAndCountWrites(map, expected));
    }

    @Test
    void theDiskKeepsToItsBudget() throws IOException {
        cache.keepIn(folder.resolve("kept"), Runnable::run, 1_100_000);
        for (int seed = 0; seed < 6; seed++) {
            TileMap map = plainMap(folder);
            Samples.writeNoise(folder.resolve("tiles.png"), 256, 256, new Random(seed), true);
            Scenes.images(cache).preload(map);
        }
        assertEquals(4, keptFiles().size());
    }

    @Test
    void aChangedADeletedAndARestoredImageAreEachNoticed() throws Exception {
        TileMap map = plainMap(folder.resolve("art"));
        TileImages images = Scenes.images(cache);
        images.preload(map);
        BlockingQueue<TileImages> heard = new LinkedBlockingQueue<>();
        List<String> causes = new CopyOnWriteArrayList<>();
        Subscription following = images.follow(heard::add, problem -> causes.add(problem.cause()));

        Tmx.writeSheet(folder.resolve("draft.png"), 8, 8, 0xFF_123456, 0, 0, 0);
        Files.move(folder.resolve("draft.png"), folder.resolve("art/tiles.png"), StandardCopyOption.ATOMIC_MOVE);
        assertEquals(0xFF_123456, colourOf(map, heard.take()));
        assertEquals(Tmx.COLOURS[0], colourOf(map, images));

        Files.move(folder.resolve("art"), folder.resolve("old"));
        Files.delete(folder.resolve("old/tiles.png"));
        assertEquals(TileArt.MISSING, artOf(map, heard.take()));
        assertEquals(List.of("No such file or folder"), causes);

        Tmx.writeSheet(folder.resolve("new/tiles.png"), 8, 8, 0xFF_654321, 0, 0, 0);
        Files.move(folder.resolve("new"), folder.resolve("art"));
        assertEquals(0xFF_654321, colourOf(map, heard.take()));
        following.close();
    }

    @Test
    void aTileOfACollectionFollowsTheSizeOfItsImage() throws Exception {
        Tmx.writeSheet(folder.resolve("tree.png"), 16, 16, Tmx.COLOURS[0]);
        TileMap map = Samples.read(
                Tmx.write(
                        folder,
                        Tmx.map(
                                1,
                                1,
                                "",
                                "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><image source='tree.png'/></tile></tileset>")));
        TileImages images = Scenes.images(cache);
        images.preload(map);
        BlockingQueue<TileImages> heard = new LinkedBlockingQueue<>();
        Subscription following = images.follow(heard::add, problem -> {});
        for (int side : new int[] {12, 40}) {
            Tmx.writeSheet(folder.resolve("draft.png"), side, side, Tmx.COLOURS[1]);
            Files.move(folder.resolve("draft.png"), folder.resolve("tree.png"), StandardCopyOption.ATOMIC_MOVE);
            Scene scene = Scene.of(map, heard.take(), setting -> Optional.empty());
            assertEquals(
                    new PixelRect(0, 8 - side, side, 8),
                    scene.spriteOf(Maps.tile(0)).look().box());
            assertEquals(side, scene.reach().width());
        }
        following.close();
    }

    @Test
    void onlyTheTilesThatChangedAreSaidToDiffer() throws IOException {
        String tileset =
                "<tileset firstgid='1' tilewidth='8' tileheight='8'><tile id='0'><image source='%s'/></tile><tile id='1'><image source='tiles.png'/></tile>"
                        + "<tile id='2'><image source='tiles.png'/><animation><frame tileid='0' duration='9'/></animation></tile></tileset>";
        Tmx.writeSheet(folder.resolve("other.png"), 8, 8, Tmx.COLOURS[1]);
        Scene before = Scenes.of(Samples.read(Tmx.write(folder, Tmx.map(1, 1, "", tileset.formatted("tiles.png")))));
        Scene after =
                before.showing(Samples.read(Tmx.write(folder, Tmx.map(1, 1, "", tileset.formatted("other.png")))));
        LongPredicate differs = after.spritesDifferingFrom(before);
        assertEquals(
                List.of(true, false, true),
                IntStream.range(0, 3)
                        .mapToObj(id -> differs.test(Maps.tile(id) | Cell.FLIP_VERTICAL))
                        .toList());
    }

    /** As after a restart. */
    private int startAndCountWrites(TileMap map, int[] expected) {
        ManualExecutor writer = new ManualExecutor();
        TileCache fresh = new TileCache();
        fresh.keepIn(folder.resolve("kept"), writer, Long.MAX_VALUE);
        assertArrayEquals(expected, atlasOf(map, fresh, 256).sheet(0, 1).pixels());
        return writer.runAll();
    }

    private List<Path> keptFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("kept"))) {
            return files.toList();
        }
    }

    private static TileMap plainMap(Path in) throws IOException {
        return Samples.read(Tmx.write(in, Tmx.map(1, 1, "", Tmx.TILESET)));
    }

    private static Atlas atlasOf(TileMap map, TileCache cache, int side) {
        return Scenes.images(cache).atlasOf(map.tilesets().get(0).tileset().tiles(), side);
    }

    private static TileArt artOf(TileMap map, TileImages images) {
        return Scene.of(map, images, setting -> Optional.empty())
                .spriteOf(Maps.tile(0))
                .look()
                .art();
    }

    private static int colourOf(TileMap map, TileImages images) {
        TileArt art = artOf(map, images);
        return art.in(art.level(0)).pixels()[0];
    }
}
