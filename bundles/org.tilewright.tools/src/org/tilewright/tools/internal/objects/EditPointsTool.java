package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Tool;

/** Chooses, moves and adds the points of the selected polygons and polylines. */
@Component(service = Tool.class)
public final class EditPointsTool extends ObjectTool {
    public EditPointsTool() {
        super("editPoints", "Edit Points", 610);
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of(
                gripsOf(session, session.easel().sight()).isEmpty()
                        ? "Click a polygon or a polyline"
                        : "Drag a point, or a side's middle to add one. Del removes points");
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        Easel easel = session.easel();
        Sight sight = easel.sight();
        List<Grip> grips = gripsOf(session, sight);
        boolean adding = session.keys().contains(Modifier.SHIFT);
        Set<Easel.Corner> before = easel.corners();
        Optional<Grip> held = Grip.at(session.place(), grips, sight);
        if (held.isPresent()) {
            Easel.Corner corner = held.get().corner();
            Set<Easel.Corner> afterClick = adding ? SelectObjectsTool.toggled(before, corner) : Set.of(corner);
            if (!held.get().middle() && !before.contains(corner)) {
                easel.setCorners(afterClick);
            }
            return Optional.of(new PointDrag(session, held.get(), () -> easel.setCorners(afterClick)));
        }
        return Optional.of(new Band(session, box -> {
            if (box.isPresent() && !grips.isEmpty()) {
                easel.setCorners(Stream.concat(
                                adding ? before.stream() : Stream.empty(),
                                grips.stream()
                                        .filter(grip -> !grip.middle()
                                                && box.get().intersects(PixelRect.around(List.of(grip.place()))))
                                        .map(Grip::corner))
                        .collect(Collectors.toSet()));
            } else {
                easel.setCorners(Set.of());
                List<Seen> picked = box.map(sight::touching)
                        .orElseGet(() ->
                                sight.at(session.place()).stream().limit(1).toList());
                session.objects()
                        .select(Stream.concat(
                                        adding ? session.objects().ids().stream() : Stream.empty(),
                                        picked.stream().map(Seen::id))
                                .toList());
            }
        }));
    }

    @Override
    public Sketch sketch(EditSession session, Sight sight) {
        Optional<Grip> hovered =
                session.pointer().flatMap(cell -> Grip.at(session.place(), gripsOf(session, sight), sight));
        return knobsOf(
                session,
                sight,
                grip -> hovered.equals(Optional.of(grip))
                        || (!grip.middle() && session.easel().corners().contains(grip.corner())));
    }

    static Sketch knobsOf(EditSession session, Sight sight, Predicate<Grip> lit) {
        return new Sketch(
                List.of(),
                gripsOf(session, sight).stream()
                        .map(grip -> new Sketch.Knob(
                                grip.place(), grip.middle() ? Sketch.Kind.MIDDLE : Sketch.Kind.POINT, lit.test(grip)))
                        .toList(),
                "");
    }

    private static List<Grip> gripsOf(EditSession session, Sight sight) {
        return Grip.allOf(session.easel().chosen(sight), sight);
    }
}
