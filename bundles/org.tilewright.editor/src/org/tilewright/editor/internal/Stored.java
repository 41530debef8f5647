package org.tilewright.editor.internal;

import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/** A node of the preferences that is written at each change, so that a crash loses none. */
public record Stored(String path) {
    /** "" if there is none. */
    public String get(String key) {
        return node().get(key, "");
    }

    public void put(String key, String value) {
        node().put(key, value);
        try {
            node().flush();
        } catch (BackingStoreException failure) {
            ILog.get().error("Cannot store " + key + " in " + path, failure);
        }
    }

    List<String> keys() {
        try {
            return List.of(node().keys());
        } catch (BackingStoreException failure) {
            ILog.get().error("Cannot read " + path, failure);
            return List.of();
        }
    }

    private IEclipsePreferences node() {
        return InstanceScope.INSTANCE.getNode(path);
    }
}
