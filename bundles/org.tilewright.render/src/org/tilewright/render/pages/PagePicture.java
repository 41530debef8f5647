package org.tilewright.render.pages;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.Motion;

/** What was built for a page. A page with nothing in it has no bitmap. */
record PagePicture(@Nullable Bitmap bitmap, List<Motion> motions) {
    static final PagePicture BLANK = new PagePicture(null, List.of());
}
