package org.tilewright.render.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.render.MapPictures;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.testing.Product;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

class MapImageTest {
    private final Product product = new Product();

    @TempDir
    Path folder;

    private Path file;
    private Path picture;

    /** A red cell, a green one on a hidden layer, and an empty one. */
    @BeforeEach
    void writeMap() throws IOException {
        file = Tmx.write(
                folder,
                Tmx.map(
                        3,
                        1,
                        "",
                        Tmx.TILESET + Tmx.csvLayer(1, "", "1,0,0") + Tmx.csvLayer(2, " visible='0'", "0,2,0")));
        picture = folder.resolve("picture.png");
    }

    @Test
    void itWritesWhatRenderWrites() throws IOException {
        write(new MapImage(1.5, false, 0), picture, Progress.IGNORED);
        assertEquals(
                0,
                product.run("render", file, folder.resolve("rendered.png"), "--scale=1.5")
                        .exit());
        assertEquals(-1, Files.mismatch(picture, folder.resolve("rendered.png")));
    }

    @Test
    void hiddenLayersAndABackgroundAreDrawnOnRequest() throws IOException {
        write(new MapImage(1, true, 0xFF_123456), picture, Progress.IGNORED);
        BufferedImage image = ImageIO.read(picture.toFile());
        assertEquals(
                List.of(Tmx.COLOURS[0], Tmx.COLOURS[1], 0xFF_123456),
                Stream.of(1, 3, 5)
                        .map(sixths -> image.getRGB(image.getWidth() * sixths / 6, 0))
                        .toList());
    }

    @Test
    void aCancelKeepsTheOldFile() throws IOException {
        Files.writeString(picture, "old");
        assertThrows(
                CancellationException.class,
                () -> write(new MapImage(1, false, 0), picture, done -> {
                    throw new CancellationException();
                }));
        assertEquals("old", Files.readString(picture));
    }

    @Test
    void theMapsArtAndOtherFormatsAreRefused() throws IOException {
        byte[] art = Files.readAllBytes(folder.resolve("tiles.png"));
        Map.of("tiles.png", "This is the art of", "picture.jpg", "Only PNG").forEach((name, cause) -> {
            ProblemException refusal = assertThrows(
                    ProblemException.class,
                    () -> write(new MapImage(1, false, 0), folder.resolve(name), Progress.IGNORED));
            assertTrue(refusal.problem().cause().startsWith(cause), refusal.getMessage());
        });
        assertArrayEquals(art, Files.readAllBytes(folder.resolve("tiles.png")));
    }

    @Test
    void mapPicturesRefusesWhatRenderRefuses() throws IOException {
        Path sheet = folder.resolve("tiles.png");
        byte[] art = Files.readAllBytes(sheet);

        try (MapDocument document = product.open(file)) {
            assertThrows(ProblemException.class, () -> MapPictures.writePng(document.map(), 1, sheet, problem -> {}));
            assertThrows(
                    IllegalArgumentException.class,
                    () -> MapPictures.writePng(document.map(), 0, picture, problem -> {}));
        }

        assertArrayEquals(art, Files.readAllBytes(sheet));
    }

    private void write(MapImage image, Path target, Progress progress) throws ProblemException {
        try (MapDocument document = product.open(file)) {
            image.write(document.map(), Scenes.images(new TileCache()), setting -> Optional.empty(), target, progress);
        }
    }
}
