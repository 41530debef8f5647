package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.registry.Button;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Slider;
import org.tilewright.render.Viewport;

/** Buttons and a slider for the zoom. */
@Component(service = Overlay.class)
public final class ZoomOverlay implements Overlay {
    private static final int SLIDER_WIDTH = 84;

    /** The slider starts at this magnification, or further out if that is needed to see the whole map. */
    private static final double SLIDER_FROM = 1.0 / 8;

    @Override
    public String id() {
        return "org.tilewright.zoom";
    }

    @Override
    public String name() {
        return "Zoom Control";
    }

    @Override
    public int order() {
        return 600;
    }

    @Override
    public Instance create(MapStage stage) {
        Node panel = Look.panel(LineLayout.ROW.padded(Insets.all(3)).aligned(0, 0.5));
        Controls controls = new Controls(stage, panel);
        controls.follow();
        return new Instance(Place.BOTTOM_RIGHT, panel, List.of(stage.viewport().onChange(camera -> controls.follow())));
    }

    private static final class Controls {
        private final MapStage stage;
        private final Slider slider = new Slider(this::slide);
        private final Label percent = new Label("");

        Controls(MapStage stage, Node panel) {
            this.stage = stage;
            StagePointer pointer = stage.pointer();
            panel.add(new Button("Zoom out", Glyphs.MINUS, () -> pointer.zoomBy(-1)));
            panel.add(slider).setHints(SizeHint.fixed(SLIDER_WIDTH, Look.CONTROL_HEIGHT));
            panel.add(new Button("Zoom in", Glyphs.PLUS, () -> pointer.zoomBy(1)));
            Button actualSize = panel.add(new Button(percent, () -> pointer.zoomTo(1)));
            actualSize.setName("Actual size");
            actualSize.setSteadyWidth("0.000%");
            panel.add(new Button(new Label("Fit"), stage.viewport()::fit));
        }

        void follow() {
            Viewport viewport = stage.viewport();
            percent.setText(viewport.percent());
            slider.setValue(Math.log(viewport.magnification() / least()) / range());
        }

        private void slide(double share) {
            stage.pointer().zoomTo(Viewport.nearestStep(least() * Math.exp(share * range())));
            follow();
        }

        private double least() {
            return Math.min(SLIDER_FROM, stage.viewport().fittingMagnification() / 2);
        }

        private double range() {
            return Math.log(Viewport.MAX_MAGNIFICATION / least());
        }
    }
}
