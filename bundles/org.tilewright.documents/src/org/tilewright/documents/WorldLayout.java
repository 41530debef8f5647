package org.tilewright.documents;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;

/** Where the maps of one version of a world are: those that it lists, and then those that its patterns find. Not API. */
public final class WorldLayout {
    private final Path file;
    private final World world;
    private final List<Path> mapsBeside;
    private final List<World.PlacedMap> maps;
    private final List<String> faults = new ArrayList<>();

    WorldLayout(Path file, World world, List<Path> mapsBeside) {
        this.file = file;
        this.world = world;
        this.mapsBeside = mapsBeside;
        List<World.PlacedMap> all = new ArrayList<>(world.maps());
        Set<Path> placed = new HashSet<>();
        all.forEach(map -> Links.pathOf(map.map()).ifPresent(placed::add));
        for (World.NamePattern pattern : world.patterns()) {
            try {
                all.addAll(foundBy(pattern, placed));
            } catch (IllegalArgumentException | IndexOutOfBoundsException unfit) {
                faults.add("The pattern \"" + pattern.expression()
                        + "\" is no regular expression that captures two numbers");
            }
        }
        maps = List.copyOf(all);
    }

    public Path file() {
        return file;
    }

    public World world() {
        return world;
    }

    public List<World.PlacedMap> maps() {
        return maps;
    }

    /** One for each pattern that cannot be used, and so places nothing. */
    public List<Problem> problems() {
        return faults.stream().map(cause -> new Problem(file, 0, cause)).toList();
    }

    /** Of another version of the world. It reads nothing. */
    public WorldLayout of(World next) {
        return new WorldLayout(file, next, mapsBeside);
    }

    /** {@code map} is as {@link Documents#locate} gives it. It looks at the disk only if the two have the same name. */
    public static boolean leadsTo(Path entry, Path map) {
        return Objects.equals(entry.getFileName(), map.getFileName())
                && (entry.equals(map) || Documents.locate(entry).equals(map));
    }

    /** As {@link #leadsTo}. */
    public Optional<World.PlacedMap> placeOf(Path map) {
        return maps.stream()
                .filter(each -> Links.pathOf(each.map())
                        .filter(path -> leadsTo(path, map))
                        .isPresent())
                .findFirst();
    }

    WorldLayout requireSound() throws ProblemException {
        if (!faults.isEmpty()) {
            throw new ProblemException(file, 0, faults.get(0));
        }
        return this;
    }

    /** A map keeps the first place that it is given. */
    private List<World.PlacedMap> foundBy(World.NamePattern pattern, Set<Path> placed) {
        Pattern expression = Pattern.compile(pattern.expression());
        List<World.PlacedMap> found = new ArrayList<>();
        for (Path each : mapsBeside) {
            Matcher name = expression.matcher(String.valueOf(each.getFileName()));
            if (name.find() && !placed.contains(each)) {
                placeBy(pattern, name, each).filter(map -> placed.add(each)).ifPresent(found::add);
            }
        }
        return found;
    }

    /** A name with a huge number, such as a time stamp, is none of the world's. */
    private static Optional<World.PlacedMap> placeBy(World.NamePattern pattern, Matcher name, Path map) {
        try {
            return Optional.of(new World.PlacedMap(
                    Link.to(map),
                    pixelOf(name.group(1), pattern.multiplierX(), pattern.offsetX()),
                    pixelOf(name.group(2), pattern.multiplierY(), pattern.offsetY()),
                    pattern.mapWidth(),
                    pattern.mapHeight()));
        } catch (ArithmeticException tooFar) {
            return Optional.empty();
        }
    }

    private static int pixelOf(String number, int step, int offset) {
        return Math.addExact(Math.multiplyExact(new BigInteger(String.valueOf(number)).intValueExact(), step), offset);
    }
}
