package org.tilewright.project.internal.search;

import java.nio.file.Path;
import org.tilewright.documents.Projects;

/** What one line of text can ask for. */
public enum Sought {
    TILE("Tile", "Tileset and tile id, as in terrain:12"),
    TILESET("Tileset", "Its name or its file"),
    NAME("Object by name", "The name; * stands for any text"),
    CLASS("Object by class", "The class; * stands for any text"),
    PROPERTY("Object by property", "name, or name=value"),
    UNUSED("Unused tiles", "");

    private final String label;
    private final String hint;

    Sought(String label, String hint) {
        this.label = label;
        this.hint = hint;
    }

    public String label() {
        return label;
    }

    public String hint() {
        return hint;
    }

    public boolean isReplaceable() {
        return this == TILE || this == TILESET;
    }

    /** Bad text is an {@link IllegalArgumentException} for the user. */
    public Query queryFor(String text, Path folder, Projects projects) {
        return switch (this) {
            case TILE, TILESET -> new TileQuery(TileName.parse(text, this == TILE, folder));
            case NAME -> new ObjectQuery(projects, text, "", "");
            case CLASS -> new ObjectQuery(projects, "", text, "");
            case PROPERTY -> new ObjectQuery(projects, "", "", text);
            case UNUSED -> new UnusedTiles();
        };
    }

    /** For one that {@link #isReplaceable}. A tileset may be given other ids without another name. */
    public Replacement replacementFor(String text, String with, String ids, Path folder) {
        boolean oneTile = this == TILE;
        return new Replacement(
                TileName.parse(text, oneTile, folder),
                TileName.parse(!oneTile && with.isBlank() && !ids.isBlank() ? text : with, oneTile, folder),
                Replacement.parseIds(oneTile ? "" : ids));
    }
}
