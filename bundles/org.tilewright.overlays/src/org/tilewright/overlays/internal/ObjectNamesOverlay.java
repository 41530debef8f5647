package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Box;
import org.tilewright.registry.Look;
import org.tilewright.registry.Quads;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sight;

/** Shows the names of the objects in view. Where names would overlap, those of selected and of upper objects win. */
@Component(service = Overlay.class)
public final class ObjectNamesOverlay implements Overlay {
    /** A layer with more in view is seen from too far for names. */
    static final int MOST_IN_VIEW = 400;

    private static final int MOST_NAMES = 60;

    @Override
    public String id() {
        return "org.tilewright.objectNames";
    }

    @Override
    public String name() {
        return "Object Names";
    }

    @Override
    public int order() {
        return 170;
    }

    @Override
    public Instance create(MapStage stage) {
        return new Plates(stage).asInstance(redraw -> List.of());
    }

    private static final class Plates extends SightGraphic {
        Plates(MapStage stage) {
            super(stage);
        }

        @Override
        void draw(Sight sight, Quads quads, Pen pen) {
            Set<Integer> selected = stage.session().objects().ids();
            List<Seen> named = new ArrayList<>(sight.inView(MOST_IN_VIEW));
            named.removeIf(seen -> seen.shown().name().isBlank());
            named.sort(Comparator.comparing(seen -> selected.contains(seen.id())));
            Collections.reverse(named);
            List<Box> taken = new ArrayList<>();
            for (Seen seen : named.subList(0, Math.min(named.size(), MOST_NAMES))) {
                String name = Names.brief(seen.shown().name());
                Box size = plateFor(name);
                Box object = sight.camera()
                        .boxOf(seen.object()
                                .bounds()
                                .moved(seen.offset().x(), seen.offset().y()));
                Box plate = new Box(
                        object.x() + (object.width() - size.width()) / 2,
                        object.bottom() + canvas().pixels(7),
                        size.width(),
                        size.height());
                if (taken.stream().noneMatch(plate::intersects)) {
                    taken.add(plate);
                    drawPlate(quads, plate, name, selected.contains(seen.id()) ? Look.ACCENT : Look.INK);
                }
            }
        }
    }
}
