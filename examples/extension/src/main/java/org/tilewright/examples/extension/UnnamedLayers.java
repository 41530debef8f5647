package org.tilewright.examples.extension;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TileMap;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;

/** A team's own rule, for {@code tilewright check} and the Problems view: layers get real names. */
@Component
public final class UnnamedLayers implements MapCheck {
    @Override
    public String id() {
        return "unnamed-layer";
    }

    @Override
    public void check(Inspection inspection) {
        if (inspection.asset() instanceof TileMap map) {
            map.allLayers().stream()
                    .filter(layer -> layer.name().matches("(\\w+ Layer \\d+)?"))
                    .forEach(layer ->
                            inspection.report(Place.of(layer), "Give the layer a name that says what it holds"));
        }
    }
}
