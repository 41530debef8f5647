package org.tilewright.formats.ldtk.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Turns one layer's auto-layer rules into live rules. */
record AutoRules(Json layer, Json source, Sheet sheet, Losses losses) {
    private static final int GROUP_STEP = 1000;
    private static final int ANY_VALUE = 1_000_001;
    private static final double USUAL_NOISE_SCALE = 0.2;
    private static final String OFF_GRID = "Rules that shift their tiles by pixels place them on the grid";

    List<RuleSet.Group> groupsFor(String output) throws ProblemException {
        List<RuleSet.Group> groups = new ArrayList<>();
        for (Json group : layer.get("autoRuleGroups").items()) {
            List<Rule> rules = new ArrayList<>();
            for (Json rule : group.get("rules").items()) {
                rules.add(ruleOf(rule));
            }
            groups.add(new RuleSet.Group(
                    nameOf(group),
                    output,
                    Link.to(sheet.file()),
                    group.get("active").flag(true),
                    isOptional(group),
                    rules));
        }
        if (!layer.get("autoTilesKilledByOtherLayerUid").isNull()) {
            note(layer, "Rules draw under the tiles of the layer that kept them away");
        }
        return groups;
    }

    static boolean isOptional(Json group) throws ProblemException {
        return group.get("isOptional").flag(false)
                || !group.get("requiredBiomeValues").items().isEmpty();
    }

    /** Maps ask for optional groups by their names, which LDtk lets repeat. */
    static String nameOf(Json group) throws ProblemException {
        return Values.name(group.get("name"), "Group").replaceAll("\\R", " ")
                + (isOptional(group) ? " #" + group.get("uid").integer(0) : "");
    }

    private Rule ruleOf(Json rule) throws ProblemException {
        List<List<Integer>> choices = choicesOf(rule);
        List<Rule.Block> tiles = new ArrayList<>();
        for (List<Integer> ids : choices) {
            blockOf(ids, rule).ifPresent(tiles::add);
        }
        Optional<Map<TilePoint, Rule.Condition>> conditions = conditionsOf(rule);
        boolean shifted = false;
        for (String key : List.of(
                "tileXOffset", "tileYOffset", "tileRandomXMin", "tileRandomXMax", "tileRandomYMin", "tileRandomYMax")) {
            int pixels = rule.get(key).integer(0);
            shifted |= pixels != 0;
            if (key.contains("Random") ? pixels != 0 : pixels % grid() != 0) {
                note(rule, OFF_GRID);
            }
        }
        boolean opaque = rule.get("alpha").number(1) >= 1;
        if (!opaque) {
            note(rule, "Rules with alpha place opaque tiles");
        }
        String checker = rule.get("checker").string("");
        Json outside = rule.get("outOfBoundsValue");
        return new Rule(
                Values.within(rule.get("uid"), 0, Integer.MAX_VALUE),
                rule.get("active").flag(true) && conditions.isPresent() && !tiles.isEmpty(),
                new Rule.Shape(
                        conditions.orElse(Map.of()),
                        rule.get("flipX").flag(false),
                        rule.get("flipY").flag(false),
                        outside.isNull() ? Rule.Shape.FAILS : Values.within(outside, 0, Values.REACH)),
                new Rule.Period(
                        Values.within(rule.get("xModulo"), 1, Values.REACH, 1),
                        Values.within(rule.get("yModulo"), 1, Values.REACH, 1),
                        Values.position(rule.get("xOffset")),
                        Values.position(rule.get("yOffset")),
                        checker.equals("Horizontal")
                                ? Rule.Bond.ROWS
                                : checker.equals("Vertical") ? Rule.Bond.COLUMNS : Rule.Bond.NONE),
                luckOf(rule),
                tiles,
                rule.get("breakOnMatch").flag(true)
                        || (opaque
                                && !shifted
                                && choices.stream().allMatch(ids -> ids.stream().anyMatch(sheet::isOpaque))));
    }

    private static Rule.Luck luckOf(Json rule) throws ProblemException {
        double chance = Values.opacity(rule.get("chance"));
        double scale = rule.get("perlinScale").number(USUAL_NOISE_SCALE);
        return rule.get("perlinActive").flag(false)
                ? new Rule.Luck(chance, 0.5, Math.max(1, Math.min(Values.GRID, Math.rint(1 / scale))))
                : new Rule.Luck(chance, 1, Rule.Luck.ALWAYS.patchSize());
    }

    /** Empty for a pattern that cannot be had, or can never match. */
    private Optional<Map<TilePoint, Rule.Condition>> conditionsOf(Json rule) throws ProblemException {
        int size = Values.within(rule.get("size"), 1, Values.GRID);
        List<Json> pattern = Values.tuple(rule.get("pattern"), size * size);
        Map<TilePoint, Rule.Condition> conditions = new HashMap<>();
        for (int i = 0; i < pattern.size(); i++) {
            int code = Values.within(pattern.get(i), -Values.REACH, Values.REACH);
            Set<Integer> values = valuesOf(Math.abs(code));
            if (code > 0 && values.isEmpty()) {
                return Optional.empty();
            }
            if (!values.isEmpty()) {
                conditions.put(
                        new TilePoint(i % size - size / 2, i / size - size / 2),
                        new Rule.Condition(values, (code < 0) != (Math.abs(code) == ANY_VALUE)));
            }
        }
        if (new Rule.Shape(conditions, false, false, 0).radius() > Rule.RADIUS) {
            note(rule, "Rules with patterns over 7x7 are switched off");
            return Optional.empty();
        }
        return Optional.of(conditions);
    }

    private Set<Integer> valuesOf(int code) throws ProblemException {
        if (code < GROUP_STEP || code == ANY_VALUE) {
            return code == 0 ? Set.of() : Set.of(code == ANY_VALUE ? 0 : code);
        }
        Set<Integer> members = new HashSet<>();
        for (Json value : source.get("intGridValues").items()) {
            if (value.get("groupUid").integer(0) == code / GROUP_STEP - 1) {
                members.add(Values.within(value.get("value"), 1, Values.REACH));
            }
        }
        return members;
    }

    private static List<List<Integer>> choicesOf(Json rule) throws ProblemException {
        List<List<Integer>> choices = new ArrayList<>();
        for (Json choice : rule.get("tileRectsIds").items()) {
            choices.add(idsIn(choice));
        }
        List<Integer> old = idsIn(rule.get("tileIds"));
        if (choices.isEmpty() && rule.get("tileMode").text().equals("Stamp")) {
            choices.add(old);
        } else if (choices.isEmpty()) {
            old.forEach(id -> choices.add(List.of(id)));
        }
        choices.removeIf(List::isEmpty);
        return choices;
    }

    private static List<Integer> idsIn(Json list) throws ProblemException {
        List<Integer> ids = new ArrayList<>();
        for (Json id : list.items()) {
            ids.add(Values.within(id, 0, Cell.MAX_TILE_ID));
        }
        return ids;
    }

    private Optional<Rule.Block> blockOf(List<Integer> ids, Json rule) throws ProblemException {
        TileRect box = ids.stream()
                .map(sheet::placeOf)
                .map(at -> new TileRect(at.x(), at.y(), 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
        double left = Values.position(rule.get("tileXOffset")) / (double) grid()
                - Values.real(rule.get("pivotX"), 0) * (box.width() - 1);
        double top = Values.position(rule.get("tileYOffset")) / (double) grid()
                - Values.real(rule.get("pivotY"), 0) * (box.height() - 1);
        if (left != Math.rint(left) || top != Math.rint(top)) {
            note(rule, OFF_GRID);
        }
        TileRect area = new TileRect((int) Math.round(left), (int) Math.round(top), box.width(), box.height());
        if (new Rule.Block(area, List.of()).reach() > Rule.REACH
                || ids.stream().anyMatch(id -> sheet.ownIdOf(id).isEmpty())) {
            note(
                    rule,
                    "Rules leave out stamps that reach over " + Rule.REACH + " cells, and tiles at their image's edge");
            return Optional.empty();
        }
        List<Integer> cells = new ArrayList<>(Collections.nCopies((int) box.cellCount(), -1));
        ids.forEach(id -> cells.set(
                (sheet.placeOf(id).y() - box.y()) * box.width()
                        + sheet.placeOf(id).x()
                        - box.x(),
                sheet.ownIdOf(id).orElseThrow()));
        return Optional.of(new Rule.Block(area, cells));
    }

    private int grid() throws ProblemException {
        return Values.within(layer.get("gridSize"), 1, Values.GRID, sheet.tileSize());
    }

    private void note(Json where, String kind) {
        losses.note(where, kind, layer.get("identifier").text());
    }
}
