package org.tilewright.editor.internal;

import org.tilewright.documents.MapDocument;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;

/** What an editor holds once its map has loaded. */
public record OpenMap(MapDocument document, MapStage stage, Saver saver, Exporting exporting) {
    public EditSession session() {
        return stage.session();
    }
}
