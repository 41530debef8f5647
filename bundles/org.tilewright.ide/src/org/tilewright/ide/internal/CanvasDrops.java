package org.tilewright.ide.internal;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.IEditorPart;
import org.tilewright.editor.internal.files.DropSite;
import org.tilewright.editor.tilesets.internal.FileDrops;

/** Has a map's canvas take files as the standalone window does. The rest of the window is the IDE's. */
public final class CanvasDrops implements IAdapterFactory {
    @Override
    public <T> T getAdapter(Object editor, Class<T> type) {
        DropSite site = area ->
                FileDrops.acceptIn(area, ((IEditorPart) editor).getSite().getWorkbenchWindow());
        return type.cast(site);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {DropSite.class};
    }
}
