package org.tilewright.formats.tiled.internal.json;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.data.CsvText;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Items;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Alignment;
import org.tilewright.formats.tiled.internal.tree.Draft;

/**
 * Carries an edit into the text of a JSON file. It compares two drafts, of the asset as it was read and as it is now,
 * and changes the file only where they differ. So whatever the drafts do not know, or spell otherwise, stays.
 */
final class JsonPatcher {
    private final JsonLayout layout;
    private final JsonPrinter printer;
    private final Pair root;
    private final Map<String, Pair> roaming = new HashMap<>();

    JsonPatcher(JsonLayout layout, Json file, JsonDraft asRead) {
        this.layout = layout;
        printer = new JsonPrinter(layout);
        root = new Pair(file, asRead, 0);
    }

    Patch patchFor(JsonDraft edited) {
        Patch patch = new Patch();
        patch(root, edited, patch);
        return patch;
    }

    private void patch(Pair old, JsonDraft after, Patch patch) {
        if (old.draft.equals(after)) {
            return;
        }
        Span span = old.span();
        if (old.isObject() && old.draft instanceof Members before && after instanceof Members now) {
            Members revealed = OldForms.reveal(old.json, before, now);
            if (!revealed.equals(before)) {
                // A tile that moves has to lose its old terrain too.
                indexRoot();
                index(new Pair(old.json, revealed, old.depth));
            }
            patchMembers(old, revealed, now, patch);
        } else if (old.isArray() && old.draft instanceof Items before && after instanceof Items now) {
            patchItems(old, before.items(), now, patch);
        } else if (old.draft instanceof JsonDraft.Cells before
                && after instanceof JsonDraft.Cells now
                && !now.block().encoding().isBase64()
                && before.block().canBecome(now.block())) {
            patch.rewrite(
                    new Span(span.start() + 1, span.end() - 1),
                    (text, out) -> CsvText.rewrite(text, before.block(), now.block(), out));
        } else {
            patch.replace(span, printed(after, old.depth, patch));
        }
    }

    private void patchMembers(Pair old, Members before, Members after, Patch patch) {
        SortedMap<String, JsonDraft> added = new TreeMap<>(after.byName());
        // A new instance must state each override, even a default that the file left out.
        boolean restated = added.containsKey("template") && !before.byName().containsKey("template");
        added.entrySet()
                .removeIf(member -> member.getValue().equals(before.byName().get(member.getKey()))
                        && !(restated && old.json.get(member.getKey()).isNull()));
        Set<String> dropped = new HashSet<>(before.byName().keySet());
        if (!Objects.equals(before.byName().get("class"), after.byName().get("class"))) {
            // The older name for it, which a file may have as well.
            dropped.add("type");
        }
        dropped.removeAll(after.byName().keySet());
        if (added.containsKey("properties") || dropped.contains("properties")) {
            dropped.add("propertytypes");
        }
        Map<String, JsonDraft> changed = new HashMap<>(added);
        old.json.children().forEach(member -> added.remove(member.key()));
        JsonSplices splices = new JsonSplices(layout, old.json, old.depth, patch);
        for (Json member : old.json.children()) {
            if (dropped.contains(member.key())) {
                continue;
            }
            addMembers(added.headMap(member.key()), old.depth, splices, patch);
            splices.keep(member);
            JsonDraft now = changed.get(member.key());
            if (now != null) {
                JsonDraft was = before.byName().getOrDefault(member.key(), OldForms.STAND_IN);
                patch(new Pair(member, was, old.depth + 1), now, patch);
            }
        }
        addMembers(added, old.depth, splices, patch);
        splices.finish(() -> printed(after, old.depth, patch));
    }

    /** Empties {@code members}. */
    private void addMembers(Map<String, JsonDraft> members, int depth, JsonSplices splices, Patch patch) {
        members.forEach((key, value) -> {
            Content text = placed(value, depth + 1, patch);
            splices.add(out -> {
                printer.printKey(key, value, depth, out);
                text.writeTo(out);
            });
        });
        members.clear();
    }

    private void patchItems(Pair old, List<JsonDraft> before, Items after, Patch patch) {
        int[] origins = Alignment.of(before, after.items(), JsonPatcher::keyOf);
        JsonSplices splices = new JsonSplices(layout, old.json, old.depth, patch);
        for (int i = 0; i < origins.length; i++) {
            JsonDraft item = after.items().get(i);
            if (origins[i] == Alignment.NONE) {
                splices.add(placed(item, old.depth + 1, patch));
            } else {
                Json kept = old.json.children().get(origins[i]);
                splices.keep(kept);
                patch(new Pair(kept, before.get(origins[i]), old.depth + 1), item, patch);
            }
        }
        splices.finish(() -> printed(after, old.depth, patch));
    }

    /** What has moved takes its text along. */
    private Content placed(JsonDraft draft, int depth, Patch patch) {
        if (Draft.roams(keyOf(draft))) {
            indexRoot();
        }
        Pair old = roaming.get(keyOf(draft));
        if (old == null) {
            return printed(draft, depth, patch);
        }
        Patch.Excerpt excerpt = patch.excerpt(old.span());
        patch(old, draft, excerpt.patch());
        return out -> out.write(excerpt.text().replace(layout.newLine(old.depth), layout.newLine(depth)));
    }

    private Content printed(JsonDraft draft, int depth, Patch patch) {
        IdentityHashMap<JsonDraft, Content> inner = new IdentityHashMap<>();
        if (draft instanceof Members object) {
            object.byName().values().forEach(value -> inner.put(value, placed(value, depth + 1, patch)));
        } else if (draft instanceof Items array) {
            array.items().forEach(item -> inner.put(item, placed(item, depth + 1, patch)));
        }
        return out -> printer.print(draft, depth, (value, unused) -> Objects.requireNonNull(inner.get(value)), out);
    }

    private void indexRoot() {
        if (roaming.isEmpty()) {
            index(root);
        }
    }

    private void index(Pair pair) {
        if (pair.isObject() && pair.draft instanceof Members object) {
            if (Draft.roams(object.key())) {
                roaming.put(object.key(), pair);
            }
            object.byName().forEach((key, value) -> index(new Pair(pair.json.get(key), value, pair.depth + 1)));
        } else if (pair.isArray() && pair.draft instanceof Items array) {
            for (int i = 0; i < array.items().size(); i++) {
                index(new Pair(pair.json.children().get(i), array.items().get(i), pair.depth + 1));
            }
        }
    }

    private static String keyOf(JsonDraft draft) {
        return draft instanceof Members object ? object.key() : "";
    }

    /** A value of the file, and the draft of what was read from it. */
    private record Pair(Json json, JsonDraft draft, int depth) {
        boolean isObject() {
            return json.type() == Json.Type.OBJECT;
        }

        /** Whether it is an array whose items can be paired one by one. */
        boolean isArray() {
            return json.type() == Json.Type.ARRAY
                    && draft instanceof Items array
                    && array.items().size() == json.children().size();
        }

        Span span() {
            return new Span(json.place().valueStart(), json.place().end());
        }
    }
}
