package org.tilewright.editor.internal;

import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.overlays.MapStage;
import org.tilewright.rules.internal.RuleSteps;
import org.tilewright.rules.internal.Rules;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.properties.Topics;

/** What an editor holds once its map has loaded. */
public record OpenMap(MapDocument document, MapStage stage, Saver saver, Exporting exporting, Topics topics) {
    public EditSession session() {
        return stage.session();
    }

    public RuleSteps rules() {
        return new RuleSteps(
                Services.get(Rules.class), Services.get(Documents.class).assets(), document, session());
    }
}
