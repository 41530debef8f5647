package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Reports;
import org.tilewright.model.TilesetSlot;
import org.tilewright.rules.internal.terrain.Terrain;

/** Opens tileset editors, or brings them to the front. */
public final class TilesetEditors {
    private static final String EMBEDDED_ID = "org.tilewright.editor.embeddedTileset";

    private TilesetEditors() {}

    public static void open(IWorkbenchPage page, Path file) {
        MapEditors.open(page, file, MapEditors.TILESET_EDITOR_ID);
    }

    /** For a tileset of the map in front. */
    public static void open(IWorkbenchPage page, OpenMap map, TilesetSlot slot) {
        if (slot.link() != null) {
            open(page, slot.link().path());
        } else if (page.getActiveEditor() instanceof MapEditor editor) {
            try {
                page.openEditor(new EmbeddedInput(editor, map, slot.slot()), EMBEDDED_ID);
            } catch (PartInitException failure) {
                Reports.showError("Cannot Open Tileset", map.document().file(), failure);
            }
        }
    }

    /** For a tileset of the map in front. It shows the terrains, with {@code terrain} chosen. */
    public static void openTerrains(IWorkbenchPage page, OpenMap map, TilesetSlot slot, Optional<Terrain> terrain) {
        open(page, map, slot);
        IEditorPart opened = page.getActiveEditor();
        if (opened instanceof TilesetPart part) {
            Runnable show = () -> part.body().ifPresent(body -> body.showTerrain(terrain));
            if (opened instanceof AssetEditor<?, ?> loading) {
                loading.whenLoaded(document -> show.run());
            } else {
                show.run();
            }
        }
    }
}
