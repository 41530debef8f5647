package org.tilewright.editor.internal.commands;

import java.util.Optional;
import org.eclipse.ui.PlatformUI;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;

/** A command that acts on the map in front, and is disabled while there is none. */
public abstract class MapHandler extends FrontHandler<OpenMap> {
    protected MapHandler() {
        super(MapEditor::activeMap);
    }

    protected static Optional<OpenMap> activeMap() {
        return MapEditor.activeMap(PlatformUI.getWorkbench().getActiveWorkbenchWindow());
    }
}
