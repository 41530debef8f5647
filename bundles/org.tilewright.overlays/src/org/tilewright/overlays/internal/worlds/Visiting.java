package org.tilewright.overlays.internal.worlds;

import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;

/** A click on a neighbour goes there. An object of the canvas's own map that lies over it comes first. */
public final class Visiting implements WorldPointer {
    private final MapStage stage;
    private final Consumer<Neighbour> visitor;
    private Optional<Neighbour> pressed = Optional.empty();

    public Visiting(MapStage stage, Consumer<Neighbour> visitor) {
        this.stage = stage;
        this.visitor = visitor;
    }

    @Override
    public boolean hover(Optional<PixelPoint> place) {
        EditSession session = stage.session();
        Optional<Neighbour> under = place.flatMap(stage.world()::at)
                .filter(map -> session.gesture().isEmpty()
                        && !(session.isOnObjects() && session.easel().hasSomethingAt(place.get())));
        stage.world().mark(under, Optional.empty());
        return under.isPresent();
    }

    @Override
    public void press(PixelPoint place) {
        pressed = stage.world().at(place);
    }

    @Override
    public void drag(PixelPoint place) {
        pressed = pressed.filter(map -> map.contains(place));
    }

    @Override
    public void finish(boolean released) {
        pressed.filter(map -> released).ifPresent(visitor);
    }
}
