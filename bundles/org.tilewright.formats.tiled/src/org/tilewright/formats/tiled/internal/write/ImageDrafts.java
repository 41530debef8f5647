package org.tilewright.formats.tiled.internal.write;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;

/** Drafts the image of a tileset, a tile or a layer. */
final class ImageDrafts {
    /** How every PNG starts in base64. A reader that is given no format finds it out. */
    private static final String PNG_START = "iVBORw0KGg";

    private ImageDrafts() {}

    static @Nullable Draft of(@Nullable ImageRegion whole, Writing writing) {
        if (whole == null) {
            return null;
        }
        Draft draft = new Draft("image");
        ImageSource image = whole.image();
        if (image instanceof ImageSource.Linked linked) {
            draft.set("source", writing.spell(linked.link()));
        }
        if (image.transparentRgb() != ImageSource.NO_COLOUR) {
            draft.set("trans", HexFormat.of().toHexDigits(image.transparentRgb(), 6));
        }
        draft.unless("width", whole.width(), 0).unless("height", whole.height(), 0);
        if (image instanceof ImageSource.Embedded embedded) {
            draft.unless("format", embedded.base64().startsWith(PNG_START) ? "png" : "", "")
                    .add(new Draft("data").set("encoding", "base64").withText(embedded.base64()));
        }
        return draft;
    }
}
