package org.tilewright.formats.tiled.internal.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.tree.Alignment;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Element;

/**
 * Carries an edit into the text of an XML file. It compares two drafts, of the asset as it was read and as it is now,
 * and changes the file only where they differ. So whatever the drafts do not know, or spell otherwise, stays.
 */
final class XmlPatcher {
    private final XmlLayout layout;
    private final XmlPrinter printer;
    private final Pair root;
    private final Map<String, Pair> roaming = new HashMap<>();

    XmlPatcher(XmlLayout layout, Element file, Draft asRead) {
        this.layout = layout;
        printer = new XmlPrinter(layout);
        root = new Pair(file, asRead);
    }

    Patch patchFor(Draft edited) {
        Patch patch = new Patch();
        patch(root, edited, patch);
        return patch;
    }

    private void patch(Pair asRead, Draft after, Patch patch) {
        if (asRead.draft.equals(after)) {
            return;
        }
        Draft before = OldForms.reveal(asRead.element, asRead.draft, after);
        Pair old = new Pair(asRead.element, before);
        if (!before.equals(asRead.draft)) {
            // A tile that moves has to lose its old terrain too.
            indexRoot();
            index(old);
        }
        XmlSplices splices = new XmlSplices(layout, old.element, before, after, patch);
        int depth = old.element.spans().depth();
        Block oldCells = before.cells();
        Block newCells = after.cells();
        if (oldCells != null && newCells != null && oldCells.canBecome(newCells)) {
            splices.changeAttributes();
            if (!oldCells.equals(newCells)) {
                patch.rewrite(
                        old.element.spans().content(), (text, out) -> XmlData.rewrite(text, oldCells, newCells, out));
            }
        } else if (Objects.equals(oldCells, newCells) && keepsText(old, after)) {
            patchChildren(old, after, splices, patch);
        } else if (XmlPrinter.hasNoContent(after)) {
            splices.close();
        } else {
            splices.replaceContent(out -> printer.printContent(after, depth, out));
        }
    }

    /** A file may have a property's value between its tags where the draft has it in an attribute. */
    private static boolean keepsText(Pair old, Draft after) {
        return Objects.equals(old.draft.text(), after.text())
                && (old.element.content().isBlank()
                        || Objects.equals(
                                old.draft.attributes().get("value"),
                                after.attributes().get("value")));
    }

    private void patchChildren(Pair old, Draft after, XmlSplices splices, Patch patch) {
        List<Draft> before = old.draft.children();
        List<@Nullable Element> partners = old.partners();
        Set<String> unpaired = old.unpairedNames();
        // Children that cannot be paired one by one stay or go together.
        Set<String> untouched = unpaired.stream()
                .filter(name -> old.draft.children(name).equals(after.children(name)))
                .collect(Collectors.toSet());
        Set<Element> removed = new LinkedHashSet<>(old.element.allChildren());
        removed.removeIf(child -> untouched.contains(child.name()));
        int[] origins = Alignment.of(before, after.children(), child -> child.name() + child.key());
        int depth = old.element.spans().depth() + 1;
        List<Content> waiting = new ArrayList<>();
        for (int i = 0; i < origins.length; i++) {
            Draft child = after.children().get(i);
            Element kept = origins[i] == Alignment.NONE ? null : partners.get(origins[i]);
            if (kept != null) {
                removed.remove(kept);
                splices.insertBefore(kept, List.copyOf(waiting));
                waiting.clear();
                patch(new Pair(kept, before.get(origins[i])), child, patch);
            } else if (!untouched.contains(child.name())) {
                waiting.add(placed(child, depth, patch));
            }
        }
        if (XmlPrinter.hasNoContent(after)
                && !removed.isEmpty()
                && removed.size() == old.element.allChildren().size()
                && !old.element.spans().hasComments()) {
            splices.close();
        } else {
            removed.forEach(splices::remove);
            splices.append(waiting);
        }
    }

    /** What has moved takes its text along. */
    private Content placed(Draft draft, int depth, Patch patch) {
        indexRoot();
        Pair old = roaming.get(draft.key());
        if (old != null) {
            Patch.Excerpt excerpt = patch.excerpt(old.element.spans().whole());
            patch(old, draft, excerpt.patch());
            return out -> out.write(XmlIndents.change(
                    excerpt.text(), layout.newLine(old.element.spans().depth()), layout.newLine(depth)));
        }
        List<Content> children = draft.children().stream()
                .map(child -> placed(child, depth + 1, patch))
                .toList();
        return out -> printer.print(draft, depth, children, out);
    }

    private void indexRoot() {
        if (roaming.isEmpty()) {
            index(root);
        }
    }

    private void index(Pair pair) {
        if (Draft.roams(pair.draft.key())) {
            roaming.put(pair.draft.key(), pair);
        }
        List<@Nullable Element> partners = pair.partners();
        for (int i = 0; i < partners.size(); i++) {
            Element partner = partners.get(i);
            if (partner != null) {
                index(new Pair(partner, pair.draft.children().get(i)));
            }
        }
    }

    /** An element of the file, and the draft of what was read from it. */
    private record Pair(Element element, Draft draft) {
        /** For each of the draft's children, the element in the same place among its namesakes, if there are as many. */
        List<@Nullable Element> partners() {
            Set<String> unpaired = unpairedNames();
            Map<String, Deque<Element>> byName = element.allChildren().stream()
                    .filter(child -> !unpaired.contains(child.name()))
                    .collect(Collectors.groupingBy(Element::name, Collectors.toCollection(ArrayDeque::new)));
            List<@Nullable Element> partners = new ArrayList<>();
            for (Draft child : draft.children()) {
                Deque<Element> namesakes = byName.get(child.name());
                partners.add(namesakes == null ? null : namesakes.remove());
            }
            return partners;
        }

        Set<String> unpairedNames() {
            Map<String, Integer> surplus = new HashMap<>();
            element.allChildren().forEach(child -> surplus.merge(child.name(), 1, Integer::sum));
            draft.children().forEach(child -> surplus.merge(child.name(), -1, Integer::sum));
            surplus.values().removeIf(count -> count == 0);
            return surplus.keySet();
        }
    }
}
