package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Region;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Outlook;

/** Shows the selected cells, and those that a click or a release would pick. */
@Component(service = Overlay.class)
public final class SelectionOverlay implements Overlay {
    private static final int EDGE = 0xFF_E4F2FF;
    private static final int WASH = 0x40_3D9BFF;
    private static final int MARKED_EDGE = 0xC0_FFFFFF;
    private static final int MARKED_WASH = 0x38_FFFFFF;

    @Override
    public String id() {
        return "org.tilewright.selection";
    }

    @Override
    public String name() {
        return "Selection";
    }

    @Override
    public int order() {
        return 150;
    }

    @Override
    public Instance create(MapStage stage) {
        Graphic graphic = new SelectionGraphic(stage);
        EditSession session = stage.session();
        Runnable redraw = () -> {
            boolean any =
                    !session.selection().cells().isEmpty() || !markedIn(session).isEmpty();
            graphic.setActive(any);
            if (any) {
                graphic.setGeometryDirty();
            }
        };
        redraw.run();
        return new Instance(
                Place.MAP,
                graphic,
                List.of(
                        stage.viewport().onChange(camera -> redraw.run()),
                        stage.onPicture(scene -> redraw.run()),
                        session.onChoice(unused -> redraw.run()),
                        session.selection().onChange(cells -> redraw.run())));
    }

    private static Region markedIn(EditSession session) {
        return session.proposals().outlook().map(Outlook::marked).orElse(Region.EMPTY);
    }

    private static final class SelectionGraphic extends Graphic {
        private final MapStage stage;
        private final RegionPicture selected = new RegionPicture();
        private final RegionPicture picked = new RegionPicture();

        SelectionGraphic(MapStage stage) {
            this.stage = stage;
        }

        @Override
        protected void populate(Quads quads) {
            EditSession session = stage.session();
            Region marked = markedIn(session);
            // A plan that shows its result marks where the selection will be.
            boolean moves = !marked.isEmpty()
                    && session.proposals().outlook().map(Outlook::ghost).isEmpty();
            Camera camera = stage.viewport().camera();
            int line = canvas().pixels(1);
            selected.addTo(
                    quads,
                    moves ? marked : session.selection().cells(),
                    stage.projection(),
                    camera,
                    new RegionPicture.Style(EDGE, WASH, 2 * line));
            picked.addTo(
                    quads,
                    moves ? Region.EMPTY : marked,
                    stage.projection(),
                    camera,
                    new RegionPicture.Style(MARKED_EDGE, MARKED_WASH, line));
        }
    }
}
