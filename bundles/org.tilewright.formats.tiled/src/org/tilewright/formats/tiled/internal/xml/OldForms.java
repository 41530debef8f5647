package org.tilewright.formats.tiled.internal.xml;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Element;

/**
 * Terrains as Tiled stored them before 1.5. They stay until they are edited. Then the draft of what was read is made to
 * show the old form, so that the comparison removes that and adds today's.
 */
final class OldForms {
    private static final String[] OLD_COLOURS = {"wangedgecolor", "wangcornercolor"};

    private OldForms() {}

    /** The draft to compare {@code after} with. */
    static Draft reveal(Element element, Draft before, Draft after) {
        if (before.name().equals("wangset") && !element.children(OLD_COLOURS).isEmpty()) {
            Draft old =
                    withChildrenOf(before, "wangcolor", "wangtile", "wangid").addAll(standIns(element, OLD_COLOURS));
            old.attributes().remove("type");
            return old;
        }
        boolean terrains = before.name().equals("tileset")
                && !element.children("terraintypes").isEmpty();
        if (terrains && (!before.children("wangsets").equals(after.children("wangsets")) || losesTile(before, after))) {
            return withChildrenOf(before, "wangsets", "tile", "terrain")
                    .addAll(standIns(element, "terraintypes", "wangsets"));
        }
        return before;
    }

    /** A tile's element takes its old terrain with it. */
    private static boolean losesTile(Draft before, Draft after) {
        Set<String> kept = after.children().stream().map(Draft::key).collect(Collectors.toSet());
        return before.children("tile").stream().anyMatch(tile -> !kept.contains(tile.key()));
    }

    /** Without the children called {@code absent}, and with an attribute of those called {@code marked} that matches nothing. */
    private static Draft withChildrenOf(Draft draft, String absent, String marked, String attribute) {
        Draft copy = draft.copy();
        copy.children().removeIf(child -> child.name().equals(absent));
        copy.children()
                .replaceAll(child -> child.name().equals(marked) ? child.copy().set(attribute, "") : child);
        return copy;
    }

    private static Stream<Draft> standIns(Element element, String... names) {
        return element.children(names).stream().map(child -> new Draft(child.name()));
    }
}
