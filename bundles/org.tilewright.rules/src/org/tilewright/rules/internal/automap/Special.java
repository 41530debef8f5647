package org.tilewright.rules.internal.automap;

import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.RuleMarks;

/** What a tile of a rule map means, by its property MatchType. */
enum Special {
    BLANK,
    ORDINARY,
    EMPTY,
    NONEMPTY,
    OTHER,
    NEGATE,
    IGNORE;

    static Special of(TileMap map, long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        if (tileset == null) {
            return BLANK;
        }
        String type = RuleMarks.textOf(tileset.infoOf(Cell.tileId(cell)).custom(), "MatchType");
        return Stream.of(EMPTY, NONEMPTY, OTHER, NEGATE, IGNORE)
                .filter(each -> each.name().equalsIgnoreCase(type))
                .findFirst()
                .orElse(ORDINARY);
    }
}
