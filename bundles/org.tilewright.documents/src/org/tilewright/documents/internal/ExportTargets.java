package org.tilewright.documents.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.ExportTarget;
import org.tilewright.model.Link;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.Links;

/** Reads and sets where a map is exported to, which its own file stores as Tiled's editor settings. */
public final class ExportTargets {
    private ExportTargets() {}

    /** Empty if the map names none, or names a format that the file's extension does not give, such as one of Tiled's plugins. */
    public static Optional<Path> of(TileMap map) {
        ExportTarget target = map.info().storage().export();
        return target == null || target.file().text().isEmpty()
                ? Optional.empty()
                : Links.pathOf(target.file()).filter(file -> target.format().equals(formatOf(file)));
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
        return map.withInfo(map.info().withStorage(map.info().storage().withExport(target)));
    }
}
