package org.tilewright.editor.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;

/** The key bindings of the map editor and its views. Many are plain letters, so they rest while the user types. */
public final class MapKeys {
    private static final String MAP = "org.tilewright.editor.context";
    private static final String OBJECTS = "org.tilewright.editor.objects";
    /** Keys such as the arrows, which views need for themselves. */
    private static final String OBJECTS_ON_CANVAS = "org.tilewright.editor.objectsOnCanvas";

    private final IContextService contexts;
    private final boolean canvas;
    private final Map<String, IContextActivation> activations = new HashMap<>();
    private boolean typing;
    private boolean onObjects;

    private MapKeys(IWorkbenchPartSite site) {
        contexts = site.getService(IContextService.class);
        canvas = site instanceof IEditorSite;
    }

    /** For a part, until {@code area} is disposed. */
    public static void activateIn(IWorkbenchPartSite site, Composite area) {
        MapKeys keys = new MapKeys(site);
        Display display = area.getDisplay();
        Listener focus = event -> {
            keys.typing = takesText(event.widget);
            keys.update();
        };
        display.addFilter(SWT.FocusIn, focus);
        area.addDisposeListener(event -> display.removeFilter(SWT.FocusIn, focus));
        ActiveMapTracker.follow(site.getWorkbenchWindow(), area, map -> {
            keys.follow(map);
            return map.map(open -> open.session().onChoice(session -> keys.follow(map))).stream()
                    .toList();
        });
    }

    private static boolean takesText(Widget widget) {
        return widget instanceof Text
                || widget instanceof Spinner
                || (widget instanceof Combo && (widget.getStyle() & SWT.READ_ONLY) == 0);
    }

    private void follow(Optional<OpenMap> map) {
        onObjects = map.filter(open -> open.session().isOnObjects()).isPresent();
        update();
    }

    private void update() {
        setActive(MAP, !typing);
        setActive(OBJECTS, !typing && onObjects);
        setActive(OBJECTS_ON_CANVAS, !typing && onObjects && canvas);
    }

    private void setActive(String context, boolean active) {
        if (active) {
            activations.computeIfAbsent(context, contexts::activateContext);
        } else {
            Optional.ofNullable(activations.remove(context)).ifPresent(contexts::deactivateContext);
        }
    }
}
