package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.ObjectChoice;
import org.tilewright.tools.Tool;

/** Selects objects of any layer by click or box, and moves, resizes and turns them. */
@Component(service = Tool.class)
public final class SelectObjectsTool extends ObjectTool {
    public SelectObjectsTool() {
        super("selectObjects", "Select Objects", 600);
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        Sight sight = session.easel().sight();
        int here = sight.at(session.place()).size();
        return Handle.at(session.place(), session.easel().chosen(sight), sight)
                .map(handle -> handle.turns()
                        ? "Shift: steps of 15°"
                        : "Shift: keep proportions. Alt: from the centre. Ctrl: switch snapping")
                .or(() -> Optional.of((here > 1 ? "Alt+click: the one below. " : "")
                                + "Shift: one axis. Ctrl: switch snapping")
                        .filter(text -> here > 0));
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        Sight sight = session.easel().sight();
        Optional<Handle> handle = Handle.at(session.place(), session.easel().chosen(sight), sight);
        if (handle.isPresent()) {
            return Optional.of(
                    handle.get().turns() ? new ObjectTurn(session) : new ObjectResize(session, handle.get()));
        }
        ObjectChoice choice = session.objects();
        Set<Integer> before = choice.ids();
        boolean adding =
                session.keys().contains(Modifier.SHIFT) || session.keys().contains(Modifier.CONTROL);
        List<Seen> here = sight.at(session.place());
        if (here.isEmpty()) {
            Set<Integer> kept = adding ? before : Set.of();
            return Optional.of(band(session, sight, kept, kept));
        }

        // A selected object can be dragged from under others, and a click still takes the top one.
        Optional<Seen> selected =
                here.stream().filter(seen -> before.contains(seen.id())).findFirst();
        Seen clicked = session.keys().contains(Modifier.ALT)
                ? here.get((selected.map(here::indexOf).orElse(-1) + 1) % here.size())
                : here.get(0);
        Set<Integer> afterClick = adding ? toggled(before, clicked.id()) : Set.of(clicked.id());
        if (selected.isEmpty() && session.keys().contains(Modifier.SHIFT)) {
            return Optional.of(band(session, sight, before, afterClick));
        }
        if (selected.isEmpty()) {
            choice.mark(session.keys().contains(Modifier.CONTROL) ? afterClick : Set.of(clicked.id()));
        }
        return Optional.of(new ObjectMove(session, selected.orElse(clicked), () -> choice.select(afterClick)));
    }

    @Override
    public Sketch sketch(EditSession session, Sight sight) {
        Chosen chosen = session.easel().chosen(sight);
        Optional<PixelPoint> pointer = session.pointer().map(cell -> session.place());
        Optional<Handle> hovered = pointer.flatMap(place -> Handle.at(place, chosen, sight));
        List<Sketch.Line> lines = new ArrayList<>();
        List<Sketch.Knob> knobs = new ArrayList<>();
        for (Handle handle : Handle.allOf(chosen, sight)) {
            knobs.add(new Sketch.Knob(
                    handle.place(),
                    handle.turns() ? Sketch.Kind.TURN : Sketch.Kind.RESIZE,
                    hovered.equals(Optional.of(handle))));
            if (handle.turns()) {
                lines.add(new Sketch.Line(chosen.frame(), true, false));
                lines.add(new Sketch.Line(
                        List.of(chosen.axes().pointOf(chosen.edge(0, -1)), handle.place()), false, false));
            }
        }
        pointer.filter(place -> hovered.isEmpty())
                .flatMap(place -> sight.at(place).stream().findFirst())
                .filter(seen -> !session.objects().ids().contains(seen.id()))
                .ifPresent(seen ->
                        lines.add(new Sketch.Line(seen.outline(), seen.object().isClosed(), false)));
        return new Sketch(lines, knobs, "");
    }

    static <T> Set<T> toggled(Set<T> some, T one) {
        Set<T> next = new HashSet<>(some);
        if (!next.remove(one)) {
            next.add(one);
        }
        return next;
    }

    private static Gesture band(EditSession session, Sight sight, Set<Integer> kept, Set<Integer> afterClick) {
        return new Band(
                session,
                box -> session.objects()
                        .select(box.map(area -> Stream.concat(
                                                kept.stream(),
                                                sight.touching(area).stream().map(Seen::id))
                                        .collect(Collectors.toSet()))
                                .orElse(afterClick)));
    }
}
