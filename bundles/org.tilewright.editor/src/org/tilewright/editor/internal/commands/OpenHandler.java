package org.tilewright.editor.internal.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapDialogs;

/** File > Open. */
public final class OpenHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        Optional<Path> near = Front.path(window);
        MapDialogs.askWhatToOpen(window.getShell(), near)
                .forEach(file -> MapEditors.open(window.getActivePage(), file));
        return null;
    }
}
