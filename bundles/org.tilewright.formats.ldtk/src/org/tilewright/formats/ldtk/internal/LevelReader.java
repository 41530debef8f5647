package org.tilewright.formats.ldtk.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;

/** Turns a level into a map. */
final class LevelReader {
    private LevelReader() {}

    static MapBuilder read(Level level, Shared shared) throws ProblemException {
        Json content = level.content();
        List<LdtkLayer> layers = new ArrayList<>();
        for (Json layer : content.get("layerInstances").required().items()) {
            layers.add(LdtkLayer.of(layer, shared.definitions()));
        }
        // LDtk lists the top layer first.
        Collections.reverse(layers);
        MapBuilder map =
                new MapBuilder(LevelGrid.of(level, layers, shared.definitions().defaultGrid()));
        Entities entities = new Entities(layers, map, shared);
        TileLayers tileLayers = new TileLayers(map, shared, layers);

        Background.add(level, content, map, shared);
        for (LdtkLayer layer : layers) {
            tileLayers.add(layer);
            entities.add(layer);
            if (layer.hasParallax()) {
                map.setParallaxOrigin(level.width() / 2.0, level.height() / 2.0);
                noteScaling(layer, shared.losses());
            }
        }
        shared.budget().spend(map.cellCount(), level.entry());
        map.setBackground(Values.colour(content.get("__bgColor"), 0));
        map.setCustom(describe(level, content, entities.fields().of(content), shared.losses()));
        return map;
    }

    private static CustomData describe(Level level, Json content, PropertyBag fields, Losses losses)
            throws ProblemException {
        Json depth = content.get("worldDepth");
        if (depth.integer(0) != 0) {
            fields.integer("ldtk.worldDepth", depth.integer(0));
            losses.note(depth, "Tiled's worlds have no depth, so these levels may overlap others", level.name());
        }
        Json neighbours = content.get("__neighbours");
        if (!neighbours.items().isEmpty()) {
            losses.note(neighbours, "Levels keep their places, but not their lists of neighbours", "");
        }
        return fields.text("ldtk.identifier", level.name())
                .text("ldtk.iid", content.get("iid").string(""))
                .integer("ldtk.pxWid", level.width())
                .integer("ldtk.pxHei", level.height())
                .ofClass("");
    }

    private static void noteScaling(LdtkLayer layer, Losses losses) throws ProblemException {
        Json scaling = layer.definition().get("parallaxScaling");
        if (scaling.flag(false)) {
            losses.note(scaling, "Parallax moves layers, but does not scale them", layer.name());
        }
    }
}
