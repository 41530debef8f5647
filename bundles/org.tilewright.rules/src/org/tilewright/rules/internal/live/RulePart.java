package org.tilewright.rules.internal.live;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.tools.internal.maps.Entries;

/** A value, a group or a rule of a rule set. {@code rule} is a place in its group, and 0 for the others. */
public record RulePart(Kind kind, int index, int rule) {
    /** The values, then each group before its rules. */
    public static List<RulePart> allIn(RuleSet rules) {
        return Stream.concat(
                        IntStream.range(0, rules.values().size()).mapToObj(index -> new RulePart(Kind.VALUE, index, 0)),
                        IntStream.range(0, rules.groups().size())
                                .boxed()
                                .flatMap(group -> Stream.concat(
                                        Stream.of(new RulePart(Kind.GROUP, group, 0)),
                                        IntStream.range(
                                                        0,
                                                        rules.groups()
                                                                .get(group)
                                                                .rules()
                                                                .size())
                                                .mapToObj(rule -> new RulePart(Kind.RULE, group, rule)))))
                .toList();
    }

    /** Its own, or the one that it is. */
    public Optional<RuleSet.Group> groupIn(RuleSet rules) {
        return kind == Kind.VALUE
                ? Optional.empty()
                : rules.groups().stream().skip(index).findFirst();
    }

    public Optional<Rule> ruleIn(RuleSet rules) {
        return groupIn(rules)
                .filter(group -> kind == Kind.RULE)
                .flatMap(group -> group.rules().stream().skip(rule).findFirst());
    }

    public String titleIn(RuleSet rules) {
        return switch (kind) {
            case VALUE -> rules.values().get(index).title();
            case GROUP -> rules.groups().get(index).name();
            case RULE -> titleOf(ruleIn(rules).orElseThrow());
        };
    }

    private static String titleOf(Rule rule) {
        return Stream.of(
                        rule.enabled() ? "" : "off",
                        rule.tiles().isEmpty() ? "no tile" : "",
                        rule.luck().chance() < 1
                                ? Entries.spelled(Entries.percentOf(rule.luck().chance())) + "%"
                                : "",
                        rule.luck().cover() < 1 ? "noise" : "",
                        rule.period().equals(Rule.Period.EVERY_CELL) ? "" : "period",
                        rule.shape().mirrorX() || rule.shape().mirrorY() ? "mirror" : "",
                        rule.stops() ? "" : "stacks")
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** What a part is. */
    public enum Kind {
        VALUE,
        GROUP,
        RULE
    }
}
