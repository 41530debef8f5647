package org.tilewright.tools.internal.objects;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.internal.BuiltInTool;

/** A tool for object layers. */
public abstract class ObjectTool extends BuiltInTool implements Sketch.Source {
    protected ObjectTool(String key, String name, int order) {
        super(key, name, order);
    }

    @Override
    public final boolean suits(Layer layer) {
        return layer instanceof ObjectLayer;
    }

    @Override
    public final boolean followsPixels() {
        return true;
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return Optional.of("The map is not on a canvas")
                .filter(text -> !session.easel().isSeen());
    }

    @Override
    public final Preview preview(EditSession session, TilePoint cell) {
        return Preview.NONE;
    }

    /** Selects the object under the pointer, so that a menu can act on it. */
    @Override
    public final Optional<Gesture> pressSecondary(EditSession session, TilePoint cell) {
        List<Integer> here = session.easel().sight().at(session.place()).stream()
                .map(Seen::id)
                .toList();
        if (!here.isEmpty() && Collections.disjoint(here, session.objects().ids())) {
            session.objects().select(here.subList(0, 1));
        }
        return Optional.empty();
    }
}
