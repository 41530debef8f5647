package org.tilewright.editor;

import java.nio.file.Path;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Services;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;

/** What an application needs to show maps in its workbench. */
public final class MapEditors {
    public static final String EDITOR_ID = "org.tilewright.editor.map";
    public static final String LAYERS_VIEW_ID = "org.tilewright.editor.layers";
    public static final String TILESETS_VIEW_ID = "org.tilewright.editor.tilesets";

    public static final String HISTORY_VIEW_ID = "org.tilewright.editor.history";

    /** Not API. */
    public static final String PROPERTIES_VIEW_ID = "org.tilewright.editor.properties";

    /** Not API. */
    public static final String OBJECTS_VIEW_ID = "org.tilewright.editor.objects";

    /** Not API. */
    public static final String PROJECT_VIEW_ID = "org.tilewright.editor.projectFiles";

    /** Not API. */
    public static final String PROBLEMS_VIEW_ID = "org.tilewright.editor.problems";

    /** Not API. */
    public static final String CONSOLE_VIEW_ID = "org.tilewright.editor.console";

    /** Not API. */
    public static final String TILESET_EDITOR_ID = "org.tilewright.editor.tileset";

    /** Not API. */
    public static final String TERRAINS_VIEW_ID = "org.tilewright.editor.terrains";

    /** Not API. */
    public static final String SEARCH_VIEW_ID = "org.tilewright.editor.search";

    /** Not API. */
    public static final String CONFLICTS_VIEW_ID = "org.tilewright.editor.conflicts";

    private MapEditors() {}

    /** Brings a map, tileset, template or world to the front and gives it the focus; a project becomes the current one.
     * It loads on a worker; a failure is shown in a dialog. */
    public static void open(IWorkbenchPage page, Path file) {
        if (Services.get(Formats.class).canRead(file, AssetKind.PROJECT)) {
            ProjectChoice.open(page, file);
        } else {
            open(page, file, OpenEditors.editorIdFor(file));
        }
    }

    /** In one kind of editor. Not API. */
    public static void open(IWorkbenchPage page, Path file, String editorId) {
        OpenEditors.open(page, file, editorId);
    }
}
