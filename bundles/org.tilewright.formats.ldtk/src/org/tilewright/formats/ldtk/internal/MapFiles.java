package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The file of each level's map. All are named before any is made, since entities refer to other levels. */
final class MapFiles {
    private final List<Path> byIndex = new ArrayList<>();
    private final Map<String, Path> byIid = new HashMap<>();

    MapFiles(List<Level> levels, Output output) {
        for (Level level : levels) {
            Path file = output.newFile(level.name(), "tmx");
            byIndex.add(file);
            byIid.put(level.entry().get("iid").text(), file);
        }
    }

    Path of(Level level) {
        return byIndex.get(level.index());
    }

    @Nullable
    Path withIid(String iid) {
        return byIid.get(iid);
    }
}
