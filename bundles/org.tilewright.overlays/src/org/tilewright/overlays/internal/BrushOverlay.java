package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.tools.EditSession;

/** Shows under the pointer what the tool is about to do. */
@Component(service = Overlay.class)
public final class BrushOverlay implements Overlay {
    @Override
    public String id() {
        return "org.tilewright.brush";
    }

    @Override
    public String name() {
        return "Brush Preview";
    }

    @Override
    public int order() {
        return 200;
    }

    @Override
    public Instance create(MapStage stage) {
        BrushGraphic brush = new BrushGraphic(stage);
        EditSession session = stage.session();
        return new Instance(
                Place.MAP,
                brush,
                List.of(
                        stage.viewport().onChange(camera -> brush.setGeometryDirty()),
                        stage.onPicture(scene -> brush.setGeometryDirty()),
                        session.proposals().onChange(unused -> brush.setGeometryDirty()),
                        session.onChoice(unused -> brush.setGeometryDirty()),
                        session.onPointer(unused -> brush.setGeometryDirty())));
    }
}
