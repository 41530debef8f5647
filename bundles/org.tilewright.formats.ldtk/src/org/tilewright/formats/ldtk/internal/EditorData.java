package org.tilewright.formats.ldtk.internal;

import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/** Notes the parts of a project that serve LDtk's editor, and that Tiled's files have no place for. */
final class EditorData {
    private static final String FIELD_DEFINITIONS = "Fields keep their values, but not their defaults and limits";
    private static final String ENTITY_RULES = "Limits on the number of entities are not carried over";
    private static final String NOTES = "The documentation of definitions is not carried over";
    private static final String ICONS = "The icons of enum and IntGrid values are not carried over";

    private final Losses losses;

    private EditorData(Losses losses) {
        this.losses = losses;
    }

    static void note(Json root, Losses losses) throws ProblemException {
        EditorData data = new EditorData(losses);
        data.noteDefinitions(root.get("defs"));
        data.note(root.get("toc"), "The table of contents is not carried over", "");
        data.note(root.get("customCommands"), "Custom commands are not carried over", "");
    }

    private void noteDefinitions(Json defs) throws ProblemException {
        for (Json layer : defs.get("layers").items()) {
            String name = layer.get("identifier").text();

            note(layer.get("doc"), NOTES, name);
            for (Json value : layer.get("intGridValues").items()) {
                note(value.get("tile"), ICONS, name);
            }
        }
        for (Json entity : defs.get("entities").items()) {
            String name = entity.get("identifier").text();
            note(entity.get("fieldDefs"), FIELD_DEFINITIONS, name);
            note(entity.get("doc"), NOTES, name);
            if (entity.get("maxCount").integer(0) > 0) {
                losses.note(entity.get("maxCount"), ENTITY_RULES, name);
            }
        }
        note(defs.get("levelFields"), FIELD_DEFINITIONS, "levels");
        for (Json tileset : defs.get("tilesets").items()) {
            note(
                    tileset.get("savedSelections"),
                    "Saved tile selections are not carried over",
                    tileset.get("identifier").text());
        }
        for (Json choices : ProjectTypes.enumsIn(defs)) {
            for (Json value : choices.get("values").items()) {
                note(value.get("tileRect"), ICONS, choices.get("identifier").text());
            }
        }
    }

    private void note(Json value, String kind, String subject) {
        if (!value.children().isEmpty() || !value.text().isEmpty()) {
            losses.note(value, kind, subject);
        }
    }
}
