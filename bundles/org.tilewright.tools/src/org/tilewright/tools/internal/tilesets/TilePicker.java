package org.tilewright.tools.internal.tilesets;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The tiles that are chosen in a palette, and how pointer and keys change them. */
public final class TilePicker {
    private Set<Integer> chosen = Set.of();
    /** What the rectangle from the anchor to the cursor adds to, or takes from. */
    private Set<Integer> base = Set.of();

    private boolean subtracting;
    private int anchor = Palette.NONE;
    private int cursor = Palette.NONE;

    public Set<Integer> chosen() {
        return chosen;
    }

    /** The tile that keys move on from, or {@link Palette#NONE}. */
    public int cursor() {
        return cursor;
    }

    public void choose(Set<Integer> ids) {
        if (!ids.equals(chosen)) {
            chosen = Set.copyOf(ids);
            base = Set.of();
            subtracting = false;
            anchor = ids.stream().min(Integer::compare).orElse(Palette.NONE);
            cursor = anchor;
        }
    }

    /** Starts a rectangle. With {@code toggle} it adds to the choice, or takes from it if it starts on a chosen tile. */
    public void start(Palette palette, int id, boolean toggle) {
        base = toggle ? chosen : Set.of();
        subtracting = base.contains(id);
        anchor = id;
        extendTo(palette, id);
    }

    /** Moves the far corner of the rectangle to one of the palette's tiles. */
    public void extendTo(Palette palette, int id) {
        cursor = id;
        if (palette.placeOf(anchor).isEmpty()) {
            anchor = id;
        }
        Set<Integer> spanned = palette.idsIn(palette.boundsOf(Set.copyOf(List.of(anchor, id))));
        Set<Integer> next = new HashSet<>(base);
        if (subtracting) {
            next.removeAll(spanned);
        } else {
            next.addAll(spanned);
        }
        chosen = next;
    }

    /** Moves by so many places, as far as there are tiles. With no cursor in the palette it goes to the first tile. */
    public void move(Palette palette, int columns, int rows, boolean extend) {
        if (palette.count() > 0) {
            int id = palette.placeOf(cursor)
                    .map(at -> palette.nearest(at.x() + columns, at.y() + rows))
                    .orElse(palette.nearest(0, 0));
            if (extend) {
                extendTo(palette, id);
            } else {
                start(palette, id, false);
            }
        }
    }
}
