package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Art;
import org.tilewright.registry.Box;
import org.tilewright.registry.Look;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Shapes;
import org.tilewright.render.PixelRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sight;
import org.tilewright.tools.internal.objects.Sketch;

/** Outlines the selected objects, and draws the object tool's handles and guides. */
@Component(service = Overlay.class)
public final class ObjectHandlesOverlay implements Overlay {
    /** With more in view, only their frame shows. */
    private static final int MOST_OUTLINES = 500;

    private static final int DARK = 0xFF_14171B;
    private static final Art SQUARE = Shapes.roundedBox(1, Argb.WHITE, DARK);
    private static final Art DISC = Shapes.roundedBox(5, Argb.WHITE, DARK);
    private static final int LIT = 0xFF_FFC247;

    @Override
    public String id() {
        return "org.tilewright.objectHandles";
    }

    @Override
    public String name() {
        return "Object Handles";
    }

    @Override
    public int order() {
        return 180;
    }

    @Override
    public Instance create(MapStage stage) {
        EditSession session = stage.session();
        return new Handles(stage)
                .asInstance(redraw -> List.of(
                        session.onPointer(unused -> {
                            if (session.isOnObjects()) {
                                redraw.run();
                            }
                        }),
                        session.easel().onChange(unused -> redraw.run())));
    }

    private static final class Handles extends SightGraphic {
        Handles(MapStage stage) {
            super(stage);
        }

        @Override
        void draw(Sight sight, Quads quads, Pen pen) {
            EditSession session = stage.session();
            Sketch sketch = Sketch.of(session, sight);
            sketch.lines()
                    .forEach(line -> pen.line(
                            line.points(),
                            line.closed(),
                            line.strong() ? 2 : 1,
                            line.strong() ? Look.ACCENT : Argb.WHITE));
            PixelRect view = sight.camera().visibleArea();
            List<Seen> selected = session.easel().chosen(sight).all().stream()
                    .filter(seen -> seen.bounds().intersects(view))
                    .limit(MOST_OUTLINES + 1)
                    .toList();
            if (selected.size() <= MOST_OUTLINES) {
                selected.forEach(seen -> pen.line(seen.outline(), seen.object().isClosed(), 2, Look.ACCENT));
            }
            sketch.knobs().forEach(knob -> drawKnob(knob, sight, quads));
            if (!sketch.caption().isEmpty()) {
                Box plate = plateFor(sketch.caption());
                int gap = canvas().pixels(16);
                drawPlate(
                        quads,
                        new Box(
                                sight.camera().screenX(session.place().x()) + gap,
                                sight.camera().screenY(session.place().y()) + gap,
                                plate.width(),
                                plate.height()),
                        sketch.caption(),
                        Look.INK);
            }
        }

        private void drawKnob(Sketch.Knob knob, Sight sight, Quads quads) {
            int side = canvas().pixels(
                            switch (knob.kind()) {
                                case RESIZE, POINT -> 10;
                                case TURN -> 12;
                                case MIDDLE -> 8;
                            });
            Box box = new Box(
                    sight.camera().screenX(knob.place().x()) - side / 2,
                    sight.camera().screenY(knob.place().y()) - side / 2,
                    side,
                    side);
            boolean round = knob.kind() == Sketch.Kind.TURN || knob.kind() == Sketch.Kind.MIDDLE;
            (round ? DISC : SQUARE).draw(quads, box, sight.displayScale(), knob.lit() ? LIT : Argb.WHITE);
        }
    }
}
