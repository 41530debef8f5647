package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.MapDocument;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.UpdateRegistries;
import org.tilewright.render.PageRenderer;
import org.tilewright.render.Scene;
import org.tilewright.render.TileImages;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.EditSession;

class MapStageTest {
    private static final int RED = Tmx.COLOURS[0];
    private static final int BLUE = Tmx.COLOURS[2];

    private final Product product = new Product();
    private final ManualExecutor workers = new ManualExecutor();
    private final ManualExecutor frames = new ManualExecutor();
    private final MemorySurface surface = new MemorySurface();
    private final List<String> texts = new ArrayList<>();
    private MapDocument document;
    private MapStage stage;

    /** Four by four blue cells of 64 pixels, from 16,16. */
    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        document =
                product.open(Tmx.write(folder, Tmx.map(4, 4, "", Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(16)))));
        stage = new MapStages(new PageRenderer(workers, 1), new UpdateRegistries(), product.overlays)
                .create(
                        new EditSession(document.accelerator(), product.tools),
                        Scene.of(document.file(), document.map(), new TileImages(problem -> fail(problem.toString()))),
                        () -> frames.execute(() -> stage.drawFrame(surface)),
                        text -> {
                            texts.add(text);
                            return new Bitmap(1, 1, new int[1]);
                        });
        stage.resize(288, 288, 1);
        settle();
    }

    @AfterEach
    void close() {
        stage.close();
        document.close();
    }

    @Test
    void nothingDirtyNoFrame() {
        assertEquals(0, settle());

        stage.pointerAt(100, 30);
        assertEquals(1, settle());

        stage.pointerAt(110, 40);
        assertEquals(0, settle());
        assertEquals(List.of("1, 0   ·   tiles #2"), texts);
    }

    @Test
    void thePreviewFollowsThePointerWithoutChangingTheMap() {
        stage.pointerAt(100, 30);
        settle();
        assertEquals(0xFF_D0002F, surface.pixel(110, 50));

        stage.pointerLeft();
        settle();
        assertEquals(BLUE, surface.pixel(110, 50));
        assertFalse(document.isDirty());
    }

    @Test
    void paintShowsWhereThePointerWas() {
        stage.pointerAt(100, 30);
        stage.session().press();
        stage.session().release();
        stage.pointerLeft();
        settle();

        assertEquals(
                List.of(BLUE, RED, RED, BLUE),
                IntStream.of(79, 81, 143, 145)
                        .mapToObj(x -> surface.pixel(x, 50))
                        .toList());
    }

    @Test
    void anOverlayThatIsSwitchedOffOrUninstalledGoesAtOnce() {
        assertNotEquals(BLUE, surface.pixel(80, 50));
        product.overlays.toggle("org.tilewright.grid");
        settle();
        assertEquals(BLUE, surface.pixel(80, 50));

        product.overlays.toggle("org.tilewright.grid");
        settle();
        assertNotEquals(BLUE, surface.pixel(80, 50));
        product.overlays.all().forEach(product.overlays::removeOverlay);
        settle();
        assertEquals(BLUE, surface.pixel(80, 50));
    }

    /** Returns the number of frames drawn. */
    private int settle() {
        int drawn = frames.runAll();
        while (workers.runAll() > 0) {
            drawn += frames.runAll();
        }
        return drawn;
    }
}
