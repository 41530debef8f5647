package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;

/** Shows messages, and long jobs with their progress and a way to cancel them. */
@Component(service = Overlay.class)
public final class NoticesOverlay implements Overlay {
    @Override
    public String id() {
        return "org.tilewright.notices";
    }

    @Override
    public String name() {
        return "Notices";
    }

    @Override
    public int order() {
        return 300;
    }

    @Override
    public Instance create(MapStage stage) {
        NoticeCards cards = new NoticeCards(stage.notices(), stage.registry());
        return new Instance(
                Place.BOTTOM_LEFT, cards, List.of(stage.notices().onChange(unused -> cards.setLayoutDirty())));
    }
}
