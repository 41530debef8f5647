package org.tilewright.app;

import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IPlaceholderFolderLayout;
import org.tilewright.editor.MapEditors;

/** The project above properties on the left, problems below the maps, and layers above tilesets on the right. */
public final class MapPerspective implements IPerspectiveFactory {
    private static final float MAP_SHARE = 0.72f;
    private static final float LAYERS_SHARE = 0.33f;
    private static final float PROPERTIES_SHARE = 0.3f;
    private static final float PROJECT_SHARE = 0.33f;
    private static final float MAP_HEIGHT_SHARE = 0.7f;

    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout top = layout.createFolder("top", IPageLayout.RIGHT, MAP_SHARE, layout.getEditorArea());
        top.addView(MapEditors.LAYERS_VIEW_ID);
        top.addView(MapEditors.OBJECTS_VIEW_ID);
        top.addView(MapEditors.HISTORY_VIEW_ID);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, LAYERS_SHARE, "top");
        bottom.addView(MapEditors.TILESETS_VIEW_ID);
        bottom.addView(MapEditors.TERRAINS_VIEW_ID);
        layout.createFolder("left", IPageLayout.LEFT, PROPERTIES_SHARE, layout.getEditorArea())
                .addView(MapEditors.PROPERTIES_VIEW_ID);
        layout.createFolder("project", IPageLayout.TOP, PROJECT_SHARE, "left").addView(MapEditors.PROJECT_VIEW_ID);
        IPlaceholderFolderLayout below =
                layout.createPlaceholderFolder("below", IPageLayout.BOTTOM, MAP_HEIGHT_SHARE, layout.getEditorArea());
        below.addPlaceholder(MapEditors.PROBLEMS_VIEW_ID);
        below.addPlaceholder(MapEditors.CONSOLE_VIEW_ID);
        below.addPlaceholder(MapEditors.SEARCH_VIEW_ID);
        below.addPlaceholder(MapEditors.CONFLICTS_VIEW_ID);
    }
}
