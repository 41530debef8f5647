package org.tilewright.tools.internal.maps;

import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;

/** A layer's eye and its lock. */
public enum LayerSwitch {
    HIDDEN("Hide", "Show"),
    LOCKED("Lock", "Unlock");

    private final String turnsOn;
    private final String turnsOff;

    LayerSwitch(String turnsOn, String turnsOff) {
        this.turnsOn = turnsOn;
        this.turnsOff = turnsOff;
    }

    public boolean isOn(Layer layer) {
        return this == HIDDEN ? !layer.info().visible() : layer.info().locked();
    }

    String verb(boolean on) {
        return on ? turnsOn : turnsOff;
    }

    LayerInfo set(LayerInfo info, boolean on) {
        return this == HIDDEN ? info.withVisible(!on) : info.withLocked(on);
    }
}
