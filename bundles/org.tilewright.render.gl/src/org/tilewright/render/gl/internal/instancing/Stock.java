package org.tilewright.render.gl.internal.instancing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Traffic;
import org.tilewright.render.internal.art.Atlas;

/** What the painters of one OpenGL context share. Each thing lives while one of them holds it. */
final class Stock {
    final int atlasSide;
    private final Map<List<Atlas>, AtlasTextures> held = new HashMap<>();
    private @Nullable TileProgram program;

    Stock(int atlasSide) {
        this.atlasSide = atlasSide;
    }

    /** Only while some textures are held. */
    TileProgram program() {
        return Objects.requireNonNull(program);
    }

    AtlasTextures acquire(List<Atlas> atlases, Traffic traffic) {
        if (program == null) {
            program = new TileProgram();
        }
        AtlasTextures textures =
                held.computeIfAbsent(atlases, unused -> new AtlasTextures(atlases, atlasSide, traffic));
        textures.holders++;
        return textures;
    }

    void release(AtlasTextures textures) {
        if (--textures.holders == 0) {
            held.values().remove(textures);
            textures.delete();
        }
        if (held.isEmpty() && program != null) {
            program.delete();
            program = null;
        }
    }
}
