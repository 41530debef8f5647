package org.tilewright.editor.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchWindow;
import org.osgi.service.component.annotations.Component;
import org.tilewright.documents.ActiveDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.internal.selecting.FrontSelection;

/** Publishes the map that is in front in the window that was used last. */
@Component(service = {ActiveDocument.class, FrontDocument.class})
public final class FrontDocument implements ActiveDocument {
    private final Listeners<Optional<MapDocument>> listeners = new Listeners<>();
    private volatile Optional<MapDocument> current = Optional.empty();

    /** For as long as the window is open. */
    public void follow(IWorkbenchWindow window) {
        Front.followMap(window, window.getShell(), map -> {
            set(map);
            return List.of();
        });
        window.getShell().addListener(SWT.Activate, event -> set(MapEditor.activeMap(window)));
    }

    @Override
    public Optional<MapDocument> get() {
        return current;
    }

    @Override
    public Subscription onChange(Consumer<Optional<MapDocument>> listener) {
        return listeners.add(listener);
    }

    private void set(Optional<OpenMap> map) {
        Services.get(FrontSelection.class).follow(map.map(OpenMap::session));
        Optional<MapDocument> next = map.map(OpenMap::document);
        if (!next.equals(current)) {
            current = next;
            listeners.fire(next);
        }
    }
}
