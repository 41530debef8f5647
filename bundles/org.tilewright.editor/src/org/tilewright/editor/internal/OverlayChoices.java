package org.tilewright.editor.internal;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.tilewright.overlays.internal.stage.Overlays;

/** Keeps the overlays that the user has switched in the preferences: one boolean for each overlay's id. */
public final class OverlayChoices {
    private static final String NODE = "org.tilewright.editor/overlays";

    private OverlayChoices() {}

    /** The service, with the stored choices applied. */
    public static Overlays restored() {
        Overlays overlays = Services.get(Overlays.class);
        try {
            for (String id : stored().keys()) {
                overlays.setShown(id, stored().getBoolean(id, true));
            }
        } catch (BackingStoreException failure) {
            ILog.get().error("Cannot read which overlays are shown", failure);
        }
        return overlays;
    }

    public static void setShown(String id, boolean shown) {
        Services.get(Overlays.class).setShown(id, shown);
        stored().putBoolean(id, shown);
        try {
            stored().flush();
        } catch (BackingStoreException failure) {
            ILog.get().error("Cannot store which overlays are shown", failure);
        }
    }

    private static IEclipsePreferences stored() {
        return InstanceScope.INSTANCE.getNode(NODE);
    }
}
