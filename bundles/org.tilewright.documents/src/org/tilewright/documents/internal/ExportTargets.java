package org.tilewright.documents.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.ExportTarget;
import org.tilewright.model.Link;
import org.tilewright.model.MapInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.FileNaming;

/** Reads and sets where a map is exported to, which its own file stores as Tiled's editor settings. */
public final class ExportTargets {
    private ExportTargets() {}

    /** Empty if the map names none, or names a format that the file's extension does not give, such as one of Tiled's plugins. */
    public static Optional<Path> of(TileMap map) {
        try {
            return Optional.ofNullable(map.info().storage().export())
                    .filter(target -> !target.file().text().isEmpty()
                            && target.format().equals(formatOf(target.file().path())))
                    .map(target -> target.file().path());
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    /** A target that leads to the same file keeps its spelling. */
    public static TileMap with(TileMap map, Path file) {
        return of(map).equals(Optional.of(file)) ? map : replaced(map, new ExportTarget(Link.to(file), formatOf(file)));
    }

    public static TileMap without(TileMap map) {
        return replaced(map, null);
    }

    /** Tiled's short name for it. */
    private static String formatOf(Path file) {
        String extension = FileNaming.extensionOf(file);
        return switch (extension) {
            case "tmj" -> "json";
            case "xml" -> "tmx";
            default -> extension;
        };
    }

    private static TileMap replaced(TileMap map, @Nullable ExportTarget target) {
        MapInfo info = map.info();
        MapInfo.Storage old = info.storage();
        MapInfo.Storage storage = new MapInfo.Storage(
                old.encoding(), old.compressionLevel(), old.chunkWidth(), old.chunkHeight(), target, old.repeatedIds());
        return new TileMap(
                map.grid(),
                new MapInfo(
                        info.background(),
                        info.parallaxOriginX(),
                        info.parallaxOriginY(),
                        info.nextLayerId(),
                        info.nextObjectId(),
                        storage,
                        info.custom()),
                map.tilesets(),
                map.templates(),
                map.layers());
    }
}
