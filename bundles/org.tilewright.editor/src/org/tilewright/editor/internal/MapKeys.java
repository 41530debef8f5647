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
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.overlays.MapStage;

/** The key bindings of our editors and their views. Many are plain letters, so they rest while the user types. */
public final class MapKeys {
    private static final String DOCUMENT = "org.tilewright.editor.document";
    private static final String MAP = "org.tilewright.editor.context";
    private static final String OBJECTS = "org.tilewright.editor.objects";
    /** Keys such as the arrows, which views need for themselves. */
    private static final String OBJECTS_ON_CANVAS = "org.tilewright.editor.objectsOnCanvas";

    private final IContextService contexts;
    private final boolean view;
    private final Map<String, IContextActivation> activations = new HashMap<>();
    private boolean typing;
    private boolean onCanvas;
    private Optional<MapStage> stage = Optional.empty();

    private MapKeys(IWorkbenchPartSite site) {
        contexts = site.getService(IContextService.class);
        view = site instanceof IViewSite;
    }

    /** For a part, until {@code area} is disposed. */
    public static void activateIn(IWorkbenchPartSite site, Composite area) {
        MapKeys keys = new MapKeys(site);
        Display display = area.getDisplay();
        Listener focus = event -> {
            keys.typing = takesText(event.widget);
            keys.onCanvas = MapCanvas.isCanvas(event.widget);
            keys.update();
        };
        display.addFilter(SWT.FocusIn, focus);
        area.addDisposeListener(event -> display.removeFilter(SWT.FocusIn, focus));
        Front.follow(site.getWorkbenchWindow(), area, DocumentEditor::stage, front -> {
            keys.stage = front;
            keys.update();
            return front.map(shown -> shown.session().onChoice(session -> keys.update())).stream()
                    .toList();
        });
    }

    private static boolean takesText(Widget widget) {
        return widget instanceof Text
                || widget instanceof Spinner
                || (widget instanceof Combo && (widget.getStyle() & SWT.READ_ONLY) == 0);
    }

    private void update() {
        boolean onObjects = stage.filter(shown -> shown.session().isOnObjects()).isPresent();
        setActive(DOCUMENT, !view || !typing);
        setActive(MAP, !typing && (view || stage.isPresent()));
        setActive(OBJECTS, !typing && onObjects);
        setActive(OBJECTS_ON_CANVAS, !typing && onObjects && onCanvas && !view);
    }

    private void setActive(String context, boolean active) {
        if (active) {
            activations.computeIfAbsent(context, contexts::activateContext);
        } else {
            Optional.ofNullable(activations.remove(context)).ifPresent(contexts::deactivateContext);
        }
    }
}
