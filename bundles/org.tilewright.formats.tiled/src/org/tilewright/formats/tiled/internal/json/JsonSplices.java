package org.tilewright.formats.tiled.internal.json;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.text.Span;

/**
 * Changes what one object or array holds, and sees to the commas. It is told the new content in order: what stays and
 * what is added. The rest goes.
 */
final class JsonSplices {
    private final JsonLayout layout;
    private final Json container;
    private final int depth;
    private final Patch patch;
    private final List<Content> waiting = new ArrayList<>();

    /** The index after that of the last child that stays, which is 0 until one does. */
    private int next;

    JsonSplices(JsonLayout layout, Json container, int depth, Patch patch) {
        this.layout = layout;
        this.container = container;
        this.depth = depth;
        this.patch = patch;
    }

    void add(Content child) {
        waiting.add(child);
    }

    void keep(Json child) {
        int index = next;
        while (placeOf(index).start() != child.place().start()) {
            index++;
        }
        closeGap(index);
        next = index + 1;
    }

    /** If nothing stays, {@code whole} takes the container's place. */
    void finish(Supplier<Content> whole) {
        if (next == 0) {
            patch.replace(
                    new Span(container.place().valueStart(), container.place().end()), whole.get());
        } else {
            closeGap(container.children().size());
        }
    }

    /** Puts what is waiting in place of the children from {@code next} to before {@code end}. */
    private void closeGap(int end) {
        if (end == next && waiting.isEmpty()) {
            return;
        }
        List<Content> added = List.copyOf(waiting);
        waiting.clear();
        boolean object = container.type() == Json.Type.OBJECT;
        boolean holdsObjects = !object && container.children().get(0).type() == Json.Type.OBJECT;
        String separator = layout.separator(object, depth, -1) + layout.lead(holdsObjects, depth + 1);
        boolean atStart = next == 0;
        Span gap = atStart
                ? new Span(placeOf(0).start(), placeOf(end).start())
                : new Span(placeOf(next - 1).end(), placeOf(end - 1).end());
        patch.replace(gap, out -> {
            for (Content child : added) {
                out.write(atStart ? "" : separator);
                child.writeTo(out);
                out.write(atStart ? separator : "");
            }
        });
    }

    private Json.Place placeOf(int index) {
        return container.children().get(index).place();
    }
}
