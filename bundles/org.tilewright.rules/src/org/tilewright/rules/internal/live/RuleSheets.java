package org.tilewright.rules.internal.live;

import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilewright.model.Link;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.rules.internal.Swatches;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.properties.Attributes;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.properties.Texts;
import org.tilewright.tools.internal.properties.Things;

/** The properties of the parts of a rule set. */
public record RuleSheets(RuleEdits edits, Surroundings around) {
    private static final int FAR = 4096;

    public PropertySheet of(RulePart part) {
        return new PropertySheet(
                Entries.nameOf(part.kind()),
                switch (part.kind()) {
                    case VALUE -> valueRows(RuleEdits.itemOf(edits.values(), part.index()));
                    case GROUP -> groupRows(edits.group(part));
                    case RULE -> ruleRows(edits.rule(part));
                },
                around);
    }

    private static List<Row> valueRows(Things<RuleSet.Value> value) {
        Attributes<RuleSet.Value> rows = new Attributes<>(value);
        rows.text(
                "Name",
                Row.Editor.LINE,
                RuleSet.Value::name,
                (old, name) -> new RuleSet.Value(old.number(), name, old.argb()));
        rows.paint(
                "Colour",
                Swatches.unlike(List.of()),
                RuleSet.Value::argb,
                (old, argb) -> new RuleSet.Value(old.number(), old.name(), argb | 0xFF00_0000));
        rows.fixed("Number", each -> String.valueOf(each.number()))
                .noted("Its tile has this as the property \"value\", for the game");
        return rows.rows();
    }

    private List<Row> groupRows(Things<RuleSet.Group> group) {
        Attributes<RuleSet.Group> rows = new Attributes<>(group);
        rows.text(
                "Name",
                Row.Editor.LINE,
                RuleSet.Group::name,
                (old, name) -> new RuleSet.Group(
                        name, old.output(), old.tileset(), old.enabled(), old.optional(), old.rules()));
        rows.text(
                        "Layer",
                        Row.Editor.LINE,
                        RuleSet.Group::output,
                        (old, name) -> new RuleSet.Group(
                                old.name(),
                                Texts.freeName(name, taken -> false),
                                old.tileset(),
                                old.enabled(),
                                old.optional(),
                                old.rules()))
                .noted("Groups with the same layer share it, and can stop each other. A map that lacks it gets it");
        rows.text(
                "Tileset",
                Row.Editor.FILE,
                each -> each.tileset().seenFrom(around.folder()).text(),
                (old, text) -> new RuleSet.Group(
                        old.name(), old.output(), tilesetAt(text), old.enabled(), old.optional(), old.rules()));
        rows.check(
                "Enabled",
                RuleSet.Group::enabled,
                (old, on) ->
                        new RuleSet.Group(old.name(), old.output(), old.tileset(), on, old.optional(), old.rules()));
        rows.check(
                        "Optional",
                        RuleSet.Group::optional,
                        (old, on) -> new RuleSet.Group(
                                old.name(), old.output(), old.tileset(), old.enabled(), on, old.rules()))
                .noted("It runs only where the layer of values names it in the property " + RuleMarks.GROUPS);
        return rows.rows();
    }

    private Link tilesetAt(String text) {
        Link link = new Link(text, around.folder());
        if (Links.pathOf(link).filter(Files::isRegularFile).isEmpty()) {
            throw new IllegalArgumentException("There is no such tileset file");
        }
        return link;
    }

    private List<Row> ruleRows(Things<Rule> rule) {
        Attributes<Rule> rows = new Attributes<>(rule);
        rows.check("Enabled", Rule::enabled, Rule::withEnabled);
        rows.check("Stop", Rule::stops, Rule::withStops)
                .noted("Whether a match keeps later rules off the cell. If not, they draw below it");
        return Stream.of(
                        rows.rows(),
                        shapeRows(rule.parts(Rule::shape, Rule::withShape)),
                        luckRows(rule.parts(Rule::luck, Rule::withLuck)),
                        periodRows(rule.parts(Rule::period, Rule::withPeriod)))
                .flatMap(List::stream)
                .toList();
    }

    private List<Row> shapeRows(Things<Rule.Shape> shape) {
        Attributes<Rule.Shape> rows = new Attributes<>(shape);
        rows.check(
                        "Mirror X",
                        Rule.Shape::mirrorX,
                        (old, on) -> new Rule.Shape(old.conditions(), on, old.mirrorY(), old.outside()))
                .noted("Also tries the pattern with left and right swapped, and flips the tile");
        rows.check(
                        "Mirror Y",
                        Rule.Shape::mirrorY,
                        (old, on) -> new Rule.Shape(old.conditions(), old.mirrorX(), on, old.outside()))
                .noted("Also tries the pattern upside down, and flips the tile");
        Map<Integer, String> names = new LinkedHashMap<>();
        names.put(Rule.Shape.NEAREST, "Nearest cell");
        names.put(Rule.Shape.FAILS, "No match");
        names.put(0, "Empty");
        edits.rules().values().forEach(value -> names.put(value.number(), value.number() + " " + value.name()));
        rows.choice(
                        "Outside",
                        List.copyOf(names.keySet()),
                        number -> names.getOrDefault(number, number.toString()),
                        Rule.Shape::outside,
                        (old, outside) -> new Rule.Shape(old.conditions(), old.mirrorX(), old.mirrorY(), outside))
                .noted("What the pattern finds beyond the map's edge");
        return rows.rows();
    }

    private static List<Row> luckRows(Things<Rule.Luck> luck) {
        Attributes<Rule.Luck> rows = new Attributes<>(luck);
        rows.percent("Chance", Rule.Luck::chance, (old, chance) -> new Rule.Luck(chance, old.cover(), old.patchSize()));
        rows.percent(
                        "Noise cover",
                        Rule.Luck::cover,
                        (old, cover) -> new Rule.Luck(old.chance(), cover, old.patchSize()))
                .noted("Below 100%, the rule runs only in patches");
        rows.whole(
                        "Noise size",
                        1,
                        FAR,
                        each -> (int) each.patchSize(),
                        (old, size) -> new Rule.Luck(old.chance(), old.cover(), size))
                .noted("Of a patch, in cells");
        return rows.rows();
    }

    private static List<Row> periodRows(Things<Rule.Period> period) {
        Attributes<Rule.Period> rows = new Attributes<>(period);
        rows.whole(
                        "Period X",
                        1,
                        FAR,
                        Rule.Period::columns,
                        (old, x) -> new Rule.Period(x, old.rows(), old.offsetX(), old.offsetY(), old.bond()))
                .noted("The rule runs in every so many columns");
        rows.whole(
                        "Period Y",
                        1,
                        FAR,
                        Rule.Period::rows,
                        (old, y) -> new Rule.Period(old.columns(), y, old.offsetX(), old.offsetY(), old.bond()))
                .noted("The rule runs in every so many rows");
        rows.whole(
                "Offset X",
                -FAR,
                FAR,
                Rule.Period::offsetX,
                (old, x) -> new Rule.Period(old.columns(), old.rows(), x, old.offsetY(), old.bond()));
        rows.whole(
                "Offset Y",
                -FAR,
                FAR,
                Rule.Period::offsetY,
                (old, y) -> new Rule.Period(old.columns(), old.rows(), old.offsetX(), y, old.bond()));
        rows.choice(
                        "Bond",
                        Rule.Bond.class,
                        Rule.Period::bond,
                        (old, bond) -> new Rule.Period(old.columns(), old.rows(), old.offsetX(), old.offsetY(), bond))
                .noted("Every other row or column slips by a cell, as bricks do");
        return rows.rows();
    }
}
