package org.tilewright.render;

import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Quads;

/** One page's picture, and the part of it that is out of date. Its painter's lock guards it. */
final class Page {
    final PageKey key;
    final PixelRect area;

    @Nullable
    Bitmap bitmap;
    /** In the map's pixels. */
    @Nullable
    PixelRect damage;

    boolean building;

    Page(PageKey key) {
        this.key = key;
        area = key.area();
        damage = area;
    }

    boolean isCurrent() {
        return damage == null && !building;
    }

    void addDamage(PixelRect more) {
        damage = damage == null ? more : damage.union(more);
    }

    void drawTo(Camera camera, Quads target) {
        if (bitmap != null) {
            int x = camera.screenX(area.left());
            int y = camera.screenY(area.top());
            target.draw(bitmap, x, y, camera.screenX(area.right()) - x, camera.screenY(area.bottom()) - y, Argb.WHITE);
        }
    }
}
