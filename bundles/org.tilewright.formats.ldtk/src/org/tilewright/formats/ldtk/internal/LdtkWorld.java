package org.tilewright.formats.ldtk.internal;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/** One world of a project, and where its levels lie. */
record LdtkWorld(String name, List<Place> places) {
    /** A project that lists no worlds is one itself. */
    static List<LdtkWorld> allIn(Json root, Losses losses) throws ProblemException {
        List<Json> sources = new ArrayList<>(root.get("worlds").items());
        if (sources.isEmpty() || !root.get("levels").items().isEmpty()) {
            sources.add(0, root);
        }
        List<LdtkWorld> worlds = new ArrayList<>();
        int levelCount = 0;
        for (Json source : sources) {
            LdtkWorld world = read(source, levelCount, losses);
            levelCount += world.places.size();
            worlds.add(world);
        }
        return worlds;
    }

    List<Level> levels() {
        return places.stream().map(Place::level).toList();
    }

    private static LdtkWorld read(Json world, int firstIndex, Losses losses) throws ProblemException {
        // The oldest projects have no layout, and no places either.
        String layout = world.get("worldLayout").string("LinearHorizontal");
        List<Place> places = new ArrayList<>();
        long x = 0;
        long y = 0;
        for (Json entry : world.get("levels").required().items()) {
            Level level = Level.of(firstIndex + places.size(), entry, losses);
            if (level != null) {
                places.add(
                        switch (layout) {
                            case "LinearHorizontal" -> new Place(level, x, 0);
                            case "LinearVertical" -> new Place(level, 0, y);
                            default ->
                                new Place(
                                        level,
                                        entry.get("worldX").integer(0),
                                        entry.get("worldY").integer(0));
                        });
            }
            x += entry.get("pxWid").integer(0);
            y += entry.get("pxHei").integer(0);
        }
        return new LdtkWorld(Values.name(world.get("identifier"), "World"), places);
    }

    /** A level's top left, in pixels. */
    record Place(Level level, long x, long y) {}
}
