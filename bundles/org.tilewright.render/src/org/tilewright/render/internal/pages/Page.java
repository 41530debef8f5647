package org.tilewright.render.internal.pages;

import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Motion;
import org.tilewright.render.internal.Timing;

/** One page's picture, and the part of it that is out of date. Its painter's lock guards it. */
final class Page {
    final PageKey key;
    final PixelRect area;
    /** Null until it is first built. */
    @Nullable
    PagePicture picture;
    /** In the map's pixels. */
    @Nullable
    PixelRect damage;
    /** The time of its animations, once the damage is mended. */
    long millis;

    boolean building;
    /** How often in a row building it has failed. */
    int failures;

    Page(PageKey key) {
        this.key = key;
        area = key.area();
        damage = area;
    }

    boolean isCurrent() {
        return damage == null && !building;
    }

    boolean awaitsWorker() {
        return damage != null && !building;
    }

    void addDamage(PixelRect more) {
        damage = damage == null ? more : damage.union(more);
    }

    /**
     * Marks the animated tiles that show another frame by now, and returns when the next one will. A page that is being
     * built waits, since what moves in it is not known yet.
     */
    long advanceTo(long now) {
        long next = Timing.NEVER;
        if (building) {
            return next;
        }
        for (int i = 0; picture != null && i < picture.motions().size(); i++) {
            Motion motion = picture.motions().get(i);
            if (motion.timing().frameAt(millis) != motion.timing().frameAt(now)) {
                addDamage(motion.area());
            }
            next = Math.min(next, motion.timing().nextChangeAfter(now));
        }
        millis = now;
        return next;
    }

    @Nullable
    Bitmap bitmap() {
        return picture == null ? null : picture.bitmap();
    }

    /** Stretched to the camera's zoom, and only where {@code missing} would be. */
    void standInFor(Page missing, Camera camera, Quads target) {
        Bitmap bitmap = bitmap();
        if (bitmap != null) {
            target.draw(Quad.of(bitmap, camera.boxOf(area), Argb.WHITE)
                    .placed(0, 0, camera.boxOf(missing.area), Argb.WHITE));
        }
    }
}
