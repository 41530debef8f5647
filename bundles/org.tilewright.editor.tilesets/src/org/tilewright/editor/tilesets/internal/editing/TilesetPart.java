package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.formats.internal.ImageKinds;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.properties.Topics;

/** An editor of a tileset, be that in a file of its own or embedded in a map. */
interface TilesetPart extends DocumentEditor {
    /** Empty while the file is being read. */
    Optional<TilesetBody> body();

    @Override
    default Optional<Topics> topics() {
        return body().map(TilesetBody::topics);
    }

    @Override
    default Optional<MapStage> stage() {
        return body().flatMap(shown -> shown.panel().collisionStage());
    }

    @Override
    default void showTiles(Set<Integer> ids) {
        body().filter(shown -> !ids.isEmpty()).ifPresent(shown -> shown.panel().choose(ids));
    }

    /** Images are added to a collection. */
    @Override
    default boolean takes(List<Path> files) {
        return files.stream().allMatch(file -> ImageKinds.isNamedAsImage(file) || Files.isDirectory(file))
                && body().filter(shown -> shown.panel().takesImages(files)).isPresent();
    }
}
