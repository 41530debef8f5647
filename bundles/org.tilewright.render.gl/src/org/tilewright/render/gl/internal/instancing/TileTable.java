package org.tilewright.render.gl.internal.instancing;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL31;
import org.tilewright.model.Cell;
import org.tilewright.registry.Traffic;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Sprite;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.art.Shelves;

/**
 * A row on the device for each kind of cell: its box, its texture coordinates and its flips. Instances only name a row,
 * so other art, or the next frame of an animation, rewrites that row alone. Row 0 draws nothing.
 */
final class TileTable {
    private static final int ROW_FLOATS = 12;
    private static final int MOST_SINGLE_ROWS = 32;
    private static final int FLIP_SHIFT = Long.numberOfTrailingZeros(Cell.FLIP_DIAGONAL);
    private static final int RECENT = 1 << 10;

    private final int buffer = GL15.glGenBuffers();
    private final int texture = GL11.glGenTextures();
    private final Map<Long, Kind> byCell = new HashMap<>();
    /** Row n is kind n - 1. */
    private final List<Kind> kinds = new ArrayList<>();

    private final List<Kind> animated = new ArrayList<>();
    private final List<Kind> stale = new ArrayList<>();
    private final @Nullable Kind[] recent = new Kind[RECENT];

    /** Those of the kinds, side by side so that a swap finds its own quickly. */
    private long[] cells = new long[RECENT];

    private Scene scene;
    private AtlasTextures atlases;
    private long millis;
    /** What the device has. */
    private FloatBuffer rows = FloatBuffer.allocate(0);

    TileTable(Scene scene, AtlasTextures atlases) {
        this.scene = scene;
        this.atlases = atlases;
    }

    int size() {
        return kinds.size();
    }

    boolean anyAnimated() {
        return !animated.isEmpty();
    }

    /** The row of a cell, which is added if it is new. */
    int rowOf(long cell) {
        int at = Cell.hash(cell) & (RECENT - 1);
        Kind kind = recent[at];
        if (kind == null || kind.cell != cell) {
            kind = byCell.computeIfAbsent(cell, this::add);
            recent[at] = kind;
        }
        return kind.row;
    }

    /** The number of the texture that a row draws from. */
    int textureOf(int number) {
        return kinds.get(number - 1).texture;
    }

    /** Null unless the row is animated. */
    @Nullable
    Timing timingOf(int number) {
        return kinds.get(number - 1).sprite.timing();
    }

    /** Returns whether the draws must be worked out anew, because there are other textures or other animations. */
    boolean show(Scene next, AtlasTextures nextAtlases) {
        boolean moved = !nextAtlases.equals(atlases);
        boolean retimed = false;
        if (moved || !next.sharesSpritesWith(scene)) {
            LongPredicate differs = next.spritesDifferingFrom(scene);
            for (int i = 0; i < kinds.size(); i++) {
                if (moved || differs.test(cells[i])) {
                    Kind kind = kinds.get(i);
                    Sprite sprite = next.spriteOf(kind.cell);
                    retimed |= !Objects.equals(sprite.timing(), kind.sprite.timing());
                    if (moved || !sprite.equals(kind.sprite)) {
                        stale.add(kind);
                    }
                    kind.sprite = sprite;
                }
            }
        }
        if (retimed) {
            animated.clear();
            kinds.forEach(this::noteTiming);
        }
        scene = next;
        atlases = nextAtlases;
        return moved || retimed;
    }

    /** Marks the rows that show another frame by now, and returns how many rows are stale. */
    int advanceTo(long now) {
        for (int i = 0; i < animated.size(); i++) {
            Sprite sprite = animated.get(i).sprite;
            if (!sprite.at(now).equals(sprite.at(millis))) {
                stale.add(animated.get(i));
            }
        }
        millis = now;
        return stale.size();
    }

    /** Writes the stale rows. Returns whether one of them has moved to another texture. */
    boolean upload(Traffic traffic) {
        GL15.glBindBuffer(GL31.GL_TEXTURE_BUFFER, buffer);
        boolean whole = stale.size() > MOST_SINGLE_ROWS || (kinds.size() + 1) * ROW_FLOATS > rows.capacity();
        if ((kinds.size() + 1) * ROW_FLOATS > rows.capacity()) {
            rows = BufferUtils.createFloatBuffer(2 * (kinds.size() + 1) * ROW_FLOATS)
                    .put(rows.clear());
        }
        boolean moved = false;
        for (int i = 0; i < stale.size(); i++) {
            int start = stale.get(i).row * ROW_FLOATS;
            moved |= write(stale.get(i), rows.limit(start + ROW_FLOATS).position(start));
            if (!whole) {
                GL15.glBufferSubData(GL31.GL_TEXTURE_BUFFER, (long) start * Float.BYTES, rows.position(start));
                traffic.countUpload(ROW_FLOATS * Float.BYTES);
            }
        }
        if (whole) {
            GL15.glBufferData(GL31.GL_TEXTURE_BUFFER, rows.clear(), GL15.GL_DYNAMIC_DRAW);
            traffic.countUpload((long) rows.capacity() * Float.BYTES);
        }
        stale.clear();
        return moved;
    }

    void bind() {
        GL13.glActiveTexture(GL13.GL_TEXTURE0 + TileProgram.TABLE_UNIT);
        GL11.glBindTexture(GL31.GL_TEXTURE_BUFFER, texture);
        GL31.glTexBuffer(GL31.GL_TEXTURE_BUFFER, GL30.GL_RGBA32F, buffer);
        GL13.glActiveTexture(GL13.GL_TEXTURE0);
    }

    void delete() {
        GL11.glDeleteTextures(texture);
        GL15.glDeleteBuffers(buffer);
    }

    private Kind add(long cell) {
        Kind kind = new Kind(cell, kinds.size() + 1, scene.spriteOf(cell));
        cells = kinds.size() < cells.length ? cells : Arrays.copyOf(cells, 2 * cells.length);
        cells[kinds.size()] = cell;
        kinds.add(kind);
        stale.add(kind);
        noteTiming(kind);
        return kind;
    }

    private void noteTiming(Kind kind) {
        if (kind.sprite.timing() != null) {
            animated.add(kind);
        }
    }

    private boolean write(Kind kind, FloatBuffer row) {
        Sprite.Look look = kind.sprite.at(millis).look();
        Shelves.Spot spot = atlases.spotOf(look.art());
        row.put((float) look.box().left())
                .put((float) look.box().top())
                .put((float) look.box().right())
                .put((float) look.box().bottom())
                .put(spot.x())
                .put(spot.y())
                .put(look.art().width())
                .put(look.art().height())
                .put((int) (look.flips() >> FLIP_SHIFT))
                .put((float) Math.toRadians(look.turn()))
                .put(look.firm() ? 1 : 0);

        boolean moved = kind.texture != spot.sheet();
        kind.texture = spot.sheet();
        return moved;
    }

    private static final class Kind {
        final long cell;
        final int row;
        Sprite sprite;
        int texture;

        Kind(long cell, int row, Sprite sprite) {
            this.cell = cell;
            this.row = row;
            this.sprite = sprite;
        }
    }
}
