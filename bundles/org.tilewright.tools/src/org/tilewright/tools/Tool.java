package org.tilewright.tools;

import java.net.URL;
import java.util.Optional;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.internal.stamps.Capture;
import org.tilewright.tools.internal.stamps.ValueStamps;

/**
 * A way of editing with the pointer. Publish one as a service to add it. It keeps no state between gestures, and is asked to act only while it has no {@link #refusal}.
 */
public interface Tool {
    /** Stable, for key bindings. */
    String id();

    String name();

    /** An SVG or PNG image of 16 by 16 points. */
    URL icon();

    /** Tools are listed by this, and the first is active when a map opens. */
    int order();

    /** Whether it paints with the stamp. Choosing a stamp activates such a tool. */
    boolean usesStamp();

    /** Whether it is for this kind of layer. Choosing a layer of another kind chooses another tool, and the other way round. */
    default boolean suits(Layer layer) {
        return !(layer instanceof ObjectLayer);
    }

    /** Whether it wants to hear of moves within a cell too, before any press. {@link EditSession#place} has the pixel. */
    default boolean followsPixels() {
        return false;
    }

    /** Why it cannot act now, in the user's words. By default it needs a layer that can be painted, and a stamp if it uses one. */
    default Optional<String> refusal(EditSession session) {
        if (session.layer().isEmpty()) {
            return Optional.of("The map has no layers");
        }
        boolean stamps = usesStamp() && session.materials().inUse().isEmpty();
        String remedy = session.map().tilesets().isEmpty()
                ? "The map has no tileset: drop an image on the window"
                : "The stamp is empty: pick a tile, or right-click one on the map";
        return session.layer()
                .flatMap(LayerChoice::refusalOf)
                .or(() -> Optional.of(remedy)
                        .filter(text -> stamps && session.stamp().isBlank()))
                .or(() -> session.layer()
                        .filter(layer -> usesStamp())
                        .flatMap(layer -> stamps
                                ? ValueStamps.refusalOf(session.map(), layer, session.stamp())
                                : ValueStamps.refusalOfArt(layer)));
    }

    /** A few words for the status, on what can be done at {@code cell}. */
    default Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.empty();
    }

    /** What pressing at {@code cell} would do. */
    Preview preview(EditSession session, TilePoint cell);

    /** For a tool whose click may take long: the edit at {@code cell}. The session shows it, and a click commits it. */
    default Optional<Plan> plan(EditSession session, TilePoint cell) {
        return Optional.empty();
    }

    /** For a tool that drags: starts a drag with the primary button. */
    default Optional<Gesture> press(EditSession session, TilePoint cell) {
        return Optional.empty();
    }

    /** Starts a drag with the secondary button, even while the tool refuses. By default it captures a stamp. */
    default Optional<Gesture> pressSecondary(EditSession session, TilePoint cell) {
        return Capture.from(session, cell);
    }
}
