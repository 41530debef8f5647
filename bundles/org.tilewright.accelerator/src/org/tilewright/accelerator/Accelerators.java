package org.tilewright.accelerator;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TileMap;

/** Makes accelerators. An OSGi service; elsewhere, construct it. */
@Component(service = Accelerators.class)
public final class Accelerators {
    public Accelerator create(TileMap map, Owner owner) {
        return new Accelerator(map, owner);
    }
}
