package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.World;
import org.tilewright.model.internal.FileNaming;

/** Makes the {@code .world} files. */
final class Worlds {
    /** Pixels between two worlds that share a file. */
    private static final int GAP = 256;

    private Worlds() {}

    /**
     * The file that was asked for shows every level, with each further world below the one before. If there are several
     * worlds, each also gets a file with its own coordinates.
     */
    static void add(List<LdtkWorld> worlds, Path file, MapFiles mapFiles, Output output) throws ProblemException {
        List<World.PlacedMap> all = new ArrayList<>();
        for (LdtkWorld world : worlds) {
            long top =
                    world.places().stream().mapToLong(LdtkWorld.Place::y).min().orElse(0);
            OptionalLong bottom =
                    all.stream().mapToLong(map -> (long) map.y() + map.height()).max();
            all.addAll(place(world, bottom.isPresent() ? bottom.getAsLong() + GAP - top : 0, mapFiles));
            if (worlds.size() > 1) {
                Path own = output.newFile(FileNaming.stemOf(file) + "-" + world.name(), "world");
                output.add(own, worldOf(place(world, 0, mapFiles)));
            }
        }
        output.add(file, worldOf(all));
    }

    private static List<World.PlacedMap> place(LdtkWorld world, long down, MapFiles mapFiles) throws ProblemException {
        List<World.PlacedMap> maps = new ArrayList<>();
        for (LdtkWorld.Place place : world.places()) {
            Level level = place.level();
            long y = place.y() + down;
            if (Math.max(Math.abs(place.x()), Math.abs(y)) > Integer.MAX_VALUE - Values.REACH) {
                throw level.entry().error("Level \"" + level.name() + "\" lies too far from the world's origin");
            }
            maps.add(new World.PlacedMap(
                    Link.to(mapFiles.of(level)), (int) place.x(), (int) y, level.width(), level.height()));
        }
        return maps;
    }

    private static World worldOf(List<World.PlacedMap> maps) {
        return new World(maps, List.of(), false, PropertySet.NONE);
    }
}
