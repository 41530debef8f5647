package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Quads;
import org.tilewright.tools.internal.objects.Sight;

/** Draws something of the objects in the stage's picture, and again whenever that, the view or the selection changes. */
abstract class SightGraphic extends PlateGraphic {
    final MapStage stage;

    SightGraphic(MapStage stage) {
        this.stage = stage;
    }

    abstract void draw(Sight sight, Quads quads, Pen pen);

    /** It is left alone while the map has no object layer. {@code others} make further subscriptions for a redraw. */
    final Overlay.Instance asInstance(Function<Runnable, List<Subscription>> others) {
        Runnable redraw = () -> {
            boolean wanted = stage.session().isOnObjects() || stage.scene().hasObjectLayer();
            setActive(wanted);
            if (wanted) {
                setGeometryDirty();
            }
        };
        redraw.run();
        List<Subscription> subscriptions = new ArrayList<>(others.apply(redraw));
        subscriptions.add(stage.viewport().onChange(camera -> redraw.run()));
        subscriptions.add(stage.onPicture(scene -> redraw.run()));
        subscriptions.add(stage.session().objects().onChange(ids -> redraw.run()));
        return new Overlay.Instance(Overlay.Place.MAP, this, subscriptions);
    }

    @Override
    final void draw(Quads quads) {
        Sight sight = stage.sightOf(stage.picture());
        draw(sight, quads, new Pen(quads, sight.camera(), canvas().pixels(1)));
    }
}
