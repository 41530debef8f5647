package org.tilewright.tools.internal.tilesets;

import java.util.Optional;
import org.tilewright.model.ImageRegion;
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
