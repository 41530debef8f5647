package org.tilewright.app;

import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tilewright.editor.MapEditors;

/** Maps on the left; layers above tilesets on the right. */
public final class MapPerspective implements IPerspectiveFactory {
    private static final float MAP_SHARE = 0.72f;
    private static final float LAYERS_SHARE = 0.33f;

    @Override
    public void createInitialLayout(IPageLayout layout) {
        layout.addView(MapEditors.LAYERS_VIEW_ID, IPageLayout.RIGHT, MAP_SHARE, layout.getEditorArea());
        layout.addView(MapEditors.TILESETS_VIEW_ID, IPageLayout.BOTTOM, LAYERS_SHARE, MapEditors.LAYERS_VIEW_ID);
        layout.getViewLayout(MapEditors.LAYERS_VIEW_ID).setCloseable(false);
        layout.getViewLayout(MapEditors.TILESETS_VIEW_ID).setCloseable(false);
    }
}
