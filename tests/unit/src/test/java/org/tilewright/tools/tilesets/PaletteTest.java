package org.tilewright.tools.tilesets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Scenes;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.Palette;
import org.tilewright.tools.internal.tilesets.PaletteLayout;
import org.tilewright.tools.internal.tilesets.Shades;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TileFilter;
import org.tilewright.tools.internal.tilesets.TilePicker;
import org.tilewright.tools.internal.tilesets.TilesetChoice;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

class PaletteTest {
    private static final int MANY = 16_000;
    private static final Shades SHADES = new Shades(Argb.WHITE);

    private final Palette palette = new Palette(IntStream.range(0, 25).toArray(), 10);
    private final TilePicker picker = new TilePicker();

    @TempDir
    Path folder;

    @Test
    void aDragMakesAStampThatThePaletteFindsAgain() {
        picker.start(palette, 19, false);
        picker.extendTo(palette, 8);
        Stamp stamp = palette.stampOf(1, picker.chosen());

        assertEquals(Stamp.of(2, Maps.tile(8), Maps.tile(9), Maps.tile(18), Maps.tile(19)), stamp);
        assertEquals(picker.chosen(), TilesetChoice.tilesOf(stamp, 1));
        assertEquals(Set.of(), TilesetChoice.tilesOf(stamp, 2));
    }

    @Test
    void togglingLeavesGapsInTheStamp() {
        picker.start(palette, 0, false);
        picker.extendTo(palette, 2);
        picker.start(palette, 1, true);
        picker.start(palette, 11, true);

        assertEquals(
                Stamp.of(3, Maps.tile(0), Cell.EMPTY, Maps.tile(2), Cell.EMPTY, Maps.tile(11), Cell.EMPTY),
                palette.stampOf(1, picker.chosen()));
    }

    @Test
    void keysMoveAndExtendAsFarAsThereAreTiles() {
        picker.move(palette, 1, 0, false);
        assertEquals(Set.of(0), picker.chosen());
        picker.move(palette, 1, 1, true);
        assertEquals(Set.of(0, 1, 10, 11), picker.chosen());
        picker.move(palette, 99, 99, false);
        assertEquals(Set.of(24), picker.chosen());
        picker.choose(Set.of(7));
        picker.move(palette, 0, -1, false);
        assertEquals(Set.of(7), picker.chosen());
    }

    @ParameterizedTest
    @CsvSource({
        "'',0 1 2 3",
        "WAT,1 2",
        "class=water,1",
        "depth,2 3",
        "depth = 30,3",
        "depth=3,2",
        "wat depth,2",
        "3,2 3",
        "1,1",
        "lava,''"
    })
    void theFilterLooksAtClassesAndProperties(String query, String expected) {
        Function<String, PropertySet> depth =
                text -> PropertySet.NONE.with("Depth", new PropertyValue.Scalar(PropertyValue.Kind.INT, text));
        PropertySet nested = PropertySet.NONE.with("more", new PropertyValue.Members(depth.apply("30"), "Kind"));
        Map<Integer, TileInfo> tiles = Map.of(
                1, TileInfo.NONE.withCustom(new CustomData("Water", PropertySet.NONE)),
                2, TileInfo.NONE.withCustom(new CustomData("Waterfall", depth.apply("3"))),
                3, TileInfo.NONE.withCustom(new CustomData("", nested)));
        Tileset plain = sheet(4, 1);
        Tileset tileset = Tileset.of("", 8, 8, plain.info(), tiles, List.of());

        assertEquals(
                expected,
                Arrays.stream(new TileFilter(query).idsIn(tileset))
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource({"true,1", "true,2", "false,1", "false,2"})
    void onlyTheTilesInViewAreDrawnOfSixteenThousand(boolean sheet, int scale) {
        Tileset tileset = sheet
                ? sheet(125, 128)
                : TilesetEdits.collection(
                        "",
                        IntStream.range(0, MANY)
                                .mapToObj(i -> Maps.image(Path.of(i + ".png"), 8, 8))
                                .toList());
        PaletteLayout layout =
                PaletteLayout.of(tileset, TileFilter.ALL.idsIn(tileset), PaletteLayout.FIT, 320 * scale, scale);
        List<Integer> drawn = new ArrayList<>();
        TileRect end =
                new TileRect(layout.width() - 320 * scale, layout.height() - 384 * scale, 320 * scale, 384 * scale);

        layout.picture(
                end,
                id -> {
                    drawn.add(id);
                    return Bitmap.WHITE;
                },
                Set.of(),
                SHADES);

        assertEquals(sheet ? 20 * 24 : 5 * 6, drawn.size());
        assertEquals(MANY - 1, drawn.get(drawn.size() - 1));
    }

    @Test
    void zoomStepsFromTheFittedSizeAndFilteredTilesFlow() {
        Tileset tileset = sheet(10, 10);
        PaletteLayout fitted = PaletteLayout.of(tileset, TileFilter.ALL.idsIn(tileset), PaletteLayout.FIT, 200, 1);
        PaletteLayout some = PaletteLayout.of(tileset, new int[] {3, 50, 51, 99}, 8, 400, 2);

        assertEquals(List.of(2.0, 2.5, 3.0), List.of(fitted.nextZoom(false), fitted.zoom(), fitted.nextZoom(true)));
        assertEquals(List.of(128, 99), List.of(some.cellWidth(), some.palette().idAt(0, 1)));
        assertEquals(8, some.nextZoom(true));
    }

    @Test
    void eachTileShowsItsOwnPictureOnTheThemesBackdrop() throws IOException {
        Tileset tileset;
        try (TilesetDocument document =
                new Product().documents.assets().openTileset(new Sheets(folder).writeTileset(), Owner.thisThread())) {
            tileset = TilesetEdits.withAnimation(document.tileset(), 1, List.of(new AnimationFrame(5, 1)));
        }
        Thumbnails art = new Thumbnails(tileset, Scenes.images(new TileCache()));
        PaletteLayout layout = PaletteLayout.of(tileset, TileFilter.ALL.idsIn(tileset), 4, 100, 1);

        int[] row = layout.picture(new TileRect(0, 16, 100, 1), id -> art.fitted(id, 32, 32), Set.of(2), SHADES)
                .pixels();

        assertEquals(
                List.of(Sheets.colourAt(0, 0), Sheets.colourAt(1, 0), Argb.WHITE), List.of(row[16], row[48], row[99]));
        assertEquals(row[64], row[95]);
        assertNotEquals(Sheets.colourAt(2, 0), row[64]);
        assertEquals("Tile 4: water\nAnimated", art.describe(4));
    }

    private static Tileset sheet(int columns, int rows) {
        return new Cutting(8, 8, 0, 0).cut("", Maps.image(Path.of("sheet.png"), 8 * columns, 8 * rows));
    }
}
