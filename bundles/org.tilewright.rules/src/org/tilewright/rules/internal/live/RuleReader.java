package org.tilewright.rules.internal.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Links;

/** Reads a file of live rules. A key that it does not know is an error, since a save would lose it. */
final class RuleReader {
    static final int VERSION = 1;
    static final String NEAREST = "nearest";
    static final String FAILS = "fails";

    private static final int MOST_NUMBER = 999_999_999;

    private final Path folder;
    private final Set<Integer> ids = new HashSet<>();

    RuleReader(Path folder) {
        this.folder = folder;
    }

    RuleSet read(Json root) throws ProblemException {
        int version = root.get("tilewrightRules").required().integer(0);
        if (version != VERSION) {
            throw root.error("These rules have version " + version + ", and this Tilewright reads version " + VERSION);
        }
        requireOnly(root, "tilewrightRules", "valueTiles", "values", "groups");
        List<RuleSet.Value> values = new ArrayList<>();
        for (Json value : root.get("values").items()) {
            requireOnly(value, "number", "name", "color");
            int number = whole(value.get("number").required(), 1, MOST_NUMBER, 0);
            String colour = value.get("color").required().string("");
            if (values.stream().anyMatch(other -> other.number() == number)) {
                throw value.error("Two values have the number " + number);
            }
            if (!colour.matches("#\\p{XDigit}{6}")) {
                throw value.get("color").error("A colour is written as #rrggbb, not \"" + colour + "\"");
            }
            values.add(new RuleSet.Value(
                    number, value.get("name").string(""), 0xFF00_0000 | HexFormat.fromHexDigits(colour.substring(1))));
        }
        List<RuleSet.Group> groups = new ArrayList<>();
        for (Json group : root.get("groups").items()) {
            groups.add(groupOf(group));
        }
        return new RuleSet(linkOf(root.get("valueTiles")), values, groups);
    }

    private RuleSet.Group groupOf(Json group) throws ProblemException {
        requireOnly(group, "name", "layer", "tileset", "enabled", "optional", "rules");
        List<Rule> rules = new ArrayList<>();
        for (Json rule : group.get("rules").items()) {
            rules.add(ruleOf(rule));
        }
        if (group.get("layer").string("").isEmpty()) {
            throw group.error("A group needs the name of its \"layer\"");
        }
        return new RuleSet.Group(
                group.get("name").string(""),
                group.get("layer").text(),
                linkOf(group.get("tileset")),
                group.get("enabled").flag(true),
                group.get("optional").flag(false),
                rules);
    }

    private Rule ruleOf(Json rule) throws ProblemException {
        requireOnly(
                rule, "id", "enabled", "pattern", "tiles", "stop", "mirrorX", "mirrorY", "outside", "chance", "noise",
                "period");
        int id = whole(rule.get("id").required(), 0, Integer.MAX_VALUE, 0);
        if (!ids.add(id)) {
            throw rule.error("Two rules have the id " + id);
        }
        List<Rule.Block> tiles = new ArrayList<>();
        for (Json block : rule.get("tiles").items()) {
            tiles.add(blockOf(block));
        }
        Json noise = requireOnly(rule.get("noise"), "cover", "size");
        return new Rule(
                id,
                rule.get("enabled").flag(true),
                new Rule.Shape(
                        PatternText.read(rule.get("pattern")),
                        rule.get("mirrorX").flag(false),
                        rule.get("mirrorY").flag(false),
                        outsideOf(rule.get("outside"))),
                periodOf(rule.get("period")),
                new Rule.Luck(
                        decimal(rule.get("chance"), 0, 1, 1),
                        decimal(noise.get("cover"), 0, 1, 1),
                        decimal(noise.get("size"), 1, MOST_NUMBER, Rule.Luck.ALWAYS.patchSize())),
                tiles,
                rule.get("stop").flag(true));
    }

    private static int outsideOf(Json outside) throws ProblemException {
        if (outside.isNull() || outside.text().equals(NEAREST)) {
            return Rule.Shape.NEAREST;
        }
        return outside.text().equals(FAILS) ? Rule.Shape.FAILS : whole(outside, 0, MOST_NUMBER, 0);
    }

    private static Rule.Period periodOf(Json period) throws ProblemException {
        requireOnly(period, "x", "y", "offsetX", "offsetY", "bond");
        String bond = period.get("bond").string("none");
        return new Rule.Period(
                whole(period.get("x"), 1, TileRect.REACH, 1),
                whole(period.get("y"), 1, TileRect.REACH, 1),
                whole(period.get("offsetX"), -TileRect.REACH, TileRect.REACH, 0),
                whole(period.get("offsetY"), -TileRect.REACH, TileRect.REACH, 0),
                Stream.of(Rule.Bond.values())
                        .filter(each -> each.name().equalsIgnoreCase(bond))
                        .findFirst()
                        .orElseThrow(() -> period.error("\"bond\" is none, rows or columns, not " + bond)));
    }

    private static Rule.Block blockOf(Json block) throws ProblemException {
        if (block.type() != Json.Type.OBJECT) {
            return Rule.Block.of(whole(block.required(), 0, Cell.MAX_TILE_ID, 0));
        }
        List<Json> rows = requireOnly(block, "x", "y", "rows").get("rows").items();
        List<Integer> tiles = new ArrayList<>();
        for (Json row : rows) {
            if (row.items().isEmpty()
                    || row.items().size() != rows.get(0).items().size()) {
                throw row.error("The rows of a block must be equally long");
            }
            for (Json id : row.items()) {
                tiles.add(whole(id, -1, Cell.MAX_TILE_ID, -1));
            }
        }
        Rule.Block read = new Rule.Block(
                new TileRect(
                        whole(block.get("x"), -Rule.REACH, Rule.REACH, 0),
                        whole(block.get("y"), -Rule.REACH, Rule.REACH, 0),
                        tiles.size() / Math.max(1, rows.size()),
                        rows.size()),
                tiles);
        if (tiles.isEmpty() || read.reach() > Rule.REACH) {
            throw block.error("A block needs tiles, all within " + Rule.REACH + " cells of the one that matches");
        }
        return read;
    }

    private Link linkOf(Json path) throws ProblemException {
        Link link = new Link(path.required().string(""), folder);
        if (link.text().isEmpty() || Links.pathOf(link).isEmpty()) {
            throw path.error("\"" + path.key() + "\" must name a file");
        }
        return link;
    }

    private static int whole(Json value, int least, int most, int fallback) throws ProblemException {
        return (int) within(value, value.integer(fallback), least, most);
    }

    private static double decimal(Json value, int least, int most, double fallback) throws ProblemException {
        return within(value, value.number(fallback), least, most);
    }

    private static double within(Json value, double number, int least, int most) throws ProblemException {
        if (number < least || number > most) {
            throw value.error((value.key().isEmpty() ? "A tile" : '"' + value.key() + '"') + " must be from " + least
                    + " to " + most + ", not " + value.text());
        }
        return number;
    }

    private static Json requireOnly(Json object, String... keys) throws ProblemException {
        for (Json member : object.members()) {
            if (!List.of(keys).contains(member.key())) {
                throw member.error("\"" + member.key() + "\" is none of " + String.join(", ", keys));
            }
        }
        return object;
    }
}
