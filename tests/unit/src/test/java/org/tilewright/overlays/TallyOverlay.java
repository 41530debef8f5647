package org.tilewright.overlays;

import java.util.List;
import org.tilewright.model.Subscription;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;

/** The overlay that docs/overlays.md builds. */
public final class TallyOverlay implements Overlay {
    @Override
    public String id() {
        return "com.example.tally";
    }

    @Override
    public String name() {
        return "Tally";
    }

    @Override
    public int order() {
        return 450;
    }

    @Override
    public Instance create(MapStage stage) {
        Node panel = Look.panel(LineLayout.ROW.padded(Insets.all(8)).spaced(8));
        panel.add(new Label("Edits"));
        Tally tally = panel.add(new Tally());
        tally.setPointerHandler(tally);
        Subscription edits = stage.session().accelerator().onChange(change -> tally.addStroke());
        return new Instance(Place.TOP_LEFT, panel, List.of(edits));
    }
}
