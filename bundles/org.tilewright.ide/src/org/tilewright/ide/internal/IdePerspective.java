package org.tilewright.ide.internal;

import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tilewright.editor.MapEditors;

/** Projects above properties on the left, problems below the maps, and layers above tilesets on the right. */
public final class IdePerspective implements IPerspectiveFactory {
    private static final float PROJECTS_SHARE = 0.18f;
    private static final float MAP_WIDTH_SHARE = 0.72f;
    private static final float MAP_HEIGHT_SHARE = 0.8f;
    private static final float LAYERS_SHARE = 0.33f;
    private static final float PROJECTS_HEIGHT_SHARE = 0.4f;

    @Override
    public void createInitialLayout(IPageLayout layout) {
        add(layout, IPageLayout.ID_PROJECT_EXPLORER, IPageLayout.LEFT, PROJECTS_SHARE, layout.getEditorArea())
                .addPlaceholder(MapEditors.PROJECT_VIEW_ID);
        add(
                layout,
                MapEditors.PROPERTIES_VIEW_ID,
                IPageLayout.BOTTOM,
                PROJECTS_HEIGHT_SHARE,
                IPageLayout.ID_PROJECT_EXPLORER);
        IFolderLayout layers =
                add(layout, MapEditors.LAYERS_VIEW_ID, IPageLayout.RIGHT, MAP_WIDTH_SHARE, layout.getEditorArea());
        layers.addView(MapEditors.OBJECTS_VIEW_ID);
        layers.addView(MapEditors.HISTORY_VIEW_ID);
        layout.addShowViewShortcut(MapEditors.HISTORY_VIEW_ID);
        add(layout, MapEditors.TILESETS_VIEW_ID, IPageLayout.BOTTOM, LAYERS_SHARE, MapEditors.LAYERS_VIEW_ID)
                .addView(MapEditors.TERRAINS_VIEW_ID);
        IFolderLayout below =
                add(layout, IPageLayout.ID_PROBLEM_VIEW, IPageLayout.BOTTOM, MAP_HEIGHT_SHARE, layout.getEditorArea());
        below.addPlaceholder(MapEditors.PROBLEMS_VIEW_ID);
        below.addPlaceholder(MapEditors.CONSOLE_VIEW_ID);
        below.addPlaceholder(MapEditors.SEARCH_VIEW_ID);
        below.addPlaceholder(MapEditors.CONFLICTS_VIEW_ID);
        layout.addNewWizardShortcut("org.tilewright.editor.maps.newMap");
        layout.addNewWizardShortcut("org.tilewright.editor.tilesets.newTileset");
    }

    private static IFolderLayout add(IPageLayout layout, String view, int side, float share, String neighbour) {
        IFolderLayout folder = layout.createFolder(view + ".folder", side, share, neighbour);
        folder.addView(view);
        layout.addShowViewShortcut(view);
        return folder;
    }
}
