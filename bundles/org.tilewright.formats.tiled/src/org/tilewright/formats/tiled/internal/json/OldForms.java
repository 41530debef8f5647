package org.tilewright.formats.tiled.internal.json;

import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Items;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;

/**
 * Terrains as Tiled stored them before 1.5, and tiles before 1.2. They stay until they are edited. Then the draft of what
 * was read is made to show the old form, so that the comparison removes that and adds today's.
 */
final class OldForms {
    /** It equals no value, so whatever it stands for is replaced or removed. */
    static final JsonDraft STAND_IN = new JsonDraft.Literal("");

    private OldForms() {}

    /** The draft to compare {@code after} with. */
    static Members reveal(Json json, Members before, Members after) {
        Predicate<String> has = key -> !json.get(key).isNull();
        Predicate<String> changed =
                key -> !Objects.equals(before.byName().get(key), after.byName().get(key));
        if (has.test("edgecolors") || has.test("cornercolors")) {
            return marking(standingIn(before, "edgecolors", "cornercolors", "colors", "type"), "wangtiles", "wangid");
        }
        boolean tilesById = has.test("tileproperties") || json.get("tiles").type() == Json.Type.OBJECT;
        boolean terrainsGo = has.test("terrains")
                && (changed.test("wangsets") || !tilesOf(after).containsAll(tilesOf(before)));
        if (!terrainsGo && !(tilesById && changed.test("tiles"))) {
            return before;
        }
        Members old =
                has.test("terrains") ? marking(standingIn(before, "terrains", "wangsets"), "tiles", "terrain") : before;
        return tilesById ? standingIn(old, "tiles", "tileproperties", "tilepropertytypes") : old;
    }

    /** Their keys. Each takes its old terrain with it. */
    private static Set<String> tilesOf(Members tileset) {
        return tileset.byName().get("tiles") instanceof Items tiles
                ? tiles.items().stream().map(tile -> ((Members) tile).key()).collect(Collectors.toSet())
                : Set.of();
    }

    private static Members standingIn(Members object, String... keys) {
        Members copy = new Members(new TreeMap<>(object.byName()), object.key());
        Arrays.stream(keys).forEach(key -> copy.with(key, STAND_IN));
        return copy;
    }

    private static Members marking(Members copy, String list, String key) {
        return copy.byName().get(list) instanceof Items all
                ? copy.with(
                        list,
                        all.items().stream()
                                .map(item -> standingIn((Members) item, key))
                                .toList())
                : copy;
    }
}
