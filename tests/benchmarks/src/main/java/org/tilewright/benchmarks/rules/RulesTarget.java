package org.tilewright.benchmarks.rules;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;

/** A stroke under a hundred live rules on a large map against a small one, and a full run against the plain way. */
public final class RulesTarget implements Target {
    private static final double MOST_GROWTH = 1.5;
    private static final double LEAST_SPEEDUP = 10;

    @Override
    public int number() {
        return 22;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        Races races = ChildJvm.run(
                new Digging(worlds.get(4096).toString(), worlds.get(256).toString()));
        return List.of(
                races.stroke.growth("A stroke with 100 live rules, world 4096 against 256", MOST_GROWTH),
                races.whole.medians("All of world 4096, against each rule at each cell", LEAST_SPEEDUP));
    }

    private record Races(Race stroke, Race whole) implements Serializable {}

    private record Digging(String large, String small) implements Measurement<Races> {
        @Override
        public Races take() throws Exception {
            OurServices services = new OurServices();
            try (Cave big = new Cave(services, Path.of(large));
                    Cave little = new Cave(services, Path.of(small))) {
                big.regenerate();
                little.regenerate();
                little.testEverything();
                Trial ours = big::regenerate;
                Trial plain = big::testEverything;
                Race whole = new Race(ours.repeat(2, 7), plain.repeat(0, 3));
                return new Races(Race.inTurns(10, 31, big::stroke, little::stroke), whole);
            }
        }
    }
}
