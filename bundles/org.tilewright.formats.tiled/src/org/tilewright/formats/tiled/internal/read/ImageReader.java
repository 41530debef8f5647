package org.tilewright.formats.tiled.internal.read;

import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;

/** Reads the image of a tileset, a tile or a layer. One that is missing or damaged is only a warning. */
final class ImageReader {
    private ImageReader() {}

    /** The size is the real image's. Only if that cannot be read does the element's own count, which may be 0. */
    static @Nullable ImageRegion imageOf(Element owner, Looks looks) throws ProblemException {
        Element image = owner.childOrEmpty("image");
        Field link = image.get("source");
        Element data = image.childOrEmpty("data");
        image.ignore("format", "width", "height");
        data.ignore("encoding");
        Field trans = image.get("trans");
        boolean bare = trans.text().matches("\\p{XDigit}+");
        int key = looks.colour(bare ? new Field(image, trans.name(), "#" + trans.text(), trans.line()) : trans, 0);
        if (!link.isSet() && data.content().isBlank()) {
            return null;
        }
        int transparent = key == 0 ? ImageSource.NO_COLOUR : key & 0xFF_FFFF;
        ImageSource source = link.isSet()
                ? new ImageSource.Linked(link.validLink(), transparent)
                : new ImageSource.Embedded(image.file(), data.content().replaceAll("\\s", ""), transparent);
        try {
            return Images.measure(source);
        } catch (ProblemException unreadable) {
            looks.warnings()
                    .accept(image.problem("Cannot read image \"" + link.text("(embedded)") + "\": "
                            + unreadable.problem().cause()));
            return new ImageRegion(source, 0, 0, side(image.get("width"), looks), side(image.get("height"), looks));
        }
    }

    private static int side(Field field, Looks looks) {
        return Math.max(0, Math.min(looks.integer(field, 0), Limits.IMAGE_SIDE));
    }
}
