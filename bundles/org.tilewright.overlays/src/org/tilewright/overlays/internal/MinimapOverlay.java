package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Art;
import org.tilewright.registry.Insets;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.ShapeMask;
import org.tilewright.registry.Shapes;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.Camera;

/** The whole map in small, with a box around what the canvas shows. Clicking or dragging in it pans. */
@Component(service = Overlay.class)
public final class MinimapOverlay implements Overlay {
    private static final Art CORNERS = Shapes.roundedBox(4);

    @Override
    public String id() {
        return "org.tilewright.minimap";
    }

    @Override
    public String name() {
        return "Minimap";
    }

    @Override
    public int order() {
        return 500;
    }

    @Override
    public Instance create(MapStage stage) {
        Node panel = Look.panel(LineLayout.ROW.padded(Insets.all(4)));
        Node mask = panel.add(new ShapeMask(CORNERS));
        mask.setName("Rounded corners");
        mask.setLayout(LineLayout.ROW);
        MinimapPicture picture = mask.add(new MinimapPicture(
                stage.renderers().suitedTo(Device.NO_OPENGL).get(0),
                stage.picture(),
                message -> stage.notices().post(Notice.message(message))));
        MinimapBox box = picture.add(new MinimapBox(picture, stage.viewport()));
        Runnable followView = () -> {
            Camera camera = stage.viewport().camera();
            double scale = camera.zoom() / stage.viewport().magnification();
            picture.fitCanvas(Math.rint(camera.width() / scale), Math.rint(camera.height() / scale));
            box.setGeometryDirty();
        };
        followView.run();
        return new Instance(
                Place.BOTTOM_RIGHT,
                panel,
                List.of(
                        stage.onPicture(scene -> {
                            if (picture.show(scene)) {
                                box.setGeometryDirty();
                            }
                        }),
                        stage.viewport().onChange(camera -> followView.run()),
                        picture::close));
    }
}
