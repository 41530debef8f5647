package org.tilewright.app;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/** What the standalone editor remembers from one start to the next, besides the workbench's own state. */
final class Stored {
    private Stored() {}

    /** "" if there is none. */
    static String get(String key) {
        return node().get(key, "");
    }

    static void put(String key, String value) {
        node().put(key, value);
        try {
            node().flush();
        } catch (BackingStoreException failure) {
            ILog.of(Stored.class).error("Cannot store " + key, failure);
        }
    }

    private static IEclipsePreferences node() {
        return InstanceScope.INSTANCE.getNode("org.tilewright.app");
    }
}
