package org.tilewright.registry;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Quads that are kept, to be drawn in every frame until they are rebuilt. */
final class Mesh implements Quads {
    private final List<Quad> quads = new ArrayList<>();

    @Override
    public void fill(int x, int y, int width, int height, int colour) {
        quads.add(new Quad(null, x, y, width, height, colour));
    }

    @Override
    public void draw(Bitmap bitmap, int x, int y, int width, int height, int tint) {
        quads.add(new Quad(bitmap, x, y, width, height, tint));
    }

    void clear() {
        quads.clear();
    }

    void replay(Quads target) {
        for (int i = 0; i < quads.size(); i++) {
            Quad quad = quads.get(i);
            if (quad.bitmap == null) {
                target.fill(quad.x, quad.y, quad.width, quad.height, quad.colour);
            } else {
                target.draw(quad.bitmap, quad.x, quad.y, quad.width, quad.height, quad.colour);
            }
        }
    }

    private record Quad(@Nullable Bitmap bitmap, int x, int y, int width, int height, int colour) {}
}
