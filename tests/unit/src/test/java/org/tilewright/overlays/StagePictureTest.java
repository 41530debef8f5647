package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.TilePoint;
import org.tilewright.render.Camera;
import org.tilewright.testing.Tmx;

/** How a stage follows time, parallax and its images, and the grid of maps that are not orthogonal. */
@Timeout(60)
class StagePictureTest {
    private static final String BLUE_LAYER = Tmx.csvLayer(1, "", "3,".repeat(16));

    @TempDir
    Path folder;

    @Test
    void anAnimationAsksForAFrameWhenItIsDueAndNotBefore() throws IOException {
        String animation =
                "<tile id='2'><animation><frame tileid='2' duration='400'/><frame tileid='0' duration='400'/></animation></tile></tileset>";
        try (StageRig rig = new StageRig(folder, Tmx.TILESET.replace("</tileset>", animation) + BLUE_LAYER)) {
            for (int colour : new int[] {StageRig.RED, StageRig.BLUE}) {
                rig.clock.advance(399);
                assertEquals(0, rig.settle());
                rig.clock.advance(1);
                rig.settle();
                assertEquals(colour, rig.surface.pixel(200, 200));
            }
        }
    }

    @Test
    void thePointerFindsTheCellWhereParallaxShowsIt() throws IOException {
        try (StageRig rig = new StageRig(folder, Tmx.TILESET + Tmx.csvLayer(1, " parallaxx='0.5'", "3,".repeat(16)))) {
            rig.stage.pointer().moveTo(150, 200);
            assertEquals(new TilePoint(0, 1), rig.stage.session().pointer().orElseThrow());
            rig.stage.pointer().leave();
            rig.settle();
            assertEquals(
                    List.of(false, true),
                    List.of(
                            rig.surface.pixel(140, 200) == StageRig.BLUE,
                            rig.surface.pixel(150, 200) == StageRig.BLUE));
        }
    }

    @Test
    void anImageThatChangesOnDiskShows() throws Exception {
        try (StageRig rig = new StageRig(folder)) {
            Tmx.writeSheet(folder.resolve("draft.png"), 8, 8, 0, 0, 0xFF_123456, 0);
            Files.move(folder.resolve("draft.png"), folder.resolve("tiles.png"), StandardCopyOption.ATOMIC_MOVE);
            rig.owner.tasks.awaitOne();
            rig.settle();
            assertEquals(0xFF_123456, rig.surface.pixel(200, 200));
        }
    }

    @Test
    void theProfilerNamesTheRenderer() throws IOException {
        try (StageRig rig = new StageRig(folder)) {
            rig.product.overlays.setShown("org.tilewright.profiler", true);
            rig.waitASecond();
            assertTrue(
                    rig.textsOf("Profiler").contains("Pages without OpenGL"),
                    rig.textsOf("Profiler").toString());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"isometric", "staggered", "hexagonal", "oblique"})
    void gridLinesRunJustWhereThePickedCellChanges(String orientation) throws IOException {
        String map = Tmx.map(8, 8, " hexsidelength='4' skewx='3'", Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(64)))
                .replace("orthogonal", orientation);
        try (StageRig rig = new StageRig(Tmx.write(folder, map), StageRig.SIDE)) {
            Camera camera = rig.stage.viewport().camera();
            BiFunction<Integer, Integer, TilePoint> cellAt =
                    (x, y) -> rig.stage.projection().cellAt(camera.mapX(x + 0.5), camera.mapY(y + 0.5));
            int borders = 0;
            for (int y = 230; y < 310; y++) {
                for (int x = 200; x < 340; x++) {
                    int column = x;
                    int row = y;
                    Supplier<Stream<int[]>> around =
                            () -> IntStream.range(0, 81).mapToObj(i -> new int[] {column - 4 + i % 9, row - 4 + i / 9});
                    if (!cellAt.apply(x, y).equals(cellAt.apply(x + 1, y + 1))) {
                        borders++;
                        assertTrue(
                                around.get().anyMatch(at -> rig.surface.pixel(at[0], at[1]) != StageRig.BLUE),
                                "No line near " + x + "," + y);
                    }
                    if (rig.surface.pixel(x, y) != StageRig.BLUE) {
                        assertTrue(
                                around.get()
                                                .map(at -> cellAt.apply(at[0], at[1]))
                                                .distinct()
                                                .count()
                                        > 1,
                                "A stray line at " + x + "," + y);
                    }
                }
            }
            assertTrue(borders > 100);
        }
    }
}
