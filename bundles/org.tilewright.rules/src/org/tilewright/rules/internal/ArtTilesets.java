package org.tilewright.rules.internal;

import java.util.stream.Stream;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.tools.EditSession;

/** Finds the tilesets that terrains and rules would be made of. */
public final class ArtTilesets {
    private ArtTilesets() {}

    /** Those of a session's map that hold no values, the one in front first. */
    public static Stream<TilesetSlot> of(EditSession session) {
        return Stream.concat(session.tilesets().current().stream(), session.map().tilesets().stream())
                .filter(slot ->
                        slot.tileset().tileInfos().values().stream().noneMatch(tile -> RuleMarks.valueOf(tile) > 0));
    }
}
