package org.tilewright.tools.tilesets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.CuttingGuess;
import org.tilewright.tools.internal.tilesets.Shades;
import org.tilewright.tools.internal.tilesets.SheetPreview;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

class NewTilesetTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "16,16,0,0",
        "32,32,0,0",
        "8,8,0,0",
        "24,24,0,0",
        "48,48,0,0",
        "16,16,0,1",
        "32,32,1,1",
        "32,32,1,2",
        "21,21,2,2",
        "64,32,0,0",
        "16,24,0,0",
        "70,70,0,2"
    })
    void theGuessFindsTheSeamsOfTexturedTiles(int width, int height, int margin, int spacing) {
        Cutting cutting = new Cutting(width, height, margin, spacing);

        assertEquals(cutting, CuttingGuess.of(sheet(cutting, 8, 6), "tiles.png", Optional.empty()));
    }

    @ParameterizedTest
    @CsvSource({"16,1", "32,1", "32,4", "48,2", "48,4", "64,3"})
    void flatColoursAreNotTakenForGutters(int side, int rows) {
        int width = 4 * side;
        int[] colours = {0xE01010, 0x10C010, 0x1010E0, 0xE0E010, 0x808080, 0x10C0C0, 0xC010C0};
        int[] pixels = new int[width * side * rows];
        Arrays.setAll(pixels, i -> 0xFF00_0000 | colours[(i % width / side + i / width / side * 4) % colours.length]);

        assertEquals(
                new Cutting(side, side, 0, 0),
                CuttingGuess.of(new Bitmap(width, side * rows, pixels), "blocks.png", Optional.empty()));
    }

    @Test
    void hintsDecideWhereTheImageDoesNotAndGiveWayWhereItDoes() {
        int[] grey = new int[240 * 240];
        Arrays.fill(grey, 0xFF80_8080);
        Bitmap plain = new Bitmap(240, 240, grey);
        Optional<Grid> map = Optional.of(Grid.orthogonal(1, 1, 20, 20));
        Cutting clear = new Cutting(32, 32, 1, 2);

        assertEquals(new Cutting(20, 20, 0, 0), CuttingGuess.of(plain, "tiles.png", map));
        assertEquals(new Cutting(12, 24, 0, 0), CuttingGuess.of(plain, "font_12x24.png", Optional.empty()));
        assertEquals(clear, CuttingGuess.of(sheet(clear, 8, 6), "tiles.png", map));
        assertEquals(new Cutting(1, 1, 0, 0), CuttingGuess.of(Bitmap.WHITE, "dot.png", map));
    }

    @ParameterizedTest
    @CsvSource({
        "a.aseprite,0000\u00E0\u00A5,Aseprite",
        "a.png,RIFF1234WEBPVP8,WebP",
        "a.psd,8BPS,Photoshop",
        "a.tga,anything,TGA",
        "a.png,just text,Not a PNG"
    })
    void aFormatThatCannotBeReadIsNamed(String name, String start, String named) throws IOException {
        Path file = Files.writeString(folder.resolve(name), start, StandardCharsets.ISO_8859_1);

        Problem problem = assertThrows(ProblemException.class, () -> ChosenImages.read(List.of(file), Optional.empty()))
                .problem();

        assertEquals(file, problem.file());
        assertTrue(problem.cause().startsWith(named), problem.cause());
    }

    @Test
    void theExampleIsCutIntoItsTilesAndNotItsHouses() throws IOException {
        Path island = Path.of(System.getProperty("project.root"), "examples/island/island.png");

        assertEquals(
                new Cutting(16, 16, 0, 0),
                ChosenImages.read(List.of(island), Optional.empty()).guess());
    }

    @Test
    void aFolderOrAListMakesACollection() throws IOException {
        Sheets sheets = new Sheets(Files.createDirectory(folder.resolve("props")));
        sheets.image("b.png", 1, 3);
        sheets.image("a;1.png", 2, 1);
        Files.writeString(folder.resolve("props/notes.txt"), "");

        ChosenImages chosen = ChosenImages.read(ChosenImages.pathsIn("props", folder), Optional.empty());
        Tileset collection = TilesetEdits.collection(chosen.name(), chosen.wholes());

        assertEquals(
                List.of("props", 16, 24), List.of(collection.name(), collection.tileWidth(), collection.tileHeight()));
        assertEquals(
                List.of(16, 8),
                collection.tiles().pictures().map(ImageRegion::width).toList());
        assertEquals(List.of(folder.resolve("props/a;1.png")), ChosenImages.pathsIn("props/a;1.png", folder));
        assertEquals(List.of(folder.resolve("x"), folder.resolve("y")), ChosenImages.pathsIn("x; y", folder));
        assertEquals(List.of(), ChosenImages.pathsIn(" ", folder));
        assertThrows(ProblemException.class, () -> ChosenImages.measure(List.of(folder)));
    }

    @Test
    void aNewFileTakesAFreeNameAndReadsBackTheSame() throws IOException {
        ChosenImages chosen = ChosenImages.read(List.of(new Sheets(folder).image("cave.png", 4, 4)), Optional.empty());
        Tileset sheet = chosen.sheet(chosen.name(), new Cutting(8, 8, 1, 2), 0xFF00FF);
        AssetFiles files = new Product().documents.assets();
        for (String name : List.of("cave.tsx", "cave-2.tsx", "cave.tsj")) {
            Path file = FileNaming.freeFile(folder, "cave", name.substring(name.length() - 3));
            files.write(sheet, file, WriteGate.OPEN);

            assertEquals(folder.resolve(name), file);
            assertTrue(Files.readString(file).contains("\"cave.png\""));
            try (TilesetDocument read = files.openTileset(file, Owner.thisThread())) {
                assertEquals(Cutting.of(sheet), Cutting.of(read.tileset()));
                assertEquals(9, read.tileset().tiles().count());
                assertEquals(0xFF00FF, read.tileset().tiles().picture(0).image().transparentRgb());
            }
        }
    }

    @Test
    void thePreviewOutlinesTilesAndFadesWhatIsInNone() throws IOException {
        ChosenImages chosen = ChosenImages.read(List.of(new Sheets(folder).image("cave.png", 3, 1)), Optional.empty());
        Tiles.Sheet cut = (Tiles.Sheet) chosen.sheet("", new Cutting(16, 8, 0, 0), ImageSource.NO_COLOUR)
                .tiles();
        SheetPreview preview = SheetPreview.fitting(chosen.first(), cut, 100, 100, 1);
        int second = Sheets.colourAt(1, 0);
        TileRect row = new TileRect(0, 16, 100, 1);

        int[] pixels = preview.picture(row, ImageSource.NO_COLOUR, new Shades(Argb.WHITE))
                .pixels();

        assertEquals(96, preview.width());
        assertEquals(second, pixels[62]);
        assertNotEquals(second, pixels[63]);
        assertNotEquals(Sheets.colourAt(2, 0), pixels[80]);
        assertEquals(Argb.WHITE, pixels[99]);
        assertEquals(OptionalInt.of(second & 0xFF_FFFF), preview.colourAt(40, 16));
        assertNotEquals(
                second,
                preview.picture(row, second & 0xFF_FFFF, new Shades(Argb.WHITE)).pixels()[62]);
    }

    /** Noisy tiles of random colours, on a clear ground. */
    private static Bitmap sheet(Cutting cutting, int columns, int rows) {
        int width = 2 * cutting.margin() + columns * (cutting.tileWidth() + cutting.spacing()) - cutting.spacing();
        int height = 2 * cutting.margin() + rows * (cutting.tileHeight() + cutting.spacing()) - cutting.spacing();
        int[] pixels = new int[width * height];
        Random random = new Random(1);
        cutting.cut("", Maps.image(Path.of("none.png"), width, height))
                .tiles()
                .pictures()
                .forEach(tile -> {
                    int colour = 0xFF00_0000 | random.nextInt() & 0xE0_E0E0;
                    for (int i = 0; i < tile.width() * tile.height(); i++) {
                        pixels[(tile.y() + i / tile.width()) * width + tile.x() + i % tile.width()] =
                                colour | random.nextInt() & 0x1F_1F1F;
                    }
                });
        return new Bitmap(width, height, pixels);
    }
}
