package org.tilewright.formats.tiled.internal.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.World;

/** Reads and drafts a {@code .world} file. */
final class WorldJson {
    private WorldJson() {}

    static World read(Json root, ReadContext context) throws ProblemException {
        Path folder = root.place().file().resolveSibling("");
        List<World.PlacedMap> maps = new ArrayList<>();
        for (Json map : root.get("maps").items()) {
            Link link = new Link(map.get("fileName").required().string(""), folder);
            maps.add(new World.PlacedMap(
                    link,
                    map.get("x").integer(0),
                    map.get("y").integer(0),
                    map.get("width").integer(0),
                    map.get("height").integer(0)));
        }
        List<World.NamePattern> patterns = new ArrayList<>();
        for (Json pattern : root.get("patterns").items()) {
            int x = pattern.get("multiplierX").integer(1);
            int y = pattern.get("multiplierY").integer(1);
            patterns.add(new World.NamePattern(
                    pattern.get("regexp").required().string(""),
                    x,
                    y,
                    pattern.get("offsetX").integer(0),
                    pattern.get("offsetY").integer(0),
                    pattern.get("mapWidth").integer(Math.abs(x)),
                    pattern.get("mapHeight").integer(Math.abs(y))));
        }
        PropertySet properties = new JsonProperties(context::project).read(root.get("properties"), context::warn);
        return new World(maps, patterns, root.get("onlyShowAdjacentMaps").flag(false), properties);
    }

    static Members draft(World world, Path folder) {
        return new Members()
                .withAny(
                        "maps",
                        world.maps().stream().map(map -> draft(map, folder)).toList())
                .withAny(
                        "patterns",
                        world.patterns().stream().map(WorldJson::draft).toList())
                .withAny("properties", JsonPropertyDrafts.VALUES.of(world.properties(), folder))
                .with("onlyShowAdjacentMaps", world.onlyAdjacentShown())
                .with("type", "world");
    }

    private static Members draft(World.PlacedMap map, Path folder) {
        return new Members(map.map()
                        .seenFrom(Objects.requireNonNull(folder.getRoot()))
                        .text())
                .with("fileName", map.map().seenFrom(folder).text())
                .with("x", map.x())
                .with("y", map.y())
                .with("width", map.width())
                .with("height", map.height());
    }

    private static Members draft(World.NamePattern pattern) {
        return new Members()
                .with("regexp", pattern.expression())
                .with("multiplierX", pattern.multiplierX())
                .with("multiplierY", pattern.multiplierY())
                .with("offsetX", pattern.offsetX())
                .with("offsetY", pattern.offsetY())
                .with("mapWidth", pattern.mapWidth())
                .with("mapHeight", pattern.mapHeight());
    }
}
