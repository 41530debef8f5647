package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.tilewright.documents.WorldLayout;
import org.tilewright.model.CustomData;
import org.tilewright.model.Project;
import org.tilewright.model.World;
import org.tilewright.tools.internal.worlds.WorldEdits;

/**
 * The properties of a world, and of the place of one of its maps.
 *
 * @param editor makes an undo step of this name
 */
public record WorldSheets(WorldLayout layout, Project project, BiConsumer<String, UnaryOperator<World>> editor) {
    private static final int FAR = 1_000_000_000;

    public PropertySheet ofWorld() {
        Things<World> world = new Things<>(List.of(layout.world()), editor);
        Attributes<World> rows = new Attributes<>(world);
        rows.fixed("Maps", each -> String.valueOf(layout.maps().size()));
        rows.check(
                        "Only adjacent",
                        World::onlyAdjacentShown,
                        (old, only) -> new World(old.maps(), old.patterns(), only, old.properties()))
                .noted("Whether a map shows only the maps that touch it");
        Things<List<World.NamePattern>> patterns = world.parts(
                World::patterns, (old, next) -> new World(old.maps(), next, old.onlyAdjacentShown(), old.properties()));
        rows.add(new Row("Patterns", Row.Editor.HEADING)
                .noted("They place the maps beside the world's file by two numbers in their names")
                .extendedBy(new Row.Adder(
                        "Pattern",
                        false,
                        List.of(),
                        (name, value) -> patterns.change(
                                "Add Pattern",
                                all -> ListRows.changed(all, copy -> copy.add(WorldEdits.usualPattern(layout)))))));
        ListRows.of(patterns, "Pattern", WorldSheets::rowOf).forEach(rows::add);
        return PropertySheet.of(
                "World",
                rows.rows(),
                new CustomRows<>(
                        around(),
                        world,
                        each -> Lineage.of(new CustomData("", each.properties())),
                        (old, custom) ->
                                new World(old.maps(), old.patterns(), old.onlyAdjacentShown(), custom.properties())));
    }

    public PropertySheet of(World.PlacedMap map) {
        Attributes<World.PlacedMap> rows = new Attributes<>(new Things<>(
                List.of(map),
                (step, change) -> editor.accept("Move Map", world -> WorldEdits.with(world, change.apply(map)))));
        rows.fixed("File", each -> each.map().seenFrom(around().folder()).text());
        rows.whole("X", -FAR, FAR, World.PlacedMap::x, (old, x) -> WorldEdits.at(old, x, old.y()));
        rows.whole("Y", -FAR, FAR, World.PlacedMap::y, (old, y) -> WorldEdits.at(old, old.x(), y));
        rows.fixed("Placed by", each -> layout.world().maps().contains(each) ? "The world's list" : "A pattern");
        return new PropertySheet("Map", rows.rows(), around());
    }

    private static Row rowOf(int index, Things<World.NamePattern> pattern) {
        Attributes<List<Integer>> numbers = new Attributes<>(pattern.parts(
                each -> List.of(
                        each.multiplierX(),
                        each.multiplierY(),
                        each.offsetX(),
                        each.offsetY(),
                        each.mapWidth(),
                        each.mapHeight()),
                (old, next) -> patternOf(old.expression(), next)));
        List<String> labels = List.of("Step X", "Step Y", "Offset X", "Offset Y", "Map width", "Map height");
        for (String label : labels) {
            int place = labels.indexOf(label);
            numbers.whole(
                            label,
                            label.startsWith("Map") ? 0 : -FAR,
                            FAR,
                            all -> all.get(place),
                            (all, number) -> ListRows.changed(all, copy -> copy.set(place, number)))
                    .noted("In pixels");
        }
        return new Attributes<>(pattern)
                .text(
                        "Pattern " + (index + 1),
                        Row.Editor.LINE,
                        World.NamePattern::expression,
                        (old, text) -> new World.NamePattern(
                                checked(text),
                                old.multiplierX(),
                                old.multiplierY(),
                                old.offsetX(),
                                old.offsetY(),
                                old.mapWidth(),
                                old.mapHeight()))
                .noted("A regular expression that captures the column and the row")
                .containing(numbers::rows);
    }

    private static World.NamePattern patternOf(String expression, List<Integer> numbers) {
        if (numbers.get(0) == 0 || numbers.get(1) == 0) {
            throw new IllegalArgumentException("A step cannot be 0");
        }
        return new World.NamePattern(
                expression,
                numbers.get(0),
                numbers.get(1),
                numbers.get(2),
                numbers.get(3),
                numbers.get(4),
                numbers.get(5));
    }

    private static String checked(String expression) {
        try {
            if (Pattern.compile(expression).matcher("").groupCount() == 2) {
                return expression;
            }
        } catch (PatternSyntaxException bad) {
            throw new IllegalArgumentException("That is no regular expression: " + bad.getDescription(), bad);
        }
        throw new IllegalArgumentException("A pattern needs two groups, as in map_(\\d+)_(\\d+)");
    }

    private Surroundings around() {
        return new Surroundings(project, layout.file().resolveSibling(""), Optional.empty());
    }
}
