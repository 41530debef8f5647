package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

/** What frames send to the device, and what stays on it. */
class TrafficTest {
    private static final Camera CAMERA = Viewer.camera(1, 0, 0);
    private static final int PAGE_BYTES = 256 * 256 * 4;
    private static final int INSTANCE_BYTES = 12;
    private static final int TILE_KIND_BYTES = 48;

    @AutoClose
    private final Window window = new Window();

    @TempDir
    Path folder;

    /** Two sheets of four plain tiles. Layer 1 is full of the first sheet's tile 0, but for its tile 1 at 0,0. */
    private TileMap map;

    @BeforeEach
    void readMap() throws IOException {
        Tmx.writeSheet(folder.resolve("more.png"), 8, 8, 0xFF_111111, 0xFF_222222, 0xFF_333333, 0xFF_444444);
        String more = Tmx.TILESET.replace("tiles.png", "more.png").replace("firstgid=\"1\"", "firstgid=\"5\"");
        String layers =
                Tmx.csvLayer(1, "", "2," + "1,".repeat(100 * 100 - 1)) + "<layer id='2' opacity='0.5'/><layer id='3'/>";
        map = Samples.read(Tmx.write(folder, Tmx.map(100, 100, "", Tmx.TILESET + more + layers)));
    }

    @Test
    void aScreenOfPagesIsOneDrawAndAnEditUploadsOnePage() {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.PAGES, map)) {
            viewer.settle(CAMERA);
            assertTraffic(1, 6 * PAGE_BYTES);
            viewer.draw(Viewer.camera(1, 9, 9));
            assertTraffic(1, 0);

            viewer.show(paint(map, 1, 40, 40, 1, 1));
            assertEquals(1, viewer.work());
            viewer.draw(CAMERA);
            assertTraffic(1, PAGE_BYTES);
        }
    }

    @Test
    void anEditUploadsOnlyItsInstancesAndLayersShareOneDraw() {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            viewer.settle(CAMERA);
            viewer.draw(Viewer.camera(1, 9, 9));
            assertTileTraffic(1, 0);

            map = paint(paint(map, 1, 40, 40, 1, 1), 2, 10, 10, 3, 1);
            viewer.show(map);
            assertTrue(viewer.draw(CAMERA));
            assertTileTraffic(1, 4 * INSTANCE_BYTES);

            viewer.show(paint(map, 1, 99, 99, 1, 1));
            viewer.draw(CAMERA);
            assertTileTraffic(1, 0);
            assertEquals(0, viewer.work());
        }
    }

    @Test
    void aLayerThatOutgrowsItsRoomIsLaidOutOnceAndThenPatched() {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            viewer.settle(CAMERA);
            map = paint(map, 2, 0, 5, 20, 1);
            viewer.show(map);
            viewer.draw(CAMERA);
            viewer.show(paint(map, 2, 0, 9, 70, 1));
            viewer.draw(CAMERA);
            assertTileTraffic(1, 70 * INSTANCE_BYTES);
        }
    }

    @Test
    void otherArtForATileRewritesItsCoordinatesAlone() {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            viewer.settle(CAMERA);
            viewer.show(animated(map, new AnimationFrame(2, 100), new AnimationFrame(3, 100)));
            assertTrue(viewer.draw(CAMERA));
            assertTileTraffic(1, TILE_KIND_BYTES);
            assertEquals(0x0000FF, viewer.pixels[100]);
            assertEquals(100, viewer.view.nextChange());

            viewer.millis = 100;
            viewer.draw(CAMERA);
            assertTileTraffic(1, TILE_KIND_BYTES);
            assertEquals(0xFFFF00, viewer.pixels[100]);

            viewer.show(Samples.filled(
                    animated(map, new AnimationFrame(2, 100), new AnimationFrame(3, 100)),
                    1,
                    map.grid().area(),
                    Maps.tile(1)));
            viewer.draw(CAMERA);
            assertEquals(Timing.NEVER, viewer.view.nextChange());
        }
    }

    /** With sides of 16, each sheet fills a texture, and the marker takes one more. */
    @ParameterizedTest
    @CsvSource({"4096,NORMAL,1", "4096,ADD,3", "16,NORMAL,5"})
    void thereIsOneDrawForEachRunOfOneAtlasAndBlendMode(int side, BlendMode mode, int draws) {
        LayerInfo info = map.layer(2).info();
        map = map.with(map.layer(2)
                .withInfo(new LayerInfo(
                        2, "", true, false, info.opacity(), info.tint(), 0, 0, 1, 1, mode, info.custom())));
        map = Samples.filled(map, 2, new TileRect(5, 5, 9, 2), Cell.of(2, 0));
        map = Samples.filled(paint(map, 3, 1, 1, 5, 3), 3, new TileRect(3, 2, 1, 1), Cell.of(2, 3));
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map, side, Integer.MAX_VALUE)) {
            SamePictureTest.assertAlike(
                    SamePictureTest.composed(map, CAMERA, 0), viewer.settle(CAMERA), 0, "The picture");
            viewer.draw(CAMERA);
            assertTileTraffic(draws, 0);
        }
    }

    @Test
    void aFrameTakesUpNoMoreChunksThanTheBudget() {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map, 4096, 2)) {
            viewer.settle(CAMERA);
            viewer.show(paint(map, 1, 16, 16, 48, 16));
            assertFalse(viewer.draw(CAMERA));
            assertTileTraffic(1, 2 * 256 * INSTANCE_BYTES);
            assertTrue(viewer.draw(CAMERA));
            assertTileTraffic(1, 256 * INSTANCE_BYTES);
        }
    }

    @Test
    void artThatIsLargerThanTheDeviceAllowsIsDrawnByPages() throws IOException {
        TileMap tall = Samples.map(folder, "orthogonal", "", "");
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, tall, 32, Integer.MAX_VALUE)) {
            assertArrayEquals(SamePictureTest.composed(tall, CAMERA, 0), viewer.settle(CAMERA));
            assertEquals(List.of(), viewer.messages);
        }
    }

    @Test
    void theOldArtShowsUntilAChangedImageIsPacked() throws IOException {
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            viewer.settle(CAMERA);
            long objects = window.objectCount();
            Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, 0xFF_123456, 0, 0, 0);
            viewer.show(map, Scenes.images(new TileCache()));
            assertFalse(viewer.draw(CAMERA));
            assertEquals(0xFF0000, viewer.pixels[100]);
            assertEquals(0x123456, viewer.settle(CAMERA)[100]);
            assertEquals(objects, window.objectCount());
        }
    }

    @Test
    void closingAMapFreesItsObjects() throws IOException {
        TileMap sample = Samples.map(
                folder, "isometric", " parallaxx='0.5'", "<objectgroup><object width='9' height='9'/></objectgroup>");
        Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, sample);
        viewer.settle(CAMERA);
        viewer.settle(Viewer.camera(0.3, 0, 0));
        assertTrue(window.objectCount() > 20);

        viewer.close();
        window.gl.close();
        assertEquals(0, window.objectCount());
    }

    @Test
    void flightRecorderSeesDeltasBatchesAndPages() throws IOException {
        Path file = folder.resolve("frames.jfr");
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording();
                Viewer viewer = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            recording.start();
            viewer.settle(CAMERA);
            viewer.show(paint(map, 1, 3, 3, 2, 1));
            viewer.draw(CAMERA);
            recording.dump(file);
        }
        Map<String, List<RecordedEvent>> events = RecordingFile.readAllEvents(file).stream()
                .collect(Collectors.groupingBy(event -> event.getEventType().getName()));
        assertEquals(6, events.get("org.tilewright.Page").size());
        assertEquals(
                List.of(1, 1),
                events.get("org.tilewright.Batch").stream()
                        .map(event -> event.getInt("draws"))
                        .toList());
        assertEquals(
                2,
                events.get("org.tilewright.Delta").stream()
                        .mapToInt(event -> event.getInt("instances"))
                        .sum());
    }

    private static TileMap paint(TileMap map, int layer, int x, int y, int width, int height) {
        return Samples.filled(map, layer, new TileRect(x, y, width, height), Maps.tile(1));
    }

    /** The first tile of the first sheet gets these frames. */
    private static TileMap animated(TileMap map, AnimationFrame... frames) {
        TileInfo tile = new TileInfo(1, null, null, null, List.of(frames), CustomData.NONE);
        return map.withEmbeddedTilesets(tileset -> tileset.equals(map.tileset(1))
                ? Tileset.of(tileset.name(), 8, 8, tileset.info(), Map.of(0, tile), List.of())
                : tileset);
    }

    /** The backdrop and the ground are a draw each. */
    private void assertTileTraffic(int draws, long bytes) {
        assertTraffic(2 + draws, bytes);
    }

    private void assertTraffic(int draws, long bytes) {
        assertEquals(
                List.of(draws, bytes),
                List.of(window.gl.traffic().drawCalls(), window.gl.traffic().uploadedBytes()));
    }
}
