package org.tilewright.tools.internal.worlds;

import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.stamps.Clip;

/** Carries what the user edits with from one map to another. */
public final class SameChoices {
    private SameChoices() {}

    /** The stamp, the brush, the tool, and the layers of the same names. Returns whether the current layer has one. */
    public static boolean copy(EditSession from, EditSession to) {
        if (!from.stamp().isHuge() && !from.stamp().isBlank()) {
            to.selectStamp(Clip.of(from.map(), from.stamp()).stampFor(to.map(), Progress.IGNORED));
        }
        to.setBrush(from.brush());
        from.tool().map(Tool::id).ifPresent(to::selectTool);
        Optional<Integer> current = from.layer().flatMap(layer -> namesake(layer, to.map()));
        current.ifPresent(id -> to.layers()
                .select(Stream.concat(
                                Stream.of(id),
                                from.layers().selected().stream().flatMap(layer -> namesake(layer, to.map()).stream()))
                        .toList()));
        return current.isPresent();
    }

    private static Optional<Integer> namesake(Layer layer, TileMap map) {
        return map.allLayers().stream()
                .filter(other ->
                        other.name().equals(layer.name()) && other.kind().equals(layer.kind()))
                .map(Layer::id)
                .findFirst();
    }
}
