package org.tilewright.overlays.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Quads;
import org.tilewright.tools.internal.objects.Sight;

/** Draws an arrow from each object in view, and each selected one, to the objects that its properties name. */
@Component(service = Overlay.class)
public final class ObjectLinksOverlay implements Overlay {
    private static final int MOST_ARROWS = 100;
    private static final int COLOUR = 0xFF_FFD98A;

    @Override
    public String id() {
        return "org.tilewright.objectLinks";
    }

    @Override
    public String name() {
        return "Object References";
    }

    @Override
    public int order() {
        return 160;
    }

    @Override
    public Instance create(MapStage stage) {
        return new Arrows(stage).asInstance(redraw -> List.of());
    }

    private static final class Arrows extends SightGraphic {
        Arrows(MapStage stage) {
            super(stage);
        }

        @Override
        void draw(Sight sight, Quads quads, Pen pen) {
            Set<Integer> selected = stage.session().objects().ids();
            Stream.concat(
                            stage.session().easel().chosen(sight).all().stream().limit(MOST_ARROWS),
                            sight.inView(ObjectNamesOverlay.MOST_IN_VIEW).stream()
                                    .filter(seen -> !selected.contains(seen.id())))
                    .flatMap(from -> NestedValues.allIn(from.shown().custom().properties())
                            .flatMap(value -> NestedValues.objectIdOf(value).stream())
                            .distinct()
                            .flatMap(id -> sight.find(List.of(id)).stream())
                            .map(to -> List.of(from, to)))
                    .limit(MOST_ARROWS)
                    .forEach(ends -> pen.arrow(
                            ends.get(0).bounds().centre(),
                            ends.get(1).bounds().centre(),
                            selected.contains(ends.get(0).id()) ? 2 : 1,
                            COLOUR));
        }
    }
}
