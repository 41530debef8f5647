package org.tilewright.examples.extension;

import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;

/** Shows and sets the time of day. */
@Component
public final class ClockOverlay implements Overlay {
    private static final int LAST_MINUTE = 24 * 60 - 1;

    private final Daylight daylight;

    @Activate
    public ClockOverlay(@Reference Daylight daylight) {
        this.daylight = daylight;
    }

    @Override
    public String id() {
        return "org.tilewright.examples.clock";
    }

    @Override
    public String name() {
        return "Time of Day";
    }

    @Override
    public int order() {
        return 1000;
    }

    @Override
    public Instance create(MapStage stage) {
        Node panel =
                Look.panel(LineLayout.ROW.padded(Insets.all(6)).spaced(Look.GAP).aligned(0, 0.5));
        SkyStrip sky = panel.add(new SkyStrip(daylight));
        Label clock = panel.add(new Label(""));
        Runnable refresh = () -> {
            long minute = Math.round(daylight.time() * LAST_MINUTE);
            clock.setText(String.format(Locale.ROOT, "%02d:%02d", minute / 60, minute % 60));
            sky.setGeometryDirty();
        };
        refresh.run();
        return new Instance(Place.TOP_LEFT, panel, List.of(daylight.onChange(refresh)));
    }
}
