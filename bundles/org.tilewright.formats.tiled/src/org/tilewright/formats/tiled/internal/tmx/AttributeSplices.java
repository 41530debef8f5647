package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.text.Splice;
import org.tilewright.formats.tiled.internal.xml.Attributes;
import org.tilewright.formats.tiled.internal.xml.StartTag;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.model.Progress;

/**
 * The attributes that change although the map did not: relative paths when the file goes to another folder, and gids
 * when tilesets are renumbered. Both are rare, so the file is read again to find them.
 */
final class AttributeSplices {
    private final TmxSource source;
    private final GidTable newGids;
    private final Path target;
    private final List<Splice> splices = new ArrayList<>();

    AttributeSplices(TmxSource source, GidTable newGids, Path target) {
        this.source = source;
        this.newGids = newGids;
        this.target = target;
    }

    List<Splice> find() throws IOException {
        if (isMoving() || !newGids.equals(source.gids())) {
            XmlInput in = new XmlInput(source.file(), source.copy().open(Progress.IGNORED), "map");
            for (int slot = 0; in.nextChild(); ) {
                visit(in, in.name().equals("tileset") ? ++slot : 0);
            }
        }
        return splices;
    }

    private boolean isMoving() {
        return !Objects.equals(target.getParent(), source.file().getParent());
    }

    /** {@code slot} is 0 unless the element is one of the map's tilesets. */
    private void visit(XmlInput in, int slot) throws ProblemException {
        Attributes element = in.attributes();
        Map<String, String> values = new HashMap<>();
        String path = pathAttributeOf(element);
        if (isMoving() && element.has(path)) {
            values.put(path, References.moved(element.text(path, ""), source.file(), target));
        }
        if (slot > 0 && newGids.firstGid(slot) != source.firstGid(slot)) {
            values.put("firstgid", String.valueOf(newGids.firstGid(slot)));
        }
        if (element.element().equals("object") && !newGids.equals(source.gids()) && element.has("gid")) {
            values.put(
                    "gid", Integer.toUnsignedString(newGids.gidOf(source.gids().cellOf(element.gid()))));
        }
        values.entrySet().removeIf(value -> value.getValue().equals(element.text(value.getKey(), "")));
        if (!values.isEmpty()) {
            splices.add(Splice.replacing(in.startTag(), tag -> with(tag, values)));
        }
        while (in.nextChild()) {
            visit(in, 0);
        }
    }

    private static String pathAttributeOf(Attributes element) {
        return switch (element.element()) {
            case "tileset", "image" -> "source";
            case "object" -> "template";
            case "export" -> "target";
            case "property", "item" -> element.text("type", "").equals("file") ? "value" : "";
            default -> "";
        };
    }

    private static String with(String tag, Map<String, String> values) {
        String result = tag;
        for (Map.Entry<String, String> value : values.entrySet()) {
            result = StartTag.with(result, value.getKey(), value.getValue(), Set.of());
        }
        return result;
    }
}
