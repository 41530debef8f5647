package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.World;

/** Finds the maps of a world. */
final class WorldMaps {
    private WorldMaps() {}

    /** Those that it lists, then those beside {@code file} that match its patterns, by name. */
    static List<World.PlacedMap> of(World world, Path file, Predicate<Path> isMap) throws ProblemException {
        List<World.PlacedMap> maps = new ArrayList<>(world.maps());
        for (World.NamePattern pattern : world.patterns()) {
            try (Stream<Path> files = Files.list(file.resolveSibling(""))) {
                Pattern expression = Pattern.compile(pattern.expression());
                for (Path each : files.filter(isMap)
                        .filter(Files::isRegularFile)
                        .sorted()
                        .toList()) {
                    Matcher name = expression.matcher(String.valueOf(each.getFileName()));
                    if (name.find()) {
                        maps.add(new World.PlacedMap(
                                Link.to(each),
                                Integer.parseInt(name.group(1)) * pattern.multiplierX() + pattern.offsetX(),
                                Integer.parseInt(name.group(2)) * pattern.multiplierY() + pattern.offsetY(),
                                pattern.mapWidth(),
                                pattern.mapHeight()));
                    }
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException unfit) {
                throw new ProblemException(
                        file,
                        0,
                        "The pattern \"" + pattern.expression()
                                + "\" is no regular expression that captures two numbers");
            } catch (IOException unreadable) {
                throw new ProblemException(file, unreadable);
            }
        }
        return maps;
    }
}
