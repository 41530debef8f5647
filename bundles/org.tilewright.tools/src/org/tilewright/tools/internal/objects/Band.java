package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.render.PixelRect;
import org.tilewright.tools.EditSession;

/** Drags a box to select by. */
final class Band extends PixelDrag {
    private final Consumer<Optional<PixelRect>> taker;

    /** {@code taker} hears the box at the release, or none after a click. */
    Band(EditSession session, Consumer<Optional<PixelRect>> taker) {
        super(session);
        this.taker = taker;
    }

    @Override
    public void finish(boolean released) {
        if (released) {
            taker.accept(box());
        }
    }

    @Override
    public Sketch sketch(EditSession unused, Sight planned) {
        return box().map(box -> Sketch.of(new Sketch.Line(box.vertices(), true, false)))
                .orElse(Sketch.NONE);
    }

    private Optional<PixelRect> box() {
        return Optional.of(PixelRect.around(List.of(start, session.place()))).filter(box -> hasMoved());
    }
}
