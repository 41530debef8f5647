package org.tilewright.render.gl.internal.instancing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Traffic;
import org.tilewright.render.internal.art.Atlas;
import org.tilewright.render.internal.art.Shelves;
import org.tilewright.render.internal.art.TileArt;

/** The sheets of some atlases on the device, packed into as few textures as its size limit allows. */
final class AtlasTextures {
    /** Counted by the {@link Stock}. */
    int holders;

    private final int[] textures;
    private final Map<TileArt, Shelves.Spot> spots = new HashMap<>();

    AtlasTextures(List<Atlas> atlases, int side, Traffic traffic) {
        Shelves shelves = new Shelves(side, Atlas.ALIGNMENT);
        Map<Sheet, Shelves.Spot> places = new HashMap<>();
        atlases.stream()
                .flatMap(atlas -> IntStream.range(0, atlas.sheetCount()).mapToObj(number -> new Sheet(atlas, number)))
                .sorted(Comparator.comparingInt(sheet -> -sheet.level(0).height()))
                .forEach(sheet -> places.put(
                        sheet,
                        shelves.add(sheet.level(0).width(), sheet.level(0).height())));
        textures = shelves.sheets().stream().mapToInt(AtlasTextures::create).toArray();
        places.forEach((sheet, place) -> upload(sheet, place, traffic));
        for (Atlas atlas : atlases) {
            atlas.spots().forEach((art, spot) -> {
                Shelves.Spot sheet = Objects.requireNonNull(places.get(new Sheet(atlas, spot.sheet())));
                spots.put(art, new Shelves.Spot(sheet.sheet(), sheet.x() + spot.x(), sheet.y() + spot.y()));
            });
        }
    }

    int count() {
        return textures.length;
    }

    /** Its sheet is the number of a texture. */
    Shelves.Spot spotOf(TileArt art) {
        return Objects.requireNonNull(spots.get(art));
    }

    void bind(int number) {
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, textures[number]);
    }

    void delete() {
        GL11.glDeleteTextures(textures);
    }

    private void upload(Sheet sheet, Shelves.Spot place, Traffic traffic) {
        bind(place.sheet());
        for (int level = 0; level < Atlas.LEVELS; level++) {
            Bitmap pixels = sheet.level(level);
            GL11.glTexSubImage2D(
                    GL11.GL_TEXTURE_2D,
                    level,
                    place.x() >> level,
                    place.y() >> level,
                    pixels.width(),
                    pixels.height(),
                    GL12.GL_BGRA,
                    GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels.pixels());
            traffic.countUpload((long) pixels.pixels().length * Integer.BYTES);
        }
    }

    private static int create(Box size) {
        int texture = GL11.glGenTextures();
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL12.GL_TEXTURE_MAX_LEVEL, Atlas.LEVELS - 1);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MIN_FILTER, GL11.GL_NEAREST_MIPMAP_NEAREST);
        for (int level = 0; level < Atlas.LEVELS; level++) {
            GL11.glTexImage2D(
                    GL11.GL_TEXTURE_2D,
                    level,
                    GL11.GL_RGBA8,
                    size.width() >> level,
                    size.height() >> level,
                    0,
                    GL12.GL_BGRA,
                    GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                    0L);
        }
        return texture;
    }

    private record Sheet(Atlas atlas, int number) {
        Bitmap level(int level) {
            return atlas.sheet(number, level);
        }
    }
}
