package org.tilewright.editor.internal.commands;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;

/** A command that acts on the map in front, and is disabled while there is none. */
public abstract class MapHandler extends AbstractHandler {
    @Override
    public final @Nullable Object execute(ExecutionEvent event) {
        MapEditor.activeMap(HandlerUtil.getActiveWorkbenchWindow(event)).ifPresent(map -> execute(map, event));
        return null;
    }

    @Override
    public final void setEnabled(@Nullable Object evaluationContext) {
        setBaseEnabled(activeMap().filter(this::appliesTo).isPresent());
    }

    protected abstract void execute(OpenMap map, ExecutionEvent event);

    protected boolean appliesTo(OpenMap map) {
        return true;
    }

    protected static Optional<OpenMap> activeMap() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return MapEditor.activeMap(workbench.getActiveWorkbenchWindow());
    }
}
