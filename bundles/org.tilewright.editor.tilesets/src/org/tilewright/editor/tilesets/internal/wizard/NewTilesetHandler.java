package org.tilewright.editor.tilesets.internal.wizard;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** File > New Tileset. */
public final class NewTilesetHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        NewTilesetWizard.open(HandlerUtil.getActiveWorkbenchWindowChecked(event), List.of());
        return null;
    }
}
