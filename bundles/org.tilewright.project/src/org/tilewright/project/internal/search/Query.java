package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.TileIndex;
import org.tilewright.model.Asset;

/** What to look for. One is used for one search. */
public interface Query {
    /** {@code index} is the map's, if the asset is one. */
    void lookIn(Path file, Asset asset, Optional<TileIndex> index, Consumer<Hit> hits);

    /** After the last file. An {@link IllegalArgumentException} tells the user that the question had no meaning there. */
    default void finish(Consumer<Hit> hits) {}
}
