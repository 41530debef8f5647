package org.tilewright.compare.internal.values;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Link;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** What a map's own file says of a tileset: the link to it, or else all of it. */
public record TilesetEntry(@Nullable Link link, @Nullable FlatTileset embedded) {
    public static TilesetEntry of(TilesetSlot slot) {
        return new TilesetEntry(slot.link(), slot.link() == null ? FlatTileset.of(slot.tileset()) : null);
    }

    /** With the number of its namesake among {@code known}, and the content that those have for its link. */
    public TilesetSlot inSlot(int slot, List<TilesetSlot> known) {
        Optional<TilesetSlot> earlier =
                known.stream().filter(each -> each.slot() == slot).findFirst();
        Tileset tileset = link == null
                ? Objects.requireNonNull(embedded)
                        .tileset()
                        .withTemplates(
                                earlier.map(each -> each.tileset().templates()).orElse(Map.of()))
                : known.stream()
                        .filter(each -> each.link() != null
                                && Edit.between(link, each.link()).isEmpty())
                        .map(TilesetSlot::tileset)
                        .findFirst()
                        .orElseGet(() -> Tileset.missing(link.path()));
        return new TilesetSlot(
                slot, tileset, link, earlier.map(TilesetSlot::firstGid).orElse(0));
    }

    /** For messages. */
    public String name() {
        return link == null ? Objects.requireNonNull(embedded).name() : link.text();
    }
}
