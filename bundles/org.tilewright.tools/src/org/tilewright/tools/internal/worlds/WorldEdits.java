package org.tilewright.tools.internal.worlds;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.documents.WorldLayout;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** Changed copies of a world. */
public final class WorldEdits {
    public static final World EMPTY = new World(List.of(), List.of(), false, PropertySet.NONE);

    private static final int USUAL_STEP = 512;

    private WorldEdits() {}

    public static World.PlacedMap at(World.PlacedMap map, int x, int y) {
        return new World.PlacedMap(map.map(), x, y, map.width(), map.height());
    }

    /** An entry for a map's file, with its size, at the origin. */
    public static World.PlacedMap entryFor(Path file, TileMap map) {
        PixelRect box = new Projection(map.grid(), 0, 0)
                .pixelsOf(new TileRect(
                        0,
                        0,
                        Math.max(1, map.grid().width()),
                        Math.max(1, map.grid().height())));
        return new World.PlacedMap(Link.to(file), 0, 0, (int) box.width(), (int) box.height());
    }

    /** In place of the entry for the same file. A map that only a pattern placed gets an entry, which wins. */
    public static World with(World world, World.PlacedMap map) {
        List<World.PlacedMap> maps = new ArrayList<>(world.maps());
        maps.stream()
                .filter(each -> isSame(each, map))
                .findFirst()
                .ifPresentOrElse(old -> maps.set(maps.indexOf(old), map), () -> maps.add(map));
        return withMaps(world, maps);
    }

    /** In a row from {@code corner}. Those that the world has already stay where they are. */
    public static World added(WorldLayout layout, List<World.PlacedMap> maps, PixelPoint corner) {
        int x = (int) corner.x();
        int y = (int) corner.y();
        World world = layout.world();
        for (World.PlacedMap map : maps) {
            if (layout.placeOf(map.map().path()).isEmpty()) {
                world = with(world, at(map, x, y));
                x += map.width();
            }
        }
        return world;
    }

    /** A map that only a pattern places is an {@link IllegalArgumentException}. */
    public static World without(World world, World.PlacedMap map) {
        if (!world.maps().contains(map)) {
            throw new IllegalArgumentException("A pattern places this map. Rename its file, or change the pattern.");
        }
        return withMaps(
                world, world.maps().stream().filter(each -> !isSame(each, map)).toList());
    }

    /** Its steps are the size of the world's first map. */
    public static World.NamePattern usualPattern(WorldLayout layout) {
        World.PlacedMap first = layout.maps().stream()
                .filter(map -> map.width() > 0 && map.height() > 0)
                .findFirst()
                .orElse(null);
        int width = first == null ? USUAL_STEP : first.width();
        int height = first == null ? USUAL_STEP : first.height();
        return new World.NamePattern("_(-?\\d+)_(-?\\d+)\\.", width, height, 0, 0, width, height);
    }

    /** With the file that was found in place of a missing one. */
    public static World relinked(World world, Path missing, Path found) {
        return withMaps(
                world,
                world.maps().stream()
                        .map(map -> Links.pathOf(map.map()).equals(Optional.of(missing))
                                ? new World.PlacedMap(Link.to(found), map.x(), map.y(), map.width(), map.height())
                                : map)
                        .toList());
    }

    private static boolean isSame(World.PlacedMap one, World.PlacedMap other) {
        return one.map().equals(other.map())
                || (Links.pathOf(one.map()).isPresent()
                        && Links.pathOf(one.map()).equals(Links.pathOf(other.map())));
    }

    private static World withMaps(World world, List<World.PlacedMap> maps) {
        return new World(maps, world.patterns(), world.onlyAdjacentShown(), world.properties());
    }
}
