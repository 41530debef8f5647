package org.tilewright.editor.internal;

import org.tilewright.overlays.internal.stage.Overlays;

/** Keeps the overlays that the user has switched in the preferences: one boolean for each overlay's id. */
public final class OverlayChoices {
    private static final Stored STORED = new Stored("org.tilewright.editor/overlays");

    private OverlayChoices() {}

    /** The service, with the stored choices applied. */
    public static Overlays restored() {
        Overlays overlays = Services.get(Overlays.class);
        STORED.keys().forEach(id -> overlays.setShown(id, Boolean.parseBoolean(STORED.get(id))));
        return overlays;
    }

    public static void setShown(String id, boolean shown) {
        Services.get(Overlays.class).setShown(id, shown);
        STORED.put(id, String.valueOf(shown));
    }
}
