package org.tilewright.editor.internal.canvas;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.tilewright.editor.internal.Services;
import org.tilewright.render.internal.view.Renderers;

/** Keeps the id of the renderer that the user prefers in the preferences. "" leaves the choice to the editor. */
public final class RendererChoice {
    private static final String NODE = "org.tilewright.editor";
    private static final String KEY = "renderer";

    private RendererChoice() {}

    /** The service, with the stored choice applied. */
    public static Renderers restored() {
        Renderers renderers = Services.get(Renderers.class);
        renderers.prefer(InstanceScope.INSTANCE.getNode(NODE).get(KEY, ""));
        return renderers;
    }

    public static void prefer(String id) {
        IEclipsePreferences stored = InstanceScope.INSTANCE.getNode(NODE);
        stored.put(KEY, id);
        restored();
        try {
            stored.flush();
        } catch (BackingStoreException failure) {
            ILog.get().error("Cannot store the choice of renderer", failure);
        }
    }
}
