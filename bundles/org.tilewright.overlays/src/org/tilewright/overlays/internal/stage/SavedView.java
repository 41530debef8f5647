package org.tilewright.overlays.internal.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.Layer;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.Camera;
import org.tilewright.render.Viewport;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.LayerChoice;
import org.tilewright.tools.internal.stamps.ValueStamps;

/**
 * Where the user was in a map, to be put back when it is loaded again.
 *
 * @param fitted whether the map was fitted to the canvas, which makes the place and the magnification moot
 * @param centreX in the map's pixels, as is {@code centreY}
 * @param layers the ids of the selected layers, the current one first
 */
public record SavedView(boolean fitted, double magnification, double centreX, double centreY, List<Integer> layers) {
    private static final String VERSION = "1";
    private static final int FIXED_WORDS = 5;

    public static SavedView of(MapStage stage) {
        Viewport viewport = stage.viewport();
        Camera camera = viewport.camera();
        LayerChoice choice = stage.session().layers();
        return new SavedView(
                viewport.isFitted(),
                viewport.magnification(),
                camera.centre().x(),
                camera.centre().y(),
                Stream.concat(choice.current().stream(), choice.selected().stream())
                        .map(Layer::id)
                        .distinct()
                        .toList());
    }

    /** Empty if the text is damaged, or of another version. */
    public static Optional<SavedView> parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        if (words.size() < FIXED_WORDS || !words.get(0).equals(VERSION)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new SavedView(
                            Boolean.parseBoolean(words.get(1)),
                            Double.parseDouble(words.get(2)),
                            Double.parseDouble(words.get(3)),
                            Double.parseDouble(words.get(4)),
                            words.stream()
                                    .skip(FIXED_WORDS)
                                    .map(Integer::valueOf)
                                    .toList()))
                    .filter(view -> view.magnification > 0
                            && view.magnification <= Viewport.MAX_MAGNIFICATION
                            && Double.isFinite(view.centreX + view.centreY));
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    public String text() {
        return Stream.concat(Stream.of(VERSION, fitted, magnification, centreX, centreY), layers.stream())
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    /** Layers that have gone are left out. The stamp becomes one that the current layer takes. */
    public void applyTo(MapStage stage) {
        EditSession session = stage.session();
        session.layers().select(layers);
        session.layer()
                .filter(layer -> ValueStamps.clash(session.map(), layer, session.stamp()))
                .ifPresent(layer -> session.selectStamp(ValueStamps.firstFor(session.map(), layer)));
        if (!fitted) {
            stage.viewport().zoomTo(magnification, 0, 0);
            stage.viewport().centreOn(centreX, centreY);
        }
    }
}
