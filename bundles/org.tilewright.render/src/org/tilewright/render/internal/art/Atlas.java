package org.tilewright.render.internal.art;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;

/**
 * The pictures of one tileset, packed into sheets with mip levels. Each picture is reduced on its own, so no level
 * mixes neighbours.
 */
public final class Atlas {
    public static final int LEVELS = 4;
    /** Keeps every corner on a whole texel at every level. */
    public static final int ALIGNMENT = 1 << (LEVELS - 1);

    @SuppressWarnings("unused") // The cache finds it by this key, and holds that weakly.
    private final Recipe recipe;

    private final Map<TileArt, Shelves.Spot> spots = new HashMap<>();
    private final List<Bitmap> bitmaps;

    Atlas(Recipe recipe, PixelStore store) {
        this.recipe = recipe;
        Shelves shelves = new Shelves(recipe.side, ALIGNMENT);
        recipe.pictures.stream()
                .sorted(Comparator.comparingInt(art -> -art.height()))
                .forEach(art -> spots.put(art, shelves.add(art.width(), art.height())));
        String name = recipe.fingerprint();
        bitmaps = store.find(name).orElseGet(() -> store.keep(name, draw(shelves.sheets())));
    }

    public Map<TileArt, Shelves.Spot> spots() {
        return Collections.unmodifiableMap(spots);
    }

    public int sheetCount() {
        return bitmaps.size() / LEVELS;
    }

    public Bitmap sheet(int sheet, int level) {
        return bitmaps.get(sheet * LEVELS + level);
    }

    private List<Bitmap> draw(List<Box> sheets) {
        List<Bitmap> drawn = new ArrayList<>();
        for (int sheet = 0; sheet < sheets.size(); sheet++) {
            for (int level = 0; level < LEVELS; level++) {
                drawn.add(draw(
                        sheet,
                        level,
                        sheets.get(sheet).width() >> level,
                        sheets.get(sheet).height() >> level));
            }
        }
        return drawn;
    }

    private Bitmap draw(int sheet, int level, int width, int height) {
        int[] pixels = new int[width * height];
        spots.forEach((art, spot) -> {
            if (spot.sheet() == sheet) {
                Bitmap tile = art.in(art.level(level));
                for (int y = 0; y < tile.height(); y++) {
                    System.arraycopy(
                            tile.pixels(),
                            y * tile.width(),
                            pixels,
                            ((spot.y() >> level) + y) * width + (spot.x() >> level),
                            tile.width());
                }
            }
        });
        return new Bitmap(width, height, pixels);
    }

    /** All that an atlas follows from: different pictures, and the longest side of a sheet. */
    record Recipe(List<TileArt> pictures, int side) {
        String fingerprint() {
            StringBuilder text = new StringBuilder("atlas " + side);
            for (TileArt art : pictures) {
                text.append(' ').append(art.image.fingerprint).append(art.part);
            }
            return PixelStore.fingerprintOf(text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
