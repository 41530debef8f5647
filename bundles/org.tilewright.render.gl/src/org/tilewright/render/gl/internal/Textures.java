package org.tilewright.render.gl.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Surface;

/**
 * Keeps bitmaps in textures. Pages share large atlases, so that a screen of them is one draw, and give up their place
 * oldest first. Any other bitmap has its own texture for as long as every frame draws it.
 */
final class Textures {
    private static final int PAGE = Surface.PAGE_SIZE;
    private static final int MAX_ATLAS_SIDE = 2048;
    private static final int LARGEST_RING_SIDE = 4096;

    private final int maxSide = GL11.glGetInteger(GL11.GL_MAX_TEXTURE_SIZE);
    private final int atlasSide = Math.min(MAX_ATLAS_SIDE, maxSide);
    private final List<Integer> atlases = new ArrayList<>();
    private final Deque<Region> freeSlots = new ArrayDeque<>();
    /** Least recently drawn first. */
    private final Map<Bitmap, Region> pages = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<Bitmap, Region> others = new HashMap<>();
    private final Traffic traffic;
    private long frame;

    Textures(Traffic traffic) {
        this.traffic = traffic;
    }

    /** Where the bitmap is. If it has to be uploaded, that changes the bound texture. */
    Region regionOf(Bitmap bitmap) {
        boolean page = Surface.isPage(bitmap);
        Map<Bitmap, Region> home = page ? pages : others;
        Region region = home.get(bitmap);
        if (region == null) {
            region = page
                    ? takeSlot()
                    : new Region(create(bitmap.width(), bitmap.height()), 0, 0, bitmap.width(), bitmap.height());
            upload(bitmap, region.texture, region.x, region.y);
            home.put(bitmap, region);
        }
        region.lastFrame = frame;
        return region;
    }

    void upload(Bitmap bitmap, int texture, int x, int y) {
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        GL11.glTexSubImage2D(
                GL11.GL_TEXTURE_2D,
                0,
                x,
                y,
                bitmap.width(),
                bitmap.height(),
                GL12.GL_BGRA,
                GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                bitmap.pixels());
        traffic.countUpload((long) bitmap.pixels().length * Integer.BYTES);
    }

    /** A texture for pages, which lasts until {@link #delete}. */
    Region createAtlas(int side) {
        int atlas = create(side, side);
        atlases.add(atlas);
        return new Region(atlas, 0, 0, side, side);
    }

    /** The side of an atlas that holds this many pages in a row, or 0 if there can be none. Few sizes are made. */
    int sideFor(int pages) {
        return IntStream.of(atlasSide, Math.min(LARGEST_RING_SIDE, maxSide))
                .filter(side -> side >= pages * PAGE)
                .findFirst()
                .orElse(0);
    }

    void endFrame() {
        for (Iterator<Region> regions = others.values().iterator(); regions.hasNext(); ) {
            Region region = regions.next();
            if (region.lastFrame != frame) {
                GL11.glDeleteTextures(region.texture);
                regions.remove();
            }
        }
        frame++;
    }

    void delete() {
        atlases.forEach(GL11::glDeleteTextures);
        others.values().forEach(region -> GL11.glDeleteTextures(region.texture));
    }

    private Region takeSlot() {
        if (freeSlots.isEmpty()) {
            Iterator<Region> oldestFirst = pages.values().iterator();
            Region oldest = oldestFirst.hasNext() ? oldestFirst.next() : null;
            // A page of the last frame is likely to be drawn again later in this one.
            if (oldest != null && oldest.lastFrame < frame - 1) {
                oldestFirst.remove();
                return oldest;
            }
            addAtlas();
        }
        return freeSlots.remove();
    }

    private void addAtlas() {
        int atlas = createAtlas(atlasSide).texture;
        for (int y = 0; y < atlasSide; y += PAGE) {
            for (int x = 0; x < atlasSide; x += PAGE) {
                freeSlots.add(new Region(atlas, x, y, atlasSide, atlasSide));
            }
        }
    }

    /** The unsized format and the BGRA order are part of the fast path of Mesa's software renderer. */
    private static int create(int width, int height) {
        int texture = GL11.glGenTextures();
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_S, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_WRAP_T, GL12.GL_CLAMP_TO_EDGE);
        GL11.glTexImage2D(
                GL11.GL_TEXTURE_2D,
                0,
                GL11.GL_RGBA,
                width,
                height,
                0,
                GL12.GL_BGRA,
                GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                0L);
        return texture;
    }

    /** The corner, in texels, of a bitmap in a texture of the given size. */
    static final class Region {
        final int texture;
        final int x;
        final int y;
        final int textureWidth;
        final int textureHeight;
        private long lastFrame;

        Region(int texture, int x, int y, int textureWidth, int textureHeight) {
            this.texture = texture;
            this.x = x;
            this.y = y;
            this.textureWidth = textureWidth;
            this.textureHeight = textureHeight;
        }
    }
}
