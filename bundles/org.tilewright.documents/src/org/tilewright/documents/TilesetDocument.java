package org.tilewright.documents;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Owner;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** A tileset file that is open for editing, as the only tileset of an empty map. Not API. */
public final class TilesetDocument extends AssetDocument<Tileset> {
    /** Of the tileset, in the accelerator's map. */
    public static final int SLOT = 1;

    TilesetDocument(AssetFiles files, Path file, Owner owner) throws ProblemException {
        super(files, file, AssetKind.TILESET, Tileset.class, owner, TilesetDocument::holding);
        accelerator().onChange(change -> publish(tileset()));
    }

    public Tileset tileset() {
        return Objects.requireNonNull(accelerator().map().tileset(SLOT));
    }

    @Override
    public void edit(String name, UnaryOperator<Tileset> change) {
        accelerator()
                .begin(name)
                .change(map -> holding(change.apply(tileset())))
                .commit();
    }

    /** Follows a change to another file, such as the image. It makes no undo step, and leaves a clean tileset clean. Owner only. */
    public void amend(UnaryOperator<Tileset> change) {
        amendSaved(change);
        accelerator().amend(map -> map.withEmbeddedTilesets(change));
    }

    private static TileMap holding(Tileset tileset) {
        return NO_MAP.withTilesets(List.of(new TilesetSlot(SLOT, tileset, null, 1)));
    }
}
