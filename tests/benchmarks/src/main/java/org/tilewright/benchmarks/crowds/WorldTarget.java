package org.tilewright.benchmarks.crowds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;

/** Panning over a world of very many maps, against one of a hundredth as many. */
public final class WorldTarget implements Target {
    private static final double MOST_RATIO = 2;
    private static final int MAP_CELLS = 40;

    @Override
    public int number() {
        return 21;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        Path map = worlds.get(MAP_CELLS);
        Race race = ChildJvm.run(
                new Touring(block(map, 40, 25).toString(), block(map, 5, 2).toString()));
        return List.of(race.growth("Mean frame, panning a world of 1,000 maps against 10", MOST_RATIO));
    }

    /** Copies of the map that a pattern places side by side. Returns the top left one. */
    private static Path block(Path map, int columns, int rows) throws IOException {
        Path folder = Files.createDirectories(map.resolveSibling(columns + "x" + rows));
        for (int i = 0; i < columns * rows; i++) {
            Files.copy(
                    map,
                    folder.resolve("map_" + i % columns + "_" + i / columns + ".tmx"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        Files.copy(map.resolveSibling(Worlds.IMAGE), folder.resolve(Worlds.IMAGE), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(folder.resolve("all.world"), """
                {"patterns": [{"regexp": "map_([0-9]+)_([0-9]+)", "multiplierX": 640, "multiplierY": 640}], "type": "world"}
                """);
        return folder.resolve("map_0_0.tmx");
    }

    private record Touring(String many, String few) implements Measurement<Race> {
        @Override
        public Race take() throws Exception {
            OurServices services = new OurServices().withCrowdOverlays();
            try (OurWindow window = new OurWindow()) {
                return Race.inTurns(
                        3,
                        9,
                        () -> new Tour(services, window).meanFrame(Path.of(many), 999),
                        () -> new Tour(services, window).meanFrame(Path.of(few), 9));
            }
        }
    }
}
