package org.tilewright.editor;

import java.nio.file.Path;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.Reports;
import org.tilewright.editor.internal.files.MapFiles;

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
    public static final String PROJECT_VIEW_ID = "org.tilewright.editor.project";

    /** Not API. */
    public static final String PROBLEMS_VIEW_ID = "org.tilewright.editor.problems";

    /** Not API. */
    public static final String CONSOLE_VIEW_ID = "org.tilewright.editor.console";

    /** Not API. */
    public static final String TILESET_EDITOR_ID = "org.tilewright.editor.tileset";

    private MapEditors() {}

    /** Brings the map, or the tileset, to the front and gives it the focus. It loads on a worker; a failure is shown in a dialog. */
    public static void open(IWorkbenchPage page, Path file) {
        open(page, file, OpenEditors.editorIdFor(file));
    }

    /** In one kind of editor. Not API. */
    public static void open(IWorkbenchPage page, Path file, String editorId) {
        try {
            page.openEditor(
                    MapFiles.ofWorkbench().at(file).input(),
                    editorId,
                    true,
                    IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
        } catch (PartInitException failure) {
            Reports.showError("Cannot Open Map", file, failure);
        }
    }
}
