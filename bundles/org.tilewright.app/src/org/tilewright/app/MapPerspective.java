package org.tilewright.app;

import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tilewright.editor.MapEditors;

/** Maps on the left; layers above tilesets on the right. */
public final class MapPerspective implements IPerspectiveFactory {
    private static final float MAP_SHARE = 0.72f;
    private static final float LAYERS_SHARE = 0.33f;

    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout top = layout.createFolder("top", IPageLayout.RIGHT, MAP_SHARE, layout.getEditorArea());
        top.addView(MapEditors.LAYERS_VIEW_ID);
        top.addView(MapEditors.HISTORY_VIEW_ID);
        layout.createFolder("bottom", IPageLayout.BOTTOM, LAYERS_SHARE, "top").addView(MapEditors.TILESETS_VIEW_ID);
    }
}
