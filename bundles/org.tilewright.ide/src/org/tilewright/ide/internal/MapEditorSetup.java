package org.tilewright.ide.internal;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.editor.internal.files.HostSetup;
import org.tilewright.editor.tilesets.internal.FileDrops;
import org.tilewright.editor.tilesets.internal.TilesetUpkeep;

/** Does at a map's opening what the standalone window does at start-up. Drops outside the canvas stay the IDE's. */
public final class MapEditorSetup implements IAdapterFactory {
    @Override
    public <T> T getAdapter(Object editor, Class<T> type) {
        HostSetup setup = area -> {
            IWorkbenchWindow window = ((IEditorPart) editor).getSite().getWorkbenchWindow();
            FileDrops.acceptIn(area, window);
            TilesetUpkeep.track(window);
        };
        return type.cast(setup);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {HostSetup.class};
    }
}
