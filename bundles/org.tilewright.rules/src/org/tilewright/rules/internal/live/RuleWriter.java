package org.tilewright.rules.internal.live;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileRect;
import org.tilewright.tools.internal.maps.Entries;

/** Spells live rules for people and for diffs: a line for each row of a pattern, and nothing that is as usual. */
record RuleWriter(Path folder) {
    String textOf(RuleSet rules) {
        return lines(
                        "{",
                        "}",
                        Stream.of(
                                "\"tilewrightRules\": " + RuleReader.VERSION,
                                "\"valueTiles\": "
                                        + quoted(rules.valueTiles()
                                                .seenFrom(folder)
                                                .text()),
                                lines(
                                        "\"values\": [",
                                        "]",
                                        rules.values().stream()
                                                .map(value -> "{\"number\": " + value.number() + ", \"name\": "
                                                        + quoted(value.name())
                                                        + ", \"color\": \"#%06x\"}"
                                                                .formatted(value.argb() & 0xFF_FFFF))),
                                lines(
                                        "\"groups\": [",
                                        "]",
                                        rules.groups().stream().map(this::textOf))))
                + "\n";
    }

    private String textOf(RuleSet.Group group) {
        return lines(
                "{",
                "}",
                Stream.of(
                        "\"name\": " + quoted(group.name()),
                        "\"layer\": " + quoted(group.output()),
                        "\"tileset\": "
                                + quoted(group.tileset().seenFrom(folder).text()),
                        unless(group.enabled(), "enabled", false),
                        unless(!group.optional(), "optional", true),
                        lines("\"rules\": [", "]", group.rules().stream().map(RuleWriter::textOf))));
    }

    private static String textOf(Rule rule) {
        Rule.Shape shape = rule.shape();
        Rule.Luck luck = rule.luck();
        Rule.Period period = rule.period();
        return lines(
                "{",
                "}",
                Stream.of(
                        "\"id\": " + rule.id(),
                        unless(rule.enabled(), "enabled", false),
                        lines(
                                "\"pattern\": [",
                                "]",
                                PatternText.rowsOf(shape).stream().map(RuleWriter::quoted)),
                        "\"tiles\": "
                                + rule.tiles().stream().map(RuleWriter::textOf).toList(),
                        unless(rule.stops(), "stop", false),
                        unless(!shape.mirrorX(), "mirrorX", true),
                        unless(!shape.mirrorY(), "mirrorY", true),
                        unless(
                                shape.outside() == Rule.Shape.NEAREST,
                                "outside",
                                shape.outside() == Rule.Shape.FAILS ? quoted(RuleReader.FAILS) : shape.outside()),
                        unless(luck.chance() == 1, "chance", Entries.spelled(luck.chance())),
                        unless(
                                luck.cover() == 1 && luck.patchSize() == Rule.Luck.ALWAYS.patchSize(),
                                "noise",
                                "{\"cover\": " + Entries.spelled(luck.cover()) + ", \"size\": "
                                        + Entries.spelled(luck.patchSize()) + "}"),
                        unless(
                                period.equals(Rule.Period.EVERY_CELL),
                                "period",
                                "{\"x\": " + period.columns() + ", \"y\": " + period.rows() + ", \"offsetX\": "
                                        + period.offsetX() + ", \"offsetY\": " + period.offsetY() + ", \"bond\": "
                                        + quoted(period.bond().name().toLowerCase(Locale.ROOT)) + "}")));
    }

    private static String textOf(Rule.Block block) {
        TileRect area = block.area();
        if (block.equals(Rule.Block.of(block.ids().get(0)))) {
            return block.ids().get(0).toString();
        }
        return "{\"x\": " + area.x() + ", \"y\": " + area.y() + ", \"rows\": "
                + IntStream.range(0, area.height())
                        .mapToObj(y -> block.ids().subList(y * area.width(), (y + 1) * area.width()))
                        .toList()
                + "}";
    }

    private static String unless(boolean usual, String key, Object value) {
        return usual ? "" : '"' + key + "\": " + value;
    }

    private static String lines(String start, String end, Stream<String> items) {
        String body = items.filter(item -> !item.isEmpty()).collect(Collectors.joining(",\n"));
        return body.isEmpty() ? start + end : start + "\n" + body.indent(2) + end;
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
