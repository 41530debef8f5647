package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;

/**
 * One level of a project. Sizes are pixels.
 *
 * @param index among all the project's levels
 * @param entry in the project's file
 * @param file that holds the whole level, or null if the entry does
 */
record Level(
        int index,
        String name,
        int width,
        int height,
        Json entry,
        @Nullable Path file) {
    /** Null, with a warning, if the level's own file is missing. */
    static @Nullable Level of(int index, Json entry, Losses losses) throws ProblemException {
        String name = Values.name(entry.get("identifier"), "Level");
        Json path = entry.get("externalRelPath");
        Path file = null;
        if (entry.get("layerInstances").isNull() && !path.isNull()) {
            file = Values.file(path, entry.place().file().resolveSibling(""));
            if (file == null || !Files.isRegularFile(file)) {
                losses.note(path, "Levels whose files are missing are left out", path.text());
                return null;
            }
        }
        int width = Values.within(entry.get("pxWid"), 1, Values.REACH);
        int height = Values.within(entry.get("pxHei"), 1, Values.REACH);
        return new Level(index, name, width, height, entry, file);
    }

    /** Reads the level's file on each call, so that a project's levels are never in memory together. */
    Json content() throws ProblemException {
        if (file == null) {
            return entry;
        }
        try {
            return JsonReader.read(file);
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }
}
