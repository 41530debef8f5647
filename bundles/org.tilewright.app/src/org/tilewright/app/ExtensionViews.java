package org.tilewright.app;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.Bundle;

/** The views that extensions declare. On the UI thread. */
final class ExtensionViews {
    private ExtensionViews() {}

    /** Their names, by id. */
    static Map<String, String> of(Bundle bundle) {
        Map<String, String> views = new TreeMap<>();
        for (IConfigurationElement view :
                Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.views")) {
            if (view.getName().equals("view") && view.getContributor().getName().equals(bundle.getSymbolicName())) {
                views.put(view.getAttribute("id"), view.getAttribute("name"));
            }
        }
        return views;
    }

    static void show(String id) {
        try {
            PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage().showView(id);
        } catch (PartInitException failure) {
            ILog.get().error("Cannot show the view " + id, failure);
        }
    }

    static void close(Set<String> ids) {
        for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
            for (IWorkbenchPage page : window.getPages()) {
                for (IViewReference view : page.getViewReferences()) {
                    if (ids.contains(view.getId())) {
                        page.hideView(view);
                    }
                }
            }
        }
    }
}
