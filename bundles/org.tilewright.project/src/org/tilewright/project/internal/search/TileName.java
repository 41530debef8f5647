package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WorldLayout;
import org.tilewright.model.Link;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.Links;

/**
 * A tile or a tileset as a user names it, the same for all maps: {@code terrain:12} or {@code terrain}.
 *
 * @param tileset its name, its file's name with or without the extension, or a path to that from {@code folder}
 * @param id empty for all of its tiles
 */
public record TileName(String tileset, OptionalInt id, Path folder) {
    private static final Pattern WITH_ID = Pattern.compile("(?s)(.+):\\s*(\\d{1,8})");

    /** Bad text is an {@link IllegalArgumentException} for the user. */
    public static TileName parse(String text, boolean withId, Path folder) {
        Matcher parts = WITH_ID.matcher(text.strip());
        if (text.isBlank() || (withId && !parts.matches())) {
            throw new IllegalArgumentException(
                    withId
                            ? "Name a tile by its tileset and its id there, as in terrain:12"
                            : "Name a tileset, or its file");
        }
        return withId
                ? new TileName(parts.group(1), OptionalInt.of(Integer.parseInt(parts.group(2))), folder)
                : new TileName(text.strip(), OptionalInt.empty(), folder);
    }

    /** What {@link #parse} takes for this tileset. */
    public static String of(TilesetSlot slot) {
        return slot.link() == null
                ? slot.tileset().name()
                : String.valueOf(slot.link().path().getFileName());
    }

    boolean names(TilesetSlot slot) {
        return slot.tileset().name().equals(tileset)
                || (slot.link() != null && names(slot.link().path()));
    }

    boolean names(Path file) {
        return String.valueOf(file.getFileName()).equals(tileset)
                || FileNaming.stemOf(file).equals(tileset)
                || file().filter(own -> WorldLayout.leadsTo(file, own)).isPresent();
    }

    /** If the name is a path. */
    Optional<Path> file() {
        return Links.pathOf(new Link(tileset, folder.toAbsolutePath())).map(Documents::locate);
    }

    IllegalArgumentException unknown() {
        return new IllegalArgumentException("None of these maps has a tileset called \"" + tileset + "\"");
    }

    IllegalArgumentException ambiguous() {
        return new IllegalArgumentException("Several tilesets are called \"" + tileset
                + "\"; name one by the path of its file, such as ./" + FileNaming.stemOf(tileset) + ".tsx");
    }

    boolean covers(int tileId) {
        return id.orElse(tileId) == tileId;
    }
}
