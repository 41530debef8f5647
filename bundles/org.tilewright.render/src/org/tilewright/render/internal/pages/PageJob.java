package org.tilewright.render.internal.pages;

import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Motion;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.RenderEvents;

/** The work of bringing one page up to date. */
record PageJob(PageKey key, Scene scene, @Nullable Bitmap old, PixelRect damage) {
    PagePicture run() {
        PixelRect page = key.area();
        if (scene.isBlankIn(page, key.scale())) {
            return PagePicture.BLANK;
        }
        if (scene.isBackdropIn(page, key.scale())) {
            return PagePicture.BACKDROP;
        }
        RenderEvents.Page event = new RenderEvents.Page();
        event.begin();
        long pageLeft = key.column() * PageKey.SIZE;
        long pageTop = key.row() * PageKey.SIZE;
        Box all = new Box(0, 0, PageKey.SIZE, PageKey.SIZE);
        Box part = old == null
                ? all
                : Box.between(
                        pixelAt(Math.floor(damage.left() * key.scale()) - pageLeft),
                        pixelAt(Math.floor(damage.top() * key.scale()) - pageTop),
                        pixelAt(Math.ceil(damage.right() * key.scale()) - pageLeft),
                        pixelAt(Math.ceil(damage.bottom() * key.scale()) - pageTop));
        Scene timed = Motion.showsAt(scene, key.scale()) ? scene : scene.at(0);
        int[] pixels = part.isEmpty()
                ? new int[0]
                : Compositor.compose(
                        timed, key.scale(), pageLeft + part.x(), pageTop + part.y(), part.width(), part.height());
        Bitmap bitmap = new Bitmap(
                PageKey.SIZE, PageKey.SIZE, old == null || part.equals(all) ? pixels : patched(old, part, pixels));
        PagePicture picture = new PagePicture(bitmap, Motion.in(scene, page, key.scale()));
        event.scale = key.scale();
        event.column = key.column();
        event.row = key.row();
        event.pixels = pixels.length;
        event.commit();
        return picture;
    }

    private static int[] patched(Bitmap old, Box part, int[] patch) {
        int[] pixels = old.pixels().clone();
        for (int y = 0; y < part.height(); y++) {
            System.arraycopy(patch, y * part.width(), pixels, (part.y() + y) * PageKey.SIZE + part.x(), part.width());
        }
        return pixels;
    }

    private static int pixelAt(double place) {
        return (int) Math.max(0, Math.min(place, PageKey.SIZE));
    }
}
