package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.LayerKind;
import org.tilewright.tools.internal.maps.NewLayer;

/** A tool that adds objects to the current layer, or to a new one if the map has no object layer. */
public abstract class DrawingTool extends ObjectTool {
    protected DrawingTool(String key, String name, int order) {
        super(key, name, order);
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return super.refusal(session).or(() -> refusalOfLayer(session));
    }

    /** Marks where a click would start. */
    @Override
    public Sketch sketch(EditSession session, Sight sight) {
        return session.pointer()
                .filter(cell -> session.refusal().isEmpty())
                .map(cell -> new Sketch(
                        List.of(),
                        List.of(new Sketch.Knob(placesOf(session).pointOf(placeOf(session)), Sketch.Kind.MIDDLE, true)),
                        ""))
                .orElse(Sketch.NONE);
    }

    static Optional<String> refusalOfLayer(EditSession session) {
        return targetOf(session)
                .map(Layer::info)
                .filter(layer -> layer.locked() || !layer.visible())
                .map(layer -> "Layer \"" + layer.name() + "\" is " + (layer.locked() ? "locked" : "hidden"));
    }

    /** Those that new objects are placed by. */
    protected static Axes placesOf(EditSession session) {
        Sight sight = session.easel().sight();
        return sight.placesOf(
                targetOf(session).map(layer -> sight.offsetOf(layer.info())).orElse(new PixelPoint(0, 0)));
    }

    /** Where the pointer is, snapped, as objects measure it. */
    protected static PixelPoint placeOf(EditSession session) {
        return snapped(session, session.place());
    }

    protected static PixelPoint snapped(EditSession session, PixelPoint onScreen) {
        return session.easel()
                .snapping()
                .with(session.keys())
                .placeNear(placesOf(session).ownOf(onScreen), session.map().grid());
    }

    /** Adds the objects and selects them. {@code preparation} comes first, for what they need in the map. */
    protected static Plan.Work adding(EditSession session, Consumer<Transaction> preparation, List<MapObject> objects) {
        Optional<Integer> target = targetOf(session).map(Layer::id);
        return (edit, progress) -> {
            preparation.accept(edit);
            session.objects()
                    .select(
                            edit,
                            ObjectEdits.add(
                                    edit,
                                    target.orElseGet(() -> NewLayer.onTop(edit, LayerKind.OBJECT, info -> info)),
                                    objects));
        };
    }

    static Plan planToAdd(EditSession session, String noun, MapObject object) {
        return new Plan("Add " + noun, Plan.Showing.RESULT, adding(session, edit -> {}, List.of(object)));
    }

    private static Optional<Layer> targetOf(EditSession session) {
        return session.layer().filter(ObjectLayer.class::isInstance);
    }
}
