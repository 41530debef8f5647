package org.tilewright.render.internal.pages;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Ground;
import org.tilewright.render.internal.Motion;

/** What was built for a page. A page with nothing in it has no bitmap. */
record PagePicture(@Nullable Bitmap bitmap, List<Motion> motions) {
    static final PagePicture BLANK = new PagePicture(null, List.of());
    /** Stands in for a page that is missing, and is every page that lies beside the map. */
    static final PagePicture BACKDROP = new PagePicture(
            new Bitmap(
                    PageKey.SIZE,
                    PageKey.SIZE,
                    IntStream.generate(() -> Ground.BACKDROP)
                            .limit((long) PageKey.SIZE * PageKey.SIZE)
                            .toArray()),
            List.of());
}
