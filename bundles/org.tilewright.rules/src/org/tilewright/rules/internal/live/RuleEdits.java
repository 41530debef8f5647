package org.tilewright.rules.internal.live;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Link;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.Swatches;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.properties.ListRows;
import org.tilewright.tools.internal.properties.Texts;
import org.tilewright.tools.internal.properties.Things;

/**
 * The edits of one version of a rule set. Each is one undo step, and those that add or move a part return its place.
 *
 * @param editor makes an undo step of this name
 */
public record RuleEdits(RuleSet rules, BiConsumer<String, UnaryOperator<RuleSet>> editor) {
    /** What a new file holds. */
    public static RuleSet first(Path valueTiles) {
        return new RuleSet(
                Link.to(valueTiles), List.of(new RuleSet.Value(1, "Wall", Swatches.unlike(List.of()))), List.of());
    }

    public RulePart addValue() {
        List<RuleSet.Value> known = rules.values();
        int highest = Stream.concat(
                        known.stream().map(RuleSet.Value::number),
                        allRules()
                                .flatMap(rule -> rule.shape().conditions().values().stream())
                                .flatMap(condition -> condition.values().stream()))
                .reduce(0, Math::max);
        RuleSet.Value value = new RuleSet.Value(
                highest + 1,
                "Value " + (highest + 1),
                Swatches.unlike(known.stream().map(RuleSet.Value::argb).toList()));
        values().change("Add Value", all -> ListRows.changed(all, copy -> copy.add(value)));
        return new RulePart(RulePart.Kind.VALUE, known.size(), 0);
    }

    /** Over all others, since what is added later is usually drawn on what is there. */
    public RulePart addGroup(Link tileset) {
        return addGroup(
                "Add Group",
                Texts.numbered(
                        "Group ",
                        rules.groups().stream().map(RuleSet.Group::name).toList()),
                tileset,
                List.of());
    }

    public RulePart addLayout(Link tileset, StandardLayout layout, Map<Integer, Integer> masks, RuleSet.Value value) {
        return addGroup(
                "Add Layout",
                value.name(),
                tileset,
                LayoutRules.of(layout, masks, Rule.Condition.is(value.number()), nextId()));
    }

    /** After {@code near}, or last in that group. It starts as a copy of a rule, or else looks for one value. */
    public RulePart addRule(RulePart near, boolean copy, Rule.Condition centre, List<Rule.Block> tiles) {
        int at = near.kind() == RulePart.Kind.RULE
                ? near.rule() + 1
                : near.groupIn(rules).orElseThrow().rules().size();
        Rule added = near.ruleIn(rules)
                .filter(rule -> copy)
                .map(rule -> rule.withId(nextId()))
                .orElse(Rule.of(nextId(), Map.of(new TilePoint(0, 0), centre), tiles));
        rulesOf(near)
                .change(
                        copy ? "Duplicate Rule" : "Add Rule",
                        all -> ListRows.changed(all, next -> next.add(at, added)));
        return new RulePart(RulePart.Kind.RULE, near.index(), at);
    }

    /** Cells that have a value which is removed keep it, and so do patterns. */
    public void remove(RulePart part) {
        int at = part.kind() == RulePart.Kind.RULE ? part.rule() : part.index();
        changeSiblings("Remove", part, all -> all.remove(at));
    }

    /** By one place among its siblings, as far as there are any. */
    public RulePart move(RulePart part, int step) {
        boolean rule = part.kind() == RulePart.Kind.RULE;
        RulePart next = new RulePart(part.kind(), part.index() + (rule ? 0 : step), part.rule() + (rule ? step : 0));
        if (!RulePart.allIn(rules).contains(next)) {
            return part;
        }
        int at = rule ? part.rule() : part.index();
        changeSiblings("Move", part, all -> Collections.swap(all, at, at + step));
        return next;
    }

    /** Gives a cell of the pattern a condition, or none if it has that one already. Joining adds to its values. */
    public void toggle(RulePart part, TilePoint step, Rule.Condition condition, boolean joining) {
        rule(part).change("Change Pattern", rule -> {
            Map<TilePoint, Rule.Condition> conditions =
                    new HashMap<>(rule.shape().conditions());
            conditions.compute(
                    step,
                    (unused, old) -> condition.equals(old)
                            ? null
                            : joining && old != null && old.negated() == condition.negated()
                                    ? new Rule.Condition(
                                            Stream.concat(old.values().stream(), condition.values().stream())
                                                    .collect(Collectors.toSet()),
                                            old.negated())
                                    : condition);
            return rule.withShape(rule.shape().withConditions(conditions));
        });
    }

    /** As choices, or as one block that stands on the cell with the middle of its foot. */
    public void setTiles(RulePart part, Tileset tileset, Set<Integer> ids, boolean asBlock) {
        List<Rule.Block> blocks = asBlock && ids.size() > 1 && tileset.tiles() instanceof Tiles.Sheet sheet
                ? List.of(blockOf(ids, sheet.columns()))
                : ids.stream().sorted().map(Rule.Block::of).toList();
        rule(part).change("Change Tiles", rule -> rule.withTiles(blocks));
    }

    Things<List<RuleSet.Value>> values() {
        return new Things<>(List.of(rules), editor).parts(RuleSet::values, RuleSet::withValues);
    }

    Things<RuleSet.Group> group(RulePart part) {
        return itemOf(groups(), part.index());
    }

    Things<Rule> rule(RulePart part) {
        return itemOf(rulesOf(part), part.rule());
    }

    static <T> Things<T> itemOf(Things<List<T>> list, int index) {
        return list.parts(all -> all.get(index), (all, item) -> ListRows.changed(all, copy -> copy.set(index, item)));
    }

    private static Rule.Block blockOf(Set<Integer> ids, int columns) {
        TileRect box = ids.stream()
                .map(id -> new TileRect(id % columns, id / columns, 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
        if (Math.max(box.width(), box.height()) > Rule.REACH) {
            throw new IllegalArgumentException("A block can be " + Rule.REACH + " tiles wide and high");
        }
        return new Rule.Block(
                new TileRect(-((box.width() - 1) / 2), 1 - box.height(), box.width(), box.height()),
                IntStream.range(0, (int) box.cellCount())
                        .map(i -> (box.y() + i / box.width()) * columns + box.x() + i % box.width())
                        .mapToObj(id -> ids.contains(id) ? id : -1)
                        .toList());
    }

    private RulePart addGroup(String step, String name, Link tileset, List<Rule> content) {
        String output =
                rules.groups().stream().map(RuleSet.Group::output).findFirst().orElse("Tiles");
        groups().change(
                        step,
                        all -> ListRows.changed(
                                all,
                                copy -> copy.add(0, new RuleSet.Group(name, output, tileset, true, false, content))));
        return new RulePart(RulePart.Kind.GROUP, 0, 0);
    }

    private void changeSiblings(String verb, RulePart part, Consumer<List<?>> change) {
        String step = verb + " " + Entries.nameOf(part.kind());
        switch (part.kind()) {
            case VALUE -> values().change(step, all -> ListRows.changed(all, change::accept));
            case GROUP -> groups().change(step, all -> ListRows.changed(all, change::accept));
            case RULE -> rulesOf(part).change(step, all -> ListRows.changed(all, change::accept));
        }
    }

    private Things<List<RuleSet.Group>> groups() {
        return new Things<>(List.of(rules), editor).parts(RuleSet::groups, RuleSet::withGroups);
    }

    private Things<List<Rule>> rulesOf(RulePart part) {
        return group(part).parts(RuleSet.Group::rules, RuleSet.Group::withRules);
    }

    private Stream<Rule> allRules() {
        return rules.groups().stream().flatMap(group -> group.rules().stream());
    }

    private int nextId() {
        return allRules().mapToInt(Rule::id).max().orElse(0) + 1;
    }
}
