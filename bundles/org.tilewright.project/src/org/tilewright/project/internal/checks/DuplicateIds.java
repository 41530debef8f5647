package org.tilewright.project.internal.checks;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Layer;
import org.tilewright.model.MapInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;

/** Layers and objects whose ids their file has given twice, as a merge of its text does. */
@Component(service = MapCheck.class)
public final class DuplicateIds implements MapCheck {
    @Override
    public String id() {
        return "duplicate-id";
    }

    @Override
    public void check(Inspection inspection) {

        if (!(inspection.asset() instanceof TileMap map)) {
            return;
        }
        MapInfo.RepeatedIds repeated = map.info().storage().repeatedIds();
        for (Layer layer : map.allLayers()) {
            if (repeated.layers().containsKey(layer.id())) {
                inspection.report(
                        Place.of(layer),
                        "Another layer has the id " + repeated.layers().get(layer.id()) + " too");
            }
            if (layer instanceof ObjectLayer objects) {
                objects.objects().stream()
                        .filter(object -> repeated.objects().containsKey(object.id()))
                        .forEach(object -> inspection.report(
                                Place.of(layer, object),
                                "Another object has the id "
                                        + repeated.objects().get(object.id()) + " too"));
            }
        }
    }
}
