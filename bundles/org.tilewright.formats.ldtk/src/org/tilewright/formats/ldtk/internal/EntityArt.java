package org.tilewright.formats.ldtk.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/** Finds the tile that an entity shows. Tiled stretches it over the entity's box. */
record EntityArt(String name, Json definition, Shared shared) {
    /** Null if the entity has no art. The size is the entity's. */
    TileSource.@Nullable Tile of(Json rectangle, int width, int height) throws ProblemException {
        if (rectangle.isNull()) {
            return null;
        }
        Sheet sheet = shared.definitions().sheet(rectangle.get("tilesetUid"));
        if (sheet == null) {
            shared.losses().note(rectangle, "Entities whose tileset is not defined have no art", name);
            return null;
        }
        Picture.Area area = areaOf(rectangle);
        if (!looksStretched(area, width, height)) {
            shared.losses().note(rectangle, "Art is stretched over its entity, not fitted, cropped or repeated", name);
        }
        return sheet.tile(area, rectangle);
    }

    private boolean looksStretched(Picture.Area art, int width, int height) throws ProblemException {
        return switch (definition.get("tileRenderMode").string("Stretch")) {
            case "Stretch" -> true;
            case "FitInside", "Cover" -> (long) art.width() * height == (long) art.height() * width;
            default -> art.width() == width && art.height() == height;
        };
    }

    /** Old projects give the four numbers as a list. */
    private static Picture.Area areaOf(Json rectangle) throws ProblemException {
        List<Json> numbers =
                rectangle.get("x").isNull() && !rectangle.get("srcRect").isNull()
                        ? Values.tuple(rectangle.get("srcRect"), 4)
                        : Stream.of("x", "y", "w", "h").map(rectangle::get).toList();
        return new Picture.Area(
                Values.within(numbers.get(0), 0, Values.REACH),
                Values.within(numbers.get(1), 0, Values.REACH),
                Values.within(numbers.get(2), 1, Values.GRID),
                Values.within(numbers.get(3), 1, Values.GRID));
    }
}
