package org.tilewright.formats.tiled.internal.xml;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.tilewright.formats.tiled.internal.tree.Draft;

/** Finds the attributes that an edit must take out of a tag. */
final class StaleAttributes {
    private static final List<String> CLASS = List.of("class", "type");
    private static final List<String> OVERRIDES =
            List.of("name", "gid", "width", "height", "rotation", "opacity", "visible");

    private StaleAttributes() {}

    /** Those that the draft has lost, and those that only the file may have and that would now contradict it. */
    static Set<String> of(Draft before, Draft after) {
        Predicate<String> changed = name -> !Objects.equals(
                before.attributes().get(name), after.attributes().get(name));
        Set<String> stale = new HashSet<>(before.attributes().keySet());
        switch (after.name()) {
            case "object", "tile" -> {
                stale.addAll(CLASS.stream().anyMatch(changed) ? CLASS : List.of());
                stale.addAll(
                        changed.test("template") && !before.attributes().containsKey("template")
                                ? OVERRIDES
                                : List.of());
            }
            case "data" -> stale.addAll(changed.test("encoding") ? List.of("compression") : List.of());
            case "property", "item" ->
                stale.addAll(Objects.equals(before.text(), after.text()) ? List.of() : List.of("value"));
            default -> {}
        }
        stale.removeAll(after.attributes().keySet());
        return stale;
    }
}
