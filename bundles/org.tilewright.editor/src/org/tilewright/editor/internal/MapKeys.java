package org.tilewright.editor.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.jspecify.annotations.Nullable;

/** The key bindings of the map editor and its views. Many are plain letters, so they rest while the user types. */
public final class MapKeys {
    private static final String CONTEXT_ID = "org.tilewright.editor.context";

    private final IContextService contexts;
    private @Nullable IContextActivation activation;

    private MapKeys(IContextService contexts) {
        this.contexts = contexts;
    }

    /** For a part, until {@code area} is disposed. */
    public static void activateIn(IWorkbenchPartSite site, Composite area) {
        MapKeys keys = new MapKeys(site.getService(IContextService.class));
        keys.setActive(true);
        Display display = area.getDisplay();
        Listener focus = event -> keys.setActive(!takesText(event.widget));
        display.addFilter(SWT.FocusIn, focus);
        area.addDisposeListener(event -> display.removeFilter(SWT.FocusIn, focus));
    }

    private static boolean takesText(Widget widget) {
        return widget instanceof Text
                || widget instanceof Spinner
                || (widget instanceof Combo && (widget.getStyle() & SWT.READ_ONLY) == 0);
    }

    private void setActive(boolean active) {
        if (active && activation == null) {
            activation = contexts.activateContext(CONTEXT_ID);
        } else if (!active && activation != null) {
            contexts.deactivateContext(activation);
            activation = null;
        }
    }
}
