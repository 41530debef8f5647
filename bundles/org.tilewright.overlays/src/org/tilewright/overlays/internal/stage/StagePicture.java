package org.tilewright.overlays.internal.stage;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Outlook;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/** Makes the scene that a canvas shows: the map with the plan under the pointer, and with other layers dimmed. */
public final class StagePicture {
    private static final double DIMMED = 0.3;

    private final EditSession session;

    /** Kept for its sprites, in case the plan brings tilesets. */
    private @Nullable Scene planned;

    public StagePicture(EditSession session) {
        this.session = session;
    }

    /** Lets the next picture start from the committed scene, which has changed its look. */
    public void forget() {
        planned = null;
    }

    public Scene of(Scene committed, LayerInfo current) {
        Optional<Outlook> outlook = session.proposals().outlook();
        CellGrid ghost = outlook.map(Outlook::ghost).orElse(null);
        TileMap map = committed.map();
        TileMap shown = outlook.map(Outlook::after)
                .map(after -> ghost == null ? after : TilesetMatch.withAll(after.tilesets(), map))
                .orElse(map);
        planned = shown.equals(map)
                ? null
                : Objects.requireNonNullElse(planned, committed).showing(shown, committed.images());
        Scene scene = highlighted(Objects.requireNonNullElse(planned, committed));
        return ghost == null || ghost.hasNoChunkIn(TileRect.EVERYWHERE) ? scene : scene.under(ghost, current);
    }

    private Scene highlighted(Scene scene) {
        if (!session.layers().isHighlighted()) {
            return scene;
        }
        Set<Integer> bright = scene.map().withLayers(session.layers().selected()).allLayers().stream()
                .map(Layer::id)
                .collect(Collectors.toSet());
        return scene.withLayers(scene.layers().stream()
                .map(layer -> bright.contains(layer.id())
                        ? layer
                        : layer.withInfo(layer.info().withOpacity(layer.info().opacity() * DIMMED)))
                .toList());
    }
}
