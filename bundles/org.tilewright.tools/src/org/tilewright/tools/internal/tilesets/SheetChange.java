package org.tilewright.tools.internal.tilesets;

import java.util.Objects;
import java.util.Optional;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;

/**
 * A sheet whose image is no longer of the size that its tiles were numbered for.
 *
 * @param image the whole of it, as it is now
 */
public record SheetChange(ImageRegion image, ColumnRemap remap) {
    /** Empty if the tileset is a collection, if it suits the image, or if the image is too small for one tile. */
    public static Optional<SheetChange> of(Tileset tileset, ImageRegion image) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        if (sheet == null
                || !(Cutting.of(tileset).cut("", image).tiles() instanceof Tiles.Sheet now)
                || now.count() == 0) {
            return Optional.empty();
        }
        int numbered = tileset.info().columns() == 0 && tileset.tiles() instanceof Tiles.Sheet cut
                ? cut.columns()
                : tileset.info().columns();
        SheetChange change =
                new SheetChange(image, new ColumnRemap(numbered == 0 ? now.columns() : numbered, now.columns()));
        return change.movesTiles() || !image.equals(sheet.image()) ? Optional.of(change) : Optional.empty();
    }

    /** As {@link #of}, for the image as its file is now. Empty too if that cannot be read. */
    public static Optional<SheetChange> measure(Tileset tileset) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        try {
            return sheet == null
                    ? Optional.empty()
                    : of(tileset, Images.measure(sheet.image().image()));
        } catch (ProblemException shownAsMissing) {
            return Optional.empty();
        }
    }

    /** A sheet cut from another file, with the same transparent colour. If that has other columns, a change is then pending. */
    public static Tileset swapping(Tileset tileset, ImageRegion whole) {
        int transparent =
                Objects.requireNonNull(tileset.info().sheet()).image().image().transparentRgb();
        ImageRegion image = new ImageRegion(
                new ImageSource.Linked(Link.to(whole.image().file()), transparent),
                0,
                0,
                whole.width(),
                whole.height());
        return TilesetEdits.withImage(
                tileset,
                image,
                of(tileset, image)
                        .filter(SheetChange::movesTiles)
                        .map(change -> change.remap.oldColumns())
                        .orElse(0));
    }

    /** Whether this is just what has become of the tileset's own image. */
    public boolean isFor(Tileset tileset) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        return sheet != null
                && sheet.image().image().equals(image.image())
                && of(tileset, image).equals(Optional.of(this));
    }

    /** As {@link #keepingIds} if this {@link #isFor} the tileset, and else no change. */
    public Tileset following(Tileset tileset) {
        return isFor(tileset) ? keepingIds(tileset) : tileset;
    }

    /** If not, only rows have come or gone, and maps look as they did. */
    public boolean movesTiles() {
        return remap.oldColumns() != remap.newColumns();
    }

    /** The tileset cut anew, with its tiles' data, animations and terrains following their pictures. */
    public Tileset remapping(Tileset tileset) {
        return TilesetEdits.renumbered(keepingIds(tileset), remap);
    }

    public Tileset keepingIds(Tileset tileset) {
        return TilesetEdits.withImage(tileset, image, 0);
    }
}
